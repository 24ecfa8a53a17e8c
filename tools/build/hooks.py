"""What the patches rely on inside PyScript, Pyodide and Python. A patch whose hook is gone might fail in silence."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from tools.build.files import BuildError
from tools.build.patches import UNUSED_AT_START

PYSCRIPT_CORE = "PyScript's core"


class Hook(NamedTuple):
    """A patch needs `file` to be there, and `pattern` to be in it."""

    patch: str
    file: str
    pattern: str = ""


def hooks() -> Iterator[Hook]:
    """Those of assets/boot/patches.js and of patches.py."""
    for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"):
        yield Hook("shareDownloads", "pyodide.mjs", re.escape(name))
    yield Hook("standInForDeniedIndexedDb", PYSCRIPT_CORE, r"indexedDB\.open\(")
    yield Hook("hideStackSwitching", "pyodide.asm.mjs", r'"Suspending"in WebAssembly')
    yield Hook("unpack_each_module_once", "zipimport.py", r"def get_filename\(self, fullname\)")
    # PyScript puts the line "del _pyscript\n" together as it starts.
    yield Hook(
        "skip_the_pyscript_package", PYSCRIPT_CORE, r'"_pyscript"\]\.map\(\w+=>`del \$\{\w+\}`\)\),\w+\.push\("\\n"\)'
    )
    yield Hook("skip_the_pyscript_package", "_pyodide/_base.py", r"class CodeRunner\b")
    yield Hook("skip_the_pyscript_package", "_pyodide/_base.py", r"def __init__\(\s*self,\s*source: str,\s*\*,")
    for module in UNUSED_AT_START:
        yield Hook("put_off_unused_imports", f"{module.replace('.', '/')}.py")
    yield Hook("put_off_unused_imports", "asyncio/events.py", r"\b_BaseDefaultEventLoopPolicy\b")
    yield Hook("put_off_unused_imports", "asyncio/unix_events.py", r"\b_DefaultEventLoopPolicy\b")
    for name in ("SITE_PACKAGES", "DSO_DIR", "init_loaded_packages"):
        yield Hook("put_off_unused_imports", "pyodide/_package_loader.py", rf"\b{name}\b")


def platform_sources(pyscript: Path, pyodide: Path) -> dict[str, str]:
    """The text of each script and standard module, as the packages have it. A package is named as a module is."""
    sources = {path.name: path.read_text("utf-8") for path in pyodide.glob("*.mjs")}
    sources[PYSCRIPT_CORE] = "".join(path.read_text("utf-8") for path in pyscript.glob("core*.js"))
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        modules = [name for name in library.namelist() if name.endswith(".py")]
        return sources | {name.replace("/__init__", ""): library.read(name).decode("latin-1") for name in modules}


def check_hooks(sources: dict[str, str]) -> None:
    """Refuse a platform that lacks any hook."""
    for patch, file, pattern in hooks():
        if file not in sources or not re.search(pattern, sources[file]):
            lack = f"{file} no longer matches {pattern}" if file in sources else f"{file} is gone"
            raise BuildError(f"{patch} has lost its hook: {lack}. Mend or delete that patch, and tools/build/hooks.py.")
