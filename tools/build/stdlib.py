"""The part of Python's standard library that every screen downloads. `ON_USE` in bundles.py names the rest.

The list is written out, not worked out from our imports, so that a change to our code leaves the
runtime as it was and nobody downloads it again. A test checks that it covers all that we import.
Modules that are frozen into the interpreter, such as `os`, need no file.
"""

from pathlib import Path
from zipfile import ZipFile

_TO_START = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide _weakrefset annotationlib ast codeop collections
    concurrent.__init__ contextlib contextvars copy copyreg dis enum functools heapq inspect json keyword linecache
    opcode operator re reprlib textwrap threading token tokenize traceback types typing warnings weakref
    asyncio.__init__ asyncio.base_futures asyncio.base_tasks asyncio.constants asyncio.coroutines asyncio.events
    asyncio.exceptions asyncio.format_helpers asyncio.futures asyncio.locks asyncio.mixins asyncio.runners
    asyncio.tasks asyncio.timeouts
    importlib.__init__ importlib._abc importlib.abc
    pyodide.__init__ pyodide._state pyodide.code pyodide.ffi.__init__ pyodide.webloop
"""
_FOR_THE_GAMES = """
    _ast_unparse _pylong base64 bisect dataclasses datetime hashlib pkgutil random string.__init__ struct
    urllib.__init__ urllib.parse xml.__init__
"""
_ENCODINGS = "__init__ aliases ascii cp437 latin_1 unicode_escape utf_8 utf_8_sig utf_16 utf_16_be utf_16_le"
KEPT = (*_TO_START.split(), *_FOR_THE_GAMES.split(), *(f"encodings.{name}" for name in _ENCODINGS.split()))
"""Modules and whole packages. `.__init__` names a package without its parts."""


def trim(whole: Path, target: Path) -> None:
    """Copy the kept modules from one zip to another, and add our patches."""
    with ZipFile(whole) as source, ZipFile(target, "w") as trimmed:
        for name in source.namelist():
            if name.endswith(".py") and name.replace("/", ".").startswith(tuple(f"{kept}." for kept in KEPT)):
                trimmed.writestr(name, source.read(name))
        trimmed.writestr("sitecustomize.py", Path(__file__).with_name("patches.py").read_bytes())
