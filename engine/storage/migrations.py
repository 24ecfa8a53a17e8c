"""Converts what earlier releases stored into today's forms.

Each migration runs when its thing is read, and not once at the start: a backup, or a tab that is still on the old
version, can bring an old form at any time. tests/released/ has a sample of each. Two things need none. A part that
was added later has a default, and a save names the edition of its rules and replays by that. A teacher's
games have theirs in `engine.bingo.library`, for shared code imports no game.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from engine.errors import BadSave
from engine.links import Link
from engine.storage.keys import FINISHED, GAME, SETUP
from engine.storage.settings import SettingsRecord
from engine.storage.store import Store
from engine.table import Table


def settings_of_bare_save(store: Store, game: str) -> Mapping[str, str]:
    """A save once had no settings of its own: they were among those of the set-up form."""
    return SettingsRecord(store, SETUP + game).read()


def with_finished_mark(key: str, parts: Mapping[str, str]) -> dict[str, str]:
    """A finished game once went to the bin without the mark that says so. These are its parts, with that mark."""
    if key.startswith(GAME):
        with suppress(BadSave, ImportError):  # Its game's code may not have been downloaded.
            if not Table.loads(parts[key]).to_act():
                return {**parts, FINISHED + key.removeprefix(GAME): "1"}
    return dict(parts)


def match_with_players(record: Mapping[str, Any], game: Table) -> Mapping[str, Any]:
    """A match once named the seed of the game that it was carried into, and not its players."""
    if "players" in record:
        return record
    wins = record["wins"]
    is_ours = record["seed"] == game.seed and len(wins) == len(game.players)
    return {"players": game.players if is_ours else [""] * len(wins), "wins": wins}


def slot_as_written(link: Link, name: str, is_used: Callable[[str], bool]) -> str | None:
    """Each way of writing a caller's link once had a slot of its own. One that holds anything still serves its link."""
    return slot if is_used(slot := link.slot(name)) else None
