"""How many counted hands the player has seen. The save can't say, for one move may count them all and deal again."""

from collections.abc import Sequence

from engine.cribbage.events import Shown
from engine.cribbage.view import CribbageView
from engine.game import Event
from engine.storage.records import counts
from engine.storage.store import Store

IN_THE_GAME, IN_THE_DAILY, IN_THE_LESSON = "cribbage/show", "cribbage/daily-show", "cribbage/lesson-show"


class Bookmark:
    """How many counted hands have been looked at, in the game that `view` is of. It is stored under `key`."""

    def __init__(self, store: Store, key: str, view: CribbageView) -> None:
        self._store, self._key, self._game = store, key, view.fingerprint[:16]

    def place_in(self, events: Sequence[Event | None]) -> int:
        """How many events come before the first hand that has not been looked at."""
        seen, shows = self._read(), [place for place, event in enumerate(events) if isinstance(event, Shown)]
        return len(events) if seen is None or seen >= len(shows) else shows[seen]

    def move_past(self, story: Sequence[Event]) -> None:
        """These events have been looked at. Another tab may be further on."""
        self._write(max(sum(isinstance(event, Shown) for event in story), self._read() or 0))

    def rewind(self) -> None:
        """The game has just begun."""
        self._write(0)

    def _write(self, seen: int) -> None:
        self._store.save(self._key, {"game": self._game, "seen": seen})

    def _read(self) -> int | None:
        mark = self._store.load(self._key, lambda record: (record["game"], counts({"seen": record["seen"]})))
        return mark[1]["seen"] if mark and mark[0] == self._game else None
