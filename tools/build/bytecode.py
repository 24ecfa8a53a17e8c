"""Turns a zip of source into a zip of bytecode. compile.mjs runs this inside Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NO_SOURCE_TO_CHECK = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_zip(source: str, target: str, optimize: int) -> None:
    """Write each module as a .pyc and every other file as it is, with no dates, so builds repeat."""
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sorted(sources.namelist()):
            content = sources.read(name)
            if name.endswith(".py"):
                # Pyodide reads its own docstrings as it starts.
                level = 0 if name.startswith(("_pyodide/", "pyodide/")) else optimize
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = name + "c", _NO_SOURCE_TO_CHECK + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
