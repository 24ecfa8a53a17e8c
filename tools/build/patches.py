"""Every change that Parlor makes to Python and its runtime in the browser. stdlib.py ships it as `sitecustomize`.

Each only shortens the start, and can be taken out of `PATCHES` alone. docs/performance.md has the gains,
and hooks.py checks what each relies on.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any
from zipimport import zipimporter


def unpack_each_module_once() -> None:
    """zipimport unpacks a module twice, first to see whether it is source or bytecode. Here all is bytecode.

    It can go when `zipimporter.get_filename` no longer loads the code.
    """

    def bytecode_file(importer: zipimporter, module: str) -> str:
        name = module.rpartition(".")[2] + ("/__init__" if importer.is_package(module) else "")
        return f"{importer.archive}/{importer.prefix}{name}.pyc"

    zipimporter.get_filename = bytecode_file  # type: ignore[assignment]


def skip_the_pyscript_package() -> None:
    """Before our script, PyScript runs one that writes its Python package to files and imports it. We use none of it.

    It can go when PyScript has a setting for that, or imports its package on use.
    """
    runner = import_module("_pyodide._base").CodeRunner
    prepare = runner.__init__

    def prepare_the_rest(self: object, source: str, **options: Any) -> None:
        prepare(self, source.rpartition("del _pyscript\n")[2], **options)

    runner.__init__ = prepare_the_rest


_ASYNCIO_PARTS = "base_events graph protocols queues streams subprocess taskgroups threads transports"
UNUSED_AT_START = {
    # A page has no sockets, processes or threads, and Pyodide has an event loop of its own.
    **{f"asyncio.{part}": "" for part in _ASYNCIO_PARTS.split()},
    "asyncio.unix_events": "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "concurrent.futures": "FIRST_COMPLETED, FIRST_EXCEPTION, ALL_COMPLETED = 1, 2, 3",
    "ipaddress": "",
    "logging": "DEBUG = 10",
    "signal": "",
    "socket": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess": "PIPE = -1",
    # segno and mammoth import it for what we never ask of them.
    "urllib.request": "urlopen = None",
    # Only a traceback uses it.
    "_colorize": "",
    # The site loads no packages.
    "pyodide._package_loader": """
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")
def init_loaded_packages(): pass
""",
}
"""Each module, with source for the names that are read from it at the start."""


class _StandIns:
    """Imports a nearly empty module, which imports the real one if any other name is read from it."""

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, cls) if name in UNUSED_AT_START else None  # type: ignore[arg-type]

    @staticmethod
    def create_module(_: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        def from_the_real_one(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            if sys.modules.get(module.__name__) is module:
                del sys.modules[module.__name__]
            return getattr(import_module(module.__name__), name)

        vars(module).update(__all__=(), __getattr__=from_the_real_one)
        exec(UNUSED_AT_START.pop(module.__name__), vars(module))


def put_off_unused_imports() -> None:
    """Pyodide's start imports many modules that it doesn't use. The real ones need not even be downloaded.

    It can go when those imports are lazy, as Python 3.15 allows. stdlib.py must then keep them.
    """
    sys.meta_path.insert(0, _StandIns)


PATCHES = (
    unpack_each_module_once,
    put_off_unused_imports,
    skip_the_pyscript_package,
)

if __name__ == "sitecustomize":  # The build imports it too, to check its hooks.
    for patch in PATCHES:
        patch()
