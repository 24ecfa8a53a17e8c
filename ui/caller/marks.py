"""The cards that have been opened on this device, with their marks."""

from contextlib import suppress
from dataclasses import replace

from engine.bingo.cardset import set_of
from engine.bingo.marks import Choice, Marks, unmarked
from engine.storage.store import Store

_MARKS = "marks/"


class OpenedCards:
    """Those of one set. A card is the same card under any of the codes that its set has had as it grew."""

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code

    def numbers(self) -> list[int]:
        """The number of each."""
        return sorted(self._keys())

    def load(self, number: int) -> Marks:
        """A card's marks as they are stored now."""
        return self._read(self._key(number)) or unmarked(self.load_all())

    def load_all(self) -> list[Marks]:
        """The marks of each."""
        return [marks for key in self._keys().values() if (marks := self._read(key))]

    def save(self, number: int, marks: Marks) -> None:
        """Keep a card's marks."""
        self._store.save(self._key(number), marks.record())

    def choose(self, choice: Choice) -> None:
        """Have every card play for a pattern: pupils who share a device are in the same game."""
        for number in self.numbers():
            self.save(number, replace(self.load(number), choice=choice))

    def _read(self, key: str) -> Marks | None:
        return self._store.load(key, Marks.from_record, "card")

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
