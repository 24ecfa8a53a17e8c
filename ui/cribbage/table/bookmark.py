"""The place in the show. The engine counts every hand and deals on at once, so its save can't say."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Event
from engine.cribbage.events import Shown
from engine.storage.records import counts
from engine.storage.store import Store

BOOKMARK, IN_THE_DAILY, IN_THE_LESSON = "cribbage/show", "cribbage/daily-show", "cribbage/lesson-show"


class Bookmark(NamedTuple):
    """How many counted hands have been looked at, in the game whose fingerprint starts with `game`."""

    store: Store
    game: str
    key: str = BOOKMARK

    def place_in(self, events: Sequence[Event | None]) -> int:
        """How many events come before the first hand that has not been looked at."""
        seen, shows = self._read(), [place for place, event in enumerate(events) if isinstance(event, Shown)]
        return len(events) if seen is None or seen >= len(shows) else shows[seen]

    def move_past(self, story: Sequence[Event]) -> None:
        """These events have been looked at. Another tab may be further on."""
        self.put(max(sum(isinstance(event, Shown) for event in story), self._read() or 0))

    def put(self, seen: int) -> None:
        """Set the mark."""
        self.store.save(self.key, {"game": self.game, "seen": seen})

    def _read(self) -> int | None:
        mark = self.store.load(self.key, lambda record: (record["game"], counts({"seen": record["seen"]})))
        return mark[1]["seen"] if mark and mark[0] == self.game else None
