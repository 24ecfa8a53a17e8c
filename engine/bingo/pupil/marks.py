"""What a pupil has done with one card: the marks, the day of the game, and the pattern that they chose.

A day is text such as "2026-12-27", so later days sort later. Marks from the first release have none.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import index
from typing import Any, NamedTuple

from engine.bingo.cards.sets import set_of
from engine.storage.store import Store

_MARKS = "marks/"


class Choice(NamedTuple):
    """The key of the pattern that a pupil chose, and of the one that their link named."""

    pattern: str
    instead_of: str


@dataclass(frozen=True)
class Marks:
    """The balls that are marked on one card. `name` is the pupil whose link opened it, if a named link did."""

    balls: frozenset[int] = frozenset()
    name: str = ""
    day: str = ""
    choice: Choice | None = None
    cleared: "Marks | None" = None
    """The marks that were last taken off, so that they can be brought back."""

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Marks":
        """The marks in a stored record. `TypeError` or `KeyError` if it has another shape."""
        choice, cleared = record.get("choice"), record.get("cleared")
        return cls(
            frozenset(map(index, record["balls"])),
            str(record.get("name", "")),
            str(record.get("day", "")),
            Choice(str(choice["pattern"]), str(choice["instead_of"])) if choice else None,
            cls.from_record({**cleared, "cleared": None}) if cleared else None,
        )

    def record(self) -> dict[str, Any]:
        """The marks as they are stored, without the parts that are empty."""
        parts = {
            "name": self.name,
            "day": self.day,
            "choice": self.choice and self.choice._asdict(),
            "cleared": self.cleared and self.cleared.record(),
        }
        return {"balls": sorted(self.balls)} | {name: part for name, part in parts.items() if part}

    def pattern(self, linked: str) -> str:
        """The key of the pattern to play for. If the link names a new pattern, that overrides the pupil's choice."""
        return self.choice.pattern if self.choice and self.choice.instead_of == linked else linked

    def is_from_before(self, today: str) -> bool:
        """Whether the card is known to have been last played on an earlier day."""
        return "" < self.day < today

    def played_on(self, today: str) -> "Marks":
        """The same marks, as part of today's game."""
        return replace(self, day=today)

    def toggled(self, ball: int) -> "Marks":
        """With a ball marked, or its mark taken off."""
        return replace(self, balls=self.balls ^ {ball})

    def emptied(self) -> "Marks":
        """With no marks, and those that there were kept to be brought back."""
        cleared = Marks(self.balls, choice=self.choice) if self.balls else self.cleared
        return replace(self, balls=frozenset(), cleared=cleared)

    def afresh(self, today: str, on_device: Iterable["Marks"]) -> "Marks":
        """Emptied for a new day's game. A pattern holds only if it was chosen today, on another card of the set."""
        latest = unmarked(on_device)
        return replace(self.emptied(), day=today, choice=latest.choice if latest.day == today else None)

    def brought_back(self) -> "Marks":
        """With the marks that were cleared, and the pattern that they were for, unless there are new marks."""
        if self.balls or not self.cleared:
            return self
        return replace(self, balls=self.cleared.balls, choice=self.cleared.choice, cleared=None)


def unmarked(on_device: Iterable[Marks]) -> Marks:
    """A card that is opened for the first time. It joins the game of the set's card that was played last."""
    latest = max(on_device, key=lambda marks: marks.day, default=Marks())
    return Marks(day=latest.day, choice=latest.choice)


class OpenedCards:
    """The cards of one set that have been opened here. A card is the same under each code that its set has had."""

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
