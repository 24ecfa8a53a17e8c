"""What the device keeps of finished games: the match score, and each person's statistics."""

from collections.abc import Sequence
from typing import Any

from engine import Table, Tally, chance
from engine.cribbage.match import Lifetime, opposition, statistics
from ui.app.store import Store, counts

RECORDS = "cribbage/records"
_GAMES_REMEMBERED = 20


class Records:
    """Finished games, summed up. Each change reads first, for another tab may have written."""

    def __init__(self, store: Store, players: Sequence[str] = ()) -> None:
        self._store = store
        self.load()
        self.players = list(players) or self._matched
        """Whose match it is: those at the table, or else those who last finished a game."""

    @property
    def tally(self) -> Tally:
        """The games won by each seat, since these players sat down together."""
        return self._match if self._matched == self.players else Tally.start(len(self.players))

    def load(self) -> None:
        """Read the store afresh."""
        stored = self._store.load(RECORDS, _read, "cribbage record")
        self._counted, self._matched, self._match, self.people = stored or ([], [], Tally(()), {})

    def count(self, finished: Table) -> None:
        """Add a game, unless it has been added before."""
        self.load()
        if (game := chance.fingerprint(finished.dumps())[:16]) in self._counted:
            return
        self._counted = [*self._counted, game][-_GAMES_REMEMBERED:]
        self._matched, self._match = self.players, self.tally.after(finished)
        for seat, figures in enumerate(statistics(finished.log)):
            if finished.bots[seat] is None:
                lifetimes, against = self.people.setdefault(finished.names[seat], {}), opposition(finished, seat)
                lifetimes[against] = lifetimes.get(against, Lifetime()).after(figures)
        self._save()

    def reset_match(self) -> None:
        """Start the match again from nothing."""
        self.load()
        self._matched, self._match = [], Tally(())
        self._save()

    def reset_statistics(self) -> None:
        """Forget everyone's figures."""
        self.load()
        self.people = {}
        self._save()

    def _save(self) -> None:
        match = {"players": self._matched, "wins": self._match.wins}
        people = {name: {level: each.counts() for level, each in own.items()} for name, own in self.people.items()}
        self._store.save(RECORDS, {"counted": self._counted, "match": match, "people": people})


def _read(record: dict[str, Any]) -> tuple[list[str], list[str], Tally, dict[str, dict[str, Lifetime]]]:
    """The games counted, the match's players and tally, and the totals by name and then by opposition."""
    players, wins = list(record["match"]["players"]), counts(dict(enumerate(record["match"]["wins"])))
    if len(players) != len(wins) or not all(isinstance(player, str) for player in players):
        raise TypeError("not a match")
    people = {
        name: {level: Lifetime.from_counts(counts(totals)) for level, totals in own.items()}
        for name, own in record["people"].items()
    }
    return list(record["counted"]), players, Tally(tuple(wins.values())), people
