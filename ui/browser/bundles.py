"""Python comes in the zips of tools/build/bundles.py, so that no screen waits for code that it doesn't use."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from js import parlor

from ui.app.links import Link
from ui.app.routes import bundles_for_options

_mounted: list[str] = []
_importer = cache(zipimporter)


class _Finder:
    """Finds a module in any mounted zip, even when its package came from another."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        specs = (_importer(f"/{bundle}.zip/{folder}").find_spec(name) for bundle in _mounted)
        return next((spec for spec in specs if spec and spec.loader), None)


sys.meta_path.append(_Finder)


def missing(names: tuple[str, ...]) -> list[str]:
    """Those of the bundles that are not here yet."""
    return [name for name in names if name not in _mounted]


def missing_for(link: Link) -> list[str]:
    """The bundles that a link's screen still needs."""
    return missing((*parlor.bundlesFor(link.path), *bundles_for_options(link.query)))


def read_table(bundle: str, name: str) -> bytes:
    """A file in a bundle that is here."""
    return _importer(f"/{bundle}.zip/").get_data(name)


async def mount(names: list[str]) -> None:
    """Download some bundles side by side, and make their modules importable."""
    for name, content in zip(names, await parlor.bundles(*names), strict=True):
        if name not in _mounted:
            with open(f"/{name}.zip", "wb") as file:  # noqa: PTH123 - the start is spared pathlib
                content.to_file(file)
            _mounted.append(name)
