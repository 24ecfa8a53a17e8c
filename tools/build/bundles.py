"""Which zip each file of Python goes in: the core, a game's, or one that is fetched on use."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from engine.catalog import GAMES
from tools.build.files import ROOT, files_in
from tools.imports import first_imports
from ui.app.routes import EXTRAS, ROUTES

_FILES = "engine.bingo.wordlist.files"

ON_USE = {
    "bingo-languages": ("ui.bingo.translations", "gettext"),
    "bingo-lists": ("engine.bingo.wordlist", "html"),
    "bingo-files": (
        f"{_FILES}.packages",
        *"fnmatch glob importlib.readers importlib.resources pathlib shutil tempfile zipfile".split(),
        *("xml.etree", "xml.parsers"),
    ),
    "bingo-encodings": (f"{_FILES}.decoding", "chardet", "encodings"),
    "bingo-workbooks": (
        *(f"{_FILES}.workbooks", f"{_FILES}.cell_text"),
        *"decimal et_xmlfile mimetypes numbers openpyxl xlfmt".split(),
    ),
    "bingo-documents": (f"{_FILES}.documents", "cobble", "mammoth", "xml.dom"),
    "cribbage-expert": tuple(
        f"engine.cribbage.bots.{name}" for name in ("habits", "tables", "two_player", "win_chances")
    ),
    "cribbage-board": ("ui.cribbage.pegboard", "engine.cribbage.pegboard"),
    "cribbage-lesson": ("ui.cribbage.lesson", "engine.cribbage.lesson"),
    "cribbage-study": ("ui.cribbage.study", "engine.cribbage.study", "engine.cribbage.daily", "ui.widgets.chart"),
    "bingo-panels": (
        "ui.bingo.caller.panels",
        "ui.bingo.handing_out",
        "engine.bingo.programme",
        "segno",
        "compression",
        "gzip",
        "xml.sax",
        *(f"engine.bingo.library.{name}" for name in ("finding", "hard_ones", "practised", "travelling")),
    ),
    "bingo-games": (
        *("ui.bingo.editor", "ui.bingo.games", "ui.bingo.programme", "ui.bingo.results", _FILES),
        *(f"engine.bingo.library.{name}" for name in ("editing", "importing", "length", "live_card", "marks", "rows")),
        *(f"engine.bingo.library.{name}" for name in ("class_results", "named_game", "opened_file")),
    ),
    "bingo-display": ("ui.bingo.display",),
    "bingo-lessons": ("engine.bingo.lessons", "engine.bingo.ready_made"),
    "bingo-practice": (
        "ui.bingo.practice",
        *(f"engine.bingo.practice.{name}" for name in ("progress", "results", "rounds")),
    ),
    "bingo-paper": ("ui.bingo.print", "engine.bingo.printing"),
    "bingo-maths": ("engine.bingo.maths", "ui.bingo.entries.formulas"),
    "bingo-pictures": (
        *(f"engine.bingo.pictures.{name}" for name in ("own_images", "picture_set", "shipped")),
        *(f"engine.bingo.pictures.{name}" for name in ("context", "topics", "vocabulary")),
        *("ui.bingo.editor.picker", "ui.bingo.entries.pictures", "ui.browser.images"),
    ),
    "workshop": (
        *("engine.arena", "engine.bot_files", "engine.cribbage.ladder", "engine.gofish.ladder", "engine.workshop"),
        *("ui.browser.code_editor", "ui.browser.workers", "ui.workshop", "shlex"),
    ),
}
"""The modules and packages in each zip that `page.downloads` asks for. One of the standard library may be named too."""

EXTRA_BUNDLES = sorted({name for names in EXTRAS.values() for name in names})

LIBRARIES = ("chardet", "cobble", "et_xmlfile", "htpy", "mammoth", "markupsafe", "openpyxl", "segno", "xlfmt")
_UNUSED_IN_LIBRARIES = {"html2htpy", "django", "starlette", "cli", "helpers", "__main__"}

GAME_FOLDERS = sorted({rules.split(".")[1] for rules in GAMES.values()})
_SCREEN_FOLDERS = {("ui", screen.split(".")[1]): path.split("/")[1] for path, screen in ROUTES.items()}
BUNDLE_OF = {("engine", game): game for game in GAME_FOLDERS} | {
    folder: game for folder, game in _SCREEN_FOLDERS.items() if game in GAME_FOLDERS
}
"""The game that each of a game's folders belongs to. A screen's is the first word of its route."""


def module_name(member: str) -> str:
    """The dotted name of a file in a zip. A table gets one as if it were a module."""
    return member.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def bundle_of(module: str) -> str:
    """The zip that holds a module. The longest name in `ON_USE` that covers it decides."""
    named = ((name, bundle) for bundle, names in ON_USE.items() for name in names)
    covering = [(name, bundle) for name, bundle in named if f"{module}.".startswith(f"{name}.")]
    top, _, rest = module.partition(".")
    return max(covering)[1] if covering else BUNDLE_OF.get((top, rest.partition(".")[0]), "core")


@cache
def _sources() -> dict[str, Path]:
    ours = {path.relative_to(ROOT).as_posix(): path for top in ("engine", "ui") for path in files_in(ROOT / top)}
    sources = {
        member: path
        for member, path in ours.items()
        if member.split("/")[1] not in ("cli", "__main__.py", "py.typed") and path.suffix not in (".css", ".po")
    }
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin, f"{library} is not installed"
        folder = Path(spec.origin).parent
        paths = (path for path in files_in(folder) if path.suffix in (".py", ".bin"))
        sources |= {
            path.relative_to(folder.parent).as_posix(): path for path in paths if path.stem not in _UNUSED_IN_LIBRARIES
        }
    return sources


def browser_sources() -> dict[str, dict[str, Path]]:
    """For each bundle, its files by their names in the zip. The standard library's are not among them."""
    bundles: dict[str, dict[str, Path]] = {name: {} for name in ("core", *GAME_FOLDERS, *ON_USE)}
    for member, path in _sources().items():
        bundles[bundle_of(module_name(member))][member] = path
    return bundles


@cache
def bundles_to_import(module: str) -> frozenset[str]:
    """The zips, besides the core, that must be there before a module can be imported."""
    paths = {module_name(member): path for member, path in _sources().items() if path.suffix == ".py"}
    reached, waiting = set[str](), [module]
    while waiting:
        if (name := waiting.pop()) and name not in reached:
            reached.add(name)
            waiting += [name.rpartition(".")[0], *(_first_imports(paths[name]) if name in paths else ())]
    return frozenset(map(bundle_of, reached)) - {"core"}


@cache
def _first_imports(path: Path) -> list[str]:
    return list(first_imports(path))


def bundles_by_route() -> dict[str, list[str]]:
    """The zips that each route's first screen needs."""
    return {path: sorted(bundles_to_import(screen.partition(":")[0])) for path, screen in ROUTES.items()}
