"""The cards that have been opened on this device, with their marks."""

from contextlib import suppress
from operator import index
from typing import Any, NamedTuple

from engine.bingo.cardset import set_of
from ui.app.store import Store

_MARKS = "marks/"


class Marks(NamedTuple):
    """The balls that are marked on one card, and the pupil whose link opened it, if a named link did."""

    balls: frozenset[int] = frozenset()
    name: str = ""


class OpenedCards:
    """Those of one set. A card is the same card under any of the codes that its set has had as it grew."""

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code

    def numbers(self) -> list[int]:
        """The number of each."""
        return sorted(self._keys())

    def load(self, number: int) -> Marks:
        """A card's marks as they are stored now."""
        return self._store.load(self._key(number), _read_marks, "card") or Marks()

    def save(self, number: int, marks: Marks) -> None:
        """Keep a card's marks."""
        self._store.save(self._key(number), {"balls": sorted(marks.balls), "name": marks.name})

    def _key(self, number: int) -> str:
        own = f"{_MARKS}{self._code}/{number}"
        return own if self._store.get(own) else self._keys().get(number, own)

    def _keys(self) -> dict[int, str]:
        keys = {}
        for key in self._store.keys(_MARKS):
            with suppress(ValueError):
                _, code, number = key.split("/")
                if set_of(code) == set_of(self._code):
                    keys[int(number)] = key
        return keys


def _read_marks(record: dict[str, Any]) -> Marks:
    return Marks(frozenset(map(index, record["balls"])), str(record.get("name", "")))
