"""What lasts beyond one game: its statistics, and the same deals from another seat."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cribbage.events import Dealt, GameOver, Scored, Shown, StarterCut
from engine.cribbage.scoring import Kind
from engine.game import Event
from engine.table import Table

__all__ = ["Statistics", "other_seat", "statistics"]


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


def other_seat(table: Table) -> Table:
    """A new game with the same players and deals, in which each gets the cards and cribs of the seat before."""
    dealer = (table.view(None).first_dealer + 1) % len(table.players)
    return Table(table.game, table.players, table.seed, {**table.options, "dealer": dealer})
