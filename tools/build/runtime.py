"""The runtime folder: PyScript, Pyodide, the small libraries, the card faces and the type."""

import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from tools.build import stdlib
from tools.build.cards import write_cards
from tools.build.compiling import compile_in_place
from tools.build.files import CACHE, PACKAGES, ROOT, BuildError, bundle, digest, files_in, run_node
from tools.build.hooks import check_hooks, platform_sources

PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript/core/dist"
FONTS = PACKAGES / "@fontsource-variable/nunito"
MATHS_FONT = PACKAGES / "@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2"

_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-*.js")  # The rest are plugins that we turn off.
_PYODIDE_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
_IOS_GUARD = ("/iPad|iPhone|iPod/.test(navigator.userAgent)", "navigator.maxTouchPoints>1")  # An iPad says it is a Mac.


def cached_runtime() -> Path:
    """The runtime folder, built once for each set of dependencies."""
    recipe = [ROOT / "package-lock.json", *(Path(__file__).with_name(name) for name in _RECIPE)]
    folder = CACHE / f"runtime-{digest(recipe)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            _build(draft := Path(scratch, "runtime"))
            with suppress(OSError):  # Another build got there first.
                draft.rename(folder)
    return folder


_RECIPE = ("runtime.py", "cards.py", "stdlib.py", "patches.py", "hooks.py", "bytecode.py", "compile.mjs", "bundle.mjs")


def _build(folder: Path) -> None:
    check_hooks(platform_sources(PYSCRIPT, PYODIDE))
    _copy_pyodide(folder / "pyodide")
    _copy([path for pattern in _PYSCRIPT_FILES for path in PYSCRIPT.glob(pattern)], folder / "pyscript")
    write_cards(folder / "cards")
    _copy([*FONTS.glob("files/*-wght-normal.woff2"), MATHS_FONT], folder / "fonts")
    run_node(
        "bundle.mjs",
        [
            bundle('export { Idiomorph } from "idiomorph"', folder / "idiomorph.js", format="esm"),
            bundle('import "fake-indexeddb/auto"', folder / "fake-indexeddb.js", format="esm"),
        ],
    )


def _copy(paths: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        shutil.copyfile(path, folder / path.name)


def check_ios_guard(pyodide: Path) -> None:
    """Refuse a Pyodide that would use WebAssembly's garbage collector on iOS, where that crashes the tab."""
    for name in _PYODIDE_SCRIPTS:
        script = (pyodide / name).read_text(encoding="utf-8")
        if not all(test in script for test in _IOS_GUARD):
            raise BuildError(f"This Pyodide's {name} lacks the guard that keeps iOS 18 from crashing. 314.0.7 has it.")


def _copy_pyodide(folder: Path) -> None:
    check_ios_guard(PYODIDE)
    _copy([PYODIDE / name for name in (*_PYODIDE_SCRIPTS, "pyodide.asm.wasm")], folder)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))  # We ship none of them.
    library = folder / "python_stdlib.zip"
    stdlib.trim(PYODIDE / library.name, library)
    compile_in_place([library])


def runtime_css(runtime: Path) -> str:
    """The rules that find the type and each card's face, for a style sheet in app/<hash>/."""
    address = f"../../runtime/{runtime.name}"
    faces = (FONTS / "wght.css").read_text(encoding="utf-8").replace("./files/", f"{address}/fonts/")
    # A late font must not move the text; it is preloaded, and kept for the next visit.
    rules = [faces.replace("font-display: swap", "font-display: optional")]
    # Bingo's words are sized for this very font, so they take it even when it comes late.
    rules.append(faces.replace("Nunito Variable", "Nunito Fitted"))
    maths = f"{address}/fonts/{MATHS_FONT.name}"  # Many devices have no font that can stretch a root.
    rules.append(f'@font-face {{ font-family: "Noto Sans Math"; font-display: swap; src: url({maths}) }}')
    for path in files_in(runtime / "cards"):
        scope = "[data-four-colour] " if path.parent.name == "four-colour" else ""
        url = f"{address}/{path.relative_to(runtime).as_posix()}"
        rules.append(f'{scope}.card[data-card="{path.stem.replace("T", "10")}"] {{ background-image: url({url}) }}')
    return "\n".join(rules)
