"""Each list that a game had when it was set as practice, so that its results still count after an edit."""

from collections.abc import Mapping
from typing import Any

from engine.bingo.cards.entries import checksum
from engine.bingo.library.records import KeptGame
from engine.storage.keys import PRACTISED, SHELF
from engine.storage.store import Store


def practised_lists(store: Store, kept: KeptGame) -> dict[int, list[str]]:
    """The answers of each such list, and of the one that the game has now, by the list's checksum."""

    def read(record: Mapping[str, Any]) -> dict[int, list[str]]:
        return {int(key): list(map(str, answers)) for key, answers in record["lists"].items()}

    noted = store.load(PRACTISED + kept.id, read, "list for practice") or {}
    return noted | {checksum(kept.game.entries): [entry.answer for entry in kept.game.entries]}


def note_practice(store: Store, kept: KeptGame) -> None:
    """A game is being set as practice. Nothing is stored of one that isn't in My games."""
    if kept.game.entries and store.get(SHELF + kept.id) is not None:
        store.save(PRACTISED + kept.id, {"lists": practised_lists(store, kept)})
