"""What the device keeps of finished games: the match score, and each person's statistics."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from engine import chance
from engine.cribbage.match import Lifetime, opposition, statistics
from engine.errors import BadSave
from engine.match import Match
from engine.storage.records import counts, record_text
from engine.storage.store import Changes, Store
from engine.table import Table

RECORDS = "cribbage/records"
_GAMES_REMEMBERED = 20


class Records:
    """Finished games, summed up. Each change reads first, for another tab may have written.

    `on_counted` is handed each game as it joins the figures.
    """

    def __init__(
        self, store: Store, players: Sequence[str] = (), on_counted: Callable[[Table], object] = lambda _: None
    ) -> None:
        self._store, self._on_counted = store, on_counted
        self.load()
        self.players = tuple(players) or self._match.players
        """Whose match it is: those at the table, or else those who last finished a game."""

    @property
    def match(self) -> Match:
        """The games won by each seat, since these players sat down together."""
        return self._match.between(self.players)

    def load(self) -> None:
        """Read the store afresh."""
        stored = self._store.load(RECORDS, _read, "cribbage record")
        self._counted, self._match, self.people, self._untold = stored or ([], Match(), {}, "")

    def hold(self, finished: Table) -> None:
        """Store a finished game whose last moves are still being shown. The statistics omit it until `settle`."""
        self.load()
        save = finished.dumps()
        if save != self._untold and _mark(save) not in self._counted:
            self.settle()
            self._untold = save
            self._save()

    def settle(self) -> None:
        """Count the game that was held, once its end has been shown or the player has opened another."""
        self.load()
        if save := self._untold:
            self._untold = ""
            with suppress(BadSave):
                self._count(Table.loads(save), _mark(save))
            self._save()

    def _count(self, finished: Table, mark: str) -> None:
        self._counted, self._match = [*self._counted, mark][-_GAMES_REMEMBERED:], self._match.after(finished)
        for seat, figures in enumerate(statistics(finished.log)):
            if finished.bots[seat] is None:
                lifetimes, against = self.people.setdefault(finished.names[seat], {}), opposition(finished, seat)
                lifetimes[against] = lifetimes.get(against, Lifetime()).after(figures)
        self._on_counted(finished)

    def reset_match(self) -> None:
        """Start the match again from nothing. The record goes to the bin as it was."""
        self.load()
        self._match = Match()
        self._save(self._store.copy_for_bin(RECORDS))

    def reset_statistics(self) -> None:
        """Forget everyone's figures. The record goes to the bin as it was."""
        self.load()
        self.people = {}
        self._save(self._store.copy_for_bin(RECORDS))

    def _save(self, also: Changes | None = None) -> None:
        people = {name: {level: each.counts() for level, each in own.items()} for name, own in self.people.items()}
        untold = {"untold": self._untold} if self._untold else {}
        record = {"counted": self._counted, "match": self._match.record(), "people": people} | untold
        self._store.keep({RECORDS: record_text(record), **(also or {})})


def _mark(save: str) -> str:
    return chance.fingerprint(save)[:16]


def _read(record: dict[str, Any]) -> tuple[list[str], Match, dict[str, dict[str, Lifetime]], str]:
    """The games counted, the match, the totals by name and opposition, and the game held."""
    people = {
        name: {level: Lifetime.from_counts(counts(totals)) for level, totals in own.items()}
        for name, own in record["people"].items()
    }
    return list(record["counted"]), Match.from_record(record["match"]), people, str(record.get("untold", ""))
