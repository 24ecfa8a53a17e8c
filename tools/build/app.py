"""The app folder: our bytecode, style sheet, loader and art."""

import shutil
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.build.bundles import browser_sources, bundle_of, module_name
from tools.build.compiling import compile_in_place
from tools.build.emoji import write_emoji
from tools.build.files import ASSETS, ROOT, bundle, run_node
from tools.build.pictures import picture_tables
from tools.build.runtime import PYODIDE, runtime_css
from tools.build.workshop import OWN_SHEETS, workshop_tables, write_worker_zip
from ui.app.routes import WORKER, WORKSHOP

_FIRST_SHEETS = ("tokens.css", "base.css", "controls.css", "forms.css", "layout.css", "cards.css")
TABLES = {"bingo-pictures": picture_tables, WORKSHOP: workshop_tables}
"""What the build adds to a zip, besides its code."""


def build_app(folder: Path, runtime: Path) -> None:
    """Write the app into `folder`."""
    shutil.copytree(ASSETS / "art", folder / "art")
    write_emoji(style_sheet := _style_sheet(runtime), folder)
    archives = []
    for name, files in browser_sources().items():
        archives.append(archive := folder / f"{name}.zip")
        with ZipFile(archive, "w") as sources, ZipFile(PYODIDE / "python_stdlib.zip") as library:
            for member, path in files.items():
                sources.writestr(ZipInfo(member), path.read_bytes())
            for member in library.namelist():
                if member.endswith(".py") and bundle_of(module_name(member)) == name != "core":
                    sources.writestr(ZipInfo(member), library.read(member))
    for name, tables in TABLES.items():
        with ZipFile(folder / f"{name}.zip", "a") as tabled:
            for member, table in tables().items():
                tabled.writestr(ZipInfo(member), table)
    compile_in_place(archives)
    write_worker_zip(folder / f"{WORKER}.zip")
    run_node(
        "bundle.mjs",
        [
            bundle(ASSETS / "boot/check.js", folder / "check.js", target="es5"),
            bundle(ASSETS / "boot/boot.js", folder / "boot.js"),
            bundle(style_sheet, folder / "site.css", bundle=False),
        ],
    )


def _style_sheet(runtime: Path) -> str:
    """The shared sheets in order, then each screen's."""
    first = [ROOT / "ui/widgets" / name for name in _FIRST_SHEETS]
    sheets = [*first, *(path for path in sorted(ROOT.glob("ui/**/*.css")) if path not in (*first, *OWN_SHEETS))]
    return "\n".join([runtime_css(runtime), *(path.read_text(encoding="utf-8") for path in sheets)])
