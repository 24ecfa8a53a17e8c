"""What lasts beyond one game: its statistics, a player's totals, and the same deals from another seat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.events import Dealt, GameOver, Scored, Shown, StarterCut
from engine.cribbage.game import Cribbage
from engine.cribbage.scoring import Kind
from engine.game import Event
from engine.seating import levels_of
from engine.table import Table

PEOPLE = "people"
OPPOSITIONS = (*levels_of(Cribbage), PEOPLE)
"""Whom a player's totals are kept against: each level of bot, weakest first, and then other people."""


class Statistics(NamedTuple):
    """One seat's totals for a game. All are counts, so those of many games can be added field by field.

    The means are `hand_points / hands`, `crib_points / cribs` and `pegging_points / deals`: a game
    may end before a hand is counted. Pegging includes his heels. `skunks` is 1 if the seat won and
    an opponent was skunked, and `skunked` is 1 if it was skunked itself.
    """

    deals: int = 0
    pegging_points: int = 0
    hands: int = 0
    hand_points: int = 0
    cribs: int = 0
    crib_points: int = 0
    muggins_points: int = 0
    wins: int = 0
    skunks: int = 0
    skunked: int = 0


NO_STATISTICS = Statistics()


def statistics(events: Iterable[Event]) -> list[Statistics]:
    """Each seat's totals, from a game's events as anyone saw them."""
    totals: list[dict[str, int]] = []
    for event in events:
        if isinstance(event, Dealt) and not totals:
            totals = [dict.fromkeys(Statistics._fields, 0) for _ in event.hands]
        for seat, total in enumerate(totals):
            for field, amount in _credit(event, seat).items():
                total[field] += amount
    return [Statistics(**total) for total in totals]


def _credit(event: Event, seat: int) -> dict[str, int]:
    if isinstance(event, StarterCut):
        return {"deals": 1}
    if isinstance(event, GameOver):
        won = seat in event.winners
        return {"wins": won, "skunks": won and any(event.skunks), "skunked": event.skunks[seat] > 0}
    if not isinstance(event, Scored) or event.seat != seat:
        return {}
    if isinstance(event, Shown):
        part = "crib" if event.is_crib else "hand"
        return {f"{part}s": 1, f"{part}_points": event.points}
    return {"muggins_points" if event.reasons[0].kind is Kind.MUGGINS else "pegging_points": event.points}


@dataclass(frozen=True)
class Lifetime:
    """One player's totals over a number of `games`. A mean is None until there is something to average."""

    games: int = 0
    totals: Statistics = NO_STATISTICS

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> "Lifetime":
        """The totals that `counts` gave. A count that is missing is 0."""
        return cls(counts.get("games", 0), Statistics(*(counts.get(field, 0) for field in Statistics._fields)))

    def counts(self) -> dict[str, int]:
        """Every count by its name, fit for JSON."""
        return {"games": self.games, **self.totals._asdict()}

    def after(self, game: Statistics) -> "Lifetime":
        """The totals with one more game."""
        return Lifetime(self.games + 1, Statistics(*(old + new for old, new in zip(self.totals, game, strict=True))))

    @property
    def mean_hand(self) -> float | None:
        """The points of an average hand."""
        return _mean(self.totals.hand_points, self.totals.hands)

    @property
    def mean_crib(self) -> float | None:
        """The points of an average crib."""
        return _mean(self.totals.crib_points, self.totals.cribs)

    @property
    def mean_pegging(self) -> float | None:
        """The points pegged in an average deal."""
        return _mean(self.totals.pegging_points, self.totals.deals)


def _mean(points: int, times: int) -> float | None:
    return points / times if times else None


def opposition(table: Table, seat: int) -> str:
    """Whom a seat plays against: the level of the strongest bot on another side, or else `PEOPLE`."""
    own_side = side_of(seat, len(table.players))
    levels = [level for other, level in enumerate(table.bots) if level and other not in own_side]
    return max(levels, key=OPPOSITIONS.index, default=PEOPLE)


def other_seat(table: Table) -> Table:
    """A new game with the same players and deals, in which each gets the cards and cribs of the seat before."""
    dealer = (table.view(None).first_dealer + 1) % len(table.players)
    return Table(table.game, table.players, table.seed, {**table.options, "dealer": dealer})
