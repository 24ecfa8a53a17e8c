"""The part of Python's standard library that goes to the browser.

The list is written out, not worked out from our imports, so that a change to our code leaves the
runtime as it was and nobody downloads it again. A test checks that it covers all that we import.
"""

from pathlib import Path
from zipfile import ZipFile

# ssl, bz2, lzma and zstd are left out: those who import them at the start can do without.
_TO_START = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _weakrefset
    _sysconfigdata__emscripten_wasm32-emscripten abc annotationlib ast asyncio base64 bisect codecs codeop
    collections compression._common concurrent contextlib contextvars copy copyreg dataclasses dis enum fnmatch
    functools genericpath glob heapq html importlib inspect io json keyword linecache locale logging ntpath opcode
    operator os pathlib posixpath pyodide random re reprlib selectors shutil signal site socket stat string struct
    subprocess sysconfig tempfile textwrap threading token tokenize traceback types typing warnings weakref zipfile
    zipimport
"""
_FOR_THE_GAMES = """
    _ast_unparse _pylong csv datetime gzip hashlib ipaddress pkgutil urllib.parse
    xml.sax.saxutils xml.sax.handler xml.sax.xmlreader xml.sax._exceptions
"""
_ENCODINGS = """
    aliases ascii cp437 cp1252 latin_1 iso8859_1 shift_jis unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
_UNUSED_PARTS = """
    asyncio.__main__ asyncio.base_subprocess asyncio.proactor_events asyncio.selector_events asyncio.tools
    asyncio.windows_events asyncio.windows_utils
    concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread concurrent.interpreters
    html.parser importlib.metadata importlib.resources json.tool logging.config logging.handlers pyodide.console
    pyscript.fs pyscript.media pyscript.web sysconfig.__main__
"""
_OUR_OWN = {
    # segno imports xml.sax.saxutils, which imports this and never uses it for us. The real one needs http and email.
    "urllib/request.py": "",
    # xlsx2csv imports this for its command line.
    "argparse.py": "ArgumentParser = None",
    # asyncio imports these for sockets, processes and debuggers, and a page has none.
    **{f"asyncio/{name}.py": "__all__ = ()" for name in ("graph", "sslproto", "streams", "subprocess")},
    "asyncio/unix_events.py": """
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
__all__ = ()
""",
    "sitecustomize.py": Path(__file__).with_name("at_start.py").read_text(encoding="utf-8"),
    # The slowest import of the start, and only a traceback uses it: this loads the real one then.
    "_colorize.py": """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__("_colorize_on_use"), name)
""",
}
_RENAMED = {"_colorize.py": "_colorize_on_use.py"}

KEPT = (*_TO_START.split(), *_FOR_THE_GAMES.split(), *(f"encodings.{name}" for name in _ENCODINGS.split()))


def is_kept(module: str) -> bool:
    """Whether a module, named with dots, is in the browser's library."""

    def within(packages: tuple[str, ...] | list[str]) -> bool:
        return any(f"{module}.".startswith(f"{package}.") for package in packages)

    holds_a_kept_one = any(kept.startswith(f"{module}.") for kept in KEPT)
    return (within(KEPT) or holds_a_kept_one) and not within(_UNUSED_PARTS.split())


def trim(whole: Path, target: Path, pyscript: Path) -> None:
    """Copy the kept modules from one zip to another, and add PyScript's package from its folder."""
    with ZipFile(whole) as source, ZipFile(target, "w") as trimmed:
        for name in source.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            new_name = _RENAMED.get(name, name)
            if name.endswith(".py") and is_kept(module) and new_name not in _OUR_OWN:
                trimmed.writestr(new_name, source.read(name))
        for name, text in _OUR_OWN.items():
            trimmed.writestr(name, text)
        for path in pyscript.glob("*.py"):
            if f"pyscript.{path.stem}" not in _UNUSED_PARTS.split():
                trimmed.writestr(f"pyscript/{path.name}", path.read_bytes())
