"""Python comes in the zips of tools/build/bundles.py, so that no screen waits for code that it doesn't use."""

import sys
from copy import copy
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from js import parlor

from ui.app.device import Failure

_mounted = ["core"]


@cache
def _importer(bundle: str, folder: str) -> zipimporter:
    """What imports from one folder of a zip. Made from a path, it would ask for files that aren't there: slow here."""
    if not folder:
        return zipimporter(f"/{bundle}.zip")
    importer = copy(_importer(bundle, ""))
    importer.prefix = f"{folder}/"
    return importer


class _Finder:
    """Finds a module in any mounted zip, even when its package came from another."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        specs = (_importer(bundle, folder).find_spec(name) for bundle in _mounted)
        return next((spec for spec in specs if spec and spec.loader), None)


sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)


def is_mounted(name: str) -> bool:
    """Whether a bundle is here."""
    return name in _mounted


def bundles_for(path: str) -> tuple[str, ...]:
    """The bundles that a route's screen is imported from."""
    return tuple(parlor.bundlesFor(path))


def read_table(bundle: str, name: str) -> bytes:
    """A file in a bundle that is here."""
    return _importer(bundle, "").get_data(name)


async def mount(name: str) -> Failure | None:
    """Download a bundle, which assets/boot/downloads.js checks, and make its modules importable; or say why not."""
    if name in _mounted:
        return None
    answer = await parlor.bundle(name)
    if answer.cause:
        return Failure(answer.cause, answer.isOutdated)
    if name not in _mounted:
        with open(f"/{name}.zip", "wb") as file:  # noqa: PTH123 - the start is spared pathlib
            answer.bytes.to_file(file)
        _mounted.append(name)
    return None
