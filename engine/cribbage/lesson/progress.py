"""What the lesson remembers beside its saved game: the step of the warm-up, and what has been found so far."""

from typing import Any, NamedTuple

from engine.storage.records import counts
from engine.storage.store import Store

PROGRESS = "cribbage/lesson"


class Progress(NamedTuple):
    """`step` exercises are done. `found` are places among the answers of the hunt that came after `moves` moves."""

    step: int = 0
    moves: int = 0
    found: tuple[int, ...] = ()

    @classmethod
    def load(cls, store: Store) -> "Progress":
        """The progress on this device."""
        return store.load(PROGRESS, _read, "lesson") or cls()

    def save(self, store: Store) -> None:
        """Keep it."""
        store.save(PROGRESS, self._asdict())


def _read(record: dict[str, Any]) -> Progress:
    step, moves, *found = counts(dict(enumerate([record["step"], record["moves"], *record["found"]]))).values()
    return Progress(step, moves, tuple(found))
