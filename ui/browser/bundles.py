"""Each game's bytecode and tables come in a zip of their own, so that no game waits for another's."""

import sys
from pathlib import Path

from js import parlor

import engine
import ui

_mounted: set[str] = set()


def bundle_for(path: str) -> str | None:
    """The bundle that a route still needs, if any: it is named by the route's first word."""
    name = path.split("/")[1]
    return name if name in parlor.games and name not in _mounted else None


async def mount(name: str) -> None:
    """Make a game's packages in `engine` and `ui` importable."""
    content = await parlor.bundle(name)
    if name in _mounted:
        return
    archive = Path(f"{name}.zip").resolve()
    with archive.open("wb") as file:
        content.to_file(file)
    for package in (engine, ui):
        package.__path__.append(f"{archive}/{package.__name__}")
    sys.path.append(str(archive))  # For a library that only this game uses.
    _mounted.add(name)
