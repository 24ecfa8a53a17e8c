"""What the device keeps beside the game: the match score, the statistics, and the place in the show."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine import Table, chance
from engine.cribbage.board import side_of
from engine.cribbage.game import Cribbage
from engine.seating import levels_of
from ui.app.store import Store

RECORDS = "cribbage/records"
BOOKMARK = "cribbage/show"
PEOPLE = "people"
LEVELS = (*levels_of(Cribbage), PEOPLE)
_GAMES_REMEMBERED = 20

Totals = dict[str, int]


def _counts(values: Iterable[Any]) -> list[int]:
    counts = list(values)
    if not all(type(count) is int and 0 <= count < 10**9 for count in counts):
        raise TypeError("not counts")
    return counts


def _totals(record: Mapping[str, Any]) -> Totals:
    return dict(zip(record.keys(), _counts(record.values()), strict=True))


class Records:
    """Finished games, summed up. It is read afresh for each use, since another tab may have added one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._counted: list[str] = []
        self._players: list[str] = []
        self._wins: list[int] = []
        self.people: dict[str, dict[str, Totals]] = {}
        """By a person's name and then by the level played against: `games`, and the engine's `Statistics`."""
        store.load(RECORDS, self._read, "cribbage record")

    def match(self, table: Table) -> list[int]:
        """The games won by each seat, since these players sat down together."""
        return self._wins if self._players == list(table.players) else [0] * len(table.players)

    def count(self, table: Table) -> None:
        """Add a finished game, unless it has been added before."""
        from engine.cribbage.match import statistics

        if (game := chance.fingerprint(table.dumps())[:16]) in self._counted:
            return
        self._counted = [*self._counted, game][-_GAMES_REMEMBERED:]
        by_seat = statistics(table.log)
        self._wins = [wins + seat.wins for wins, seat in zip(self.match(table), by_seat, strict=True)]
        self._players = list(table.players)
        for seat, figures in enumerate(by_seat):
            if table.bots[seat] is None:
                totals = self.people.setdefault(table.names[seat], {}).setdefault(_opposition(table, seat), {})
                for field, amount in {"games": 1, **figures._asdict()}.items():
                    totals[field] = totals.get(field, 0) + amount
        self._save()

    def reset_match(self) -> None:
        """Start the match again from nothing."""
        self._players, self._wins = [], []
        self._save()

    def reset_statistics(self) -> None:
        """Forget everyone's figures."""
        self.people = {}
        self._save()

    def _save(self) -> None:
        match = {"players": self._players, "wins": self._wins}
        self._store.save(RECORDS, {"counted": self._counted, "match": match, "people": self.people})

    def _read(self, record: dict[str, Any]) -> None:
        players, wins = list(record["match"]["players"]), _counts(record["match"]["wins"])
        if len(players) != len(wins):
            raise TypeError("not a match")
        people = {
            name: {level: _totals(totals) for level, totals in levels.items()}
            for name, levels in record["people"].items()
        }
        self._counted, self._players, self._wins, self.people = list(record["counted"]), players, wins, people


def _opposition(table: Table, seat: int) -> str:
    """The strongest bot on another side, or else `PEOPLE`."""
    levels = [level for other, level in enumerate(table.bots) if level and other not in side_of(seat, len(table.bots))]
    return max(levels, key=LEVELS.index, default=PEOPLE)


class Bookmark:
    """How many of a game's counted hands have been looked at. The engine deals on at once, so its save can't say."""

    def __init__(self, store: Store, fingerprint: str) -> None:
        self._store, self._game = store, fingerprint[:16]

    def read(self) -> int | None:
        """The number of hands, or None if the mark is in another game."""
        mark = self._store.load(BOOKMARK, lambda record: (record["game"], *_counts([record["seen"]])))
        return mark[1] if mark and mark[0] == self._game else None

    def put(self, seen: int) -> None:
        """Move the mark."""
        self._store.save(BOOKMARK, {"game": self._game, "seen": seen})
