"""The app folder: our bytecode, style sheet, loader and art."""

import shutil
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from engine.catalog import GAMES
from tools.build.files import ASSETS, ROOT, bundle, files_in, run_node
from tools.build.runtime import runtime_css
from ui.app.routes import ROUTES

GAME_FOLDERS = sorted({rules.split(".")[1] for rules in GAMES.values()})
_SCREEN_FOLDERS = {("ui", screen.split(".")[1]): path.split("/")[1] for path, screen in ROUTES.items()}
BUNDLE_OF = {("engine", game): game for game in GAME_FOLDERS} | {
    folder: game for folder, game in _SCREEN_FOLDERS.items() if game in GAME_FOLDERS
}
"""The game that each of a game's folders belongs to. A screen's is the first word of its route."""

# Each library goes in the bundle of those who use it, without its command line and framework glue.
LIBRARIES = {"htpy": "core", "markupsafe": "core", "segno": "bingo"}
_UNUSED = {"html2htpy.py", "django.py", "starlette.py", "cli.py", "helpers.py"}
_FIRST_SHEETS = ("tokens.css", "base.css", "controls.css", "forms.css", "layout.css", "cards.css")


def browser_sources() -> dict[str, dict[str, Path]]:
    """For each bundle, its files by their names in the zip."""
    bundles: dict[str, dict[str, Path]] = {name: {} for name in ("core", *GAME_FOLDERS)}
    for path in (*files_in(ROOT / "engine"), *files_in(ROOT / "ui")):
        name = path.relative_to(ROOT)
        if name.parts[1] not in ("cli", "__main__.py", "py.typed") and name.suffix != ".css":
            bundles[BUNDLE_OF.get((name.parts[0], name.parts[1]), "core")][name.as_posix()] = path
    for library, owner in LIBRARIES.items():
        folder = Path(import_module(library).__path__[0])
        bundles[owner] |= {f"{library}/{path.name}": path for path in folder.glob("*.py") if path.name not in _UNUSED}
    return bundles


def build_app(folder: Path, runtime: Path) -> None:
    """Write the app into `folder`."""
    shutil.copytree(ASSETS / "art", folder / "art")
    archives = []
    for name, files in browser_sources().items():
        archives.append(archive := folder / f"{name}.zip")
        with ZipFile(archive, "w") as sources:
            for member, path in files.items():
                sources.writestr(member, path.read_bytes())
    # Docstrings stay: a dataclass without one spends milliseconds making one up.
    run_node("compile.mjs", [{"source": archive, "target": archive, "optimize": 1} for archive in archives])
    run_node(
        "bundle.mjs",
        [
            bundle(ASSETS / "boot/check.js", folder / "check.js", target="es5"),
            bundle(ASSETS / "boot/boot.js", folder / "boot.js"),
            bundle(_style_sheet(runtime), folder / "site.css", bundle=False),
        ],
    )


def _style_sheet(runtime: Path) -> str:
    """The shared sheets in order, then each screen's."""
    first = [ROOT / "ui/widgets" / name for name in _FIRST_SHEETS]
    sheets = [*first, *(path for path in sorted(ROOT.glob("ui/**/*.css")) if path not in first)]
    return "\n".join([runtime_css(runtime), *(path.read_text(encoding="utf-8") for path in sheets)])
