"""The expert's judgement in a game for two.

A move leads to an outlook, which the tables give exactly as if the pegging ended there. The network
adds what the rest of the pegging is likely to bring.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from engine.cards import PlayingCard
from engine.cribbage.bots.features import Position, Ranks, features
from engine.cribbage.bots.network import Network
from engine.cribbage.bots.win_chances import POINT, Outlook, for_game, for_points
from engine.cribbage.discards import analyse_discards, crib_kind, crib_mean, throw_name
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Cards, total
from engine.cribbage.table_files import read_json, read_table
from engine.cribbage.view import CribbageView, Phase

__all__: list[str] = []

PEGGED_OUT = 1 + 100 * POINT
"""The worth of a game that is won: more than that of any which is only sure to be."""


class Candidate(NamedTuple):
    """Cards that may be thrown or played, the position that follows, and its outlook."""

    cards: Cards
    position: Position
    outlook: Outlook

    def worth(self) -> float:
        """The outlook's worth with the pegging that is still to come."""
        if self.outlook.need <= 0:
            return PEGGED_OUT
        return self.outlook.worth + self.outlook.stake * _network()(features(self.position, self.outlook))


@cache
def _network() -> Network:
    return Network(read_table("bots/tables/pegging.bin"))


def worths(view: CribbageView, *, in_points: bool = False) -> dict[Cards, float]:
    """What each move is worth: about the chance to win, or the mean lead that it brings in this deal."""
    return {each.cards: each.worth() for each in candidates(view, in_points=in_points)}


def candidates(view: CribbageView, *, in_points: bool = False) -> Iterator[Candidate]:
    """Each throw or play, with an outlook for the game or for points alone."""
    return _throws(view, in_points) if view.phase is Phase.DISCARD else _plays(view, in_points)


def needs(view: CribbageView) -> tuple[int, int]:
    """The points that the seat still wants, and those that its opponent wants."""
    assert view.seat is not None
    return view.target - view.scores[view.seat], view.target - view.scores[1 - view.seat]


def show_to_come(view: CribbageView) -> tuple[int, float]:
    """Once the starter is cut: what the seat's hand scores, and the crib's mean."""
    assert view.starter is not None
    kept = (*view.hand, *view.played_by(view.seat))
    return CribbageHand(view.starter, kept).tally(), _crib(view.thrown, kept, view.own_crib)


def _crib(thrown: Cards, kept: Cards, own_crib: bool) -> float:
    """The crib's mean, given that the kept cards can't turn up in it."""
    blockers: list[int] = read_json("tables/blockers.json")[crib_kind(own_crib, 2)][throw_name(thrown)]
    return crib_mean(thrown, own_crib) + (blockers[0] + sum([blockers[card.rank] for card in kept])) / 100


def _ranks(cards: Iterable[PlayingCard]) -> Ranks:
    return tuple([card.rank for card in cards])


def _throws(view: CribbageView, in_points: bool) -> Iterator[Candidate]:
    dealt, is_dealer = view.hand + view.thrown, view.own_crib
    for throw in analyse_discards(dealt, is_dealer):
        crib = _crib(throw.thrown, throw.kept, is_dealer)
        if in_points:
            outlook = for_points(throw.mean + crib if is_dealer else throw.mean - crib)
        else:
            hands = [(points, starters) for points, starters in enumerate(throw.spread) if starters]
            outlook = for_game(*needs(view), is_dealer, hands, crib)
        yield Candidate(throw.thrown, Position(is_dealer, _ranks(throw.kept), _ranks(dealt)), outlook)


def _plays(view: CribbageView, in_points: bool) -> Iterator[Candidate]:
    assert view.seat is not None
    other, (need, their_need), (hand, crib) = 1 - view.seat, needs(view), show_to_come(view)
    for card in view.playable:
        points = total(view.scores_for(card))
        position = Position(
            is_dealer=view.own_crib,
            held=_ranks(held for held in view.hand if held is not card),
            seen=_ranks(view.seen),
            played=_ranks([*view.played_by(view.seat), card]),
            their_played=_ranks(view.played_by(other)),
            pile=_ranks([*(play.card for play in view.pile), card]),
            their_least=view.least_held[other],
            they_said_go=other in view.gone,
        )
        if in_points:
            yield Candidate((card,), position, for_points(points))
        else:
            yield Candidate((card,), position, for_game(need - points, their_need, view.own_crib, [(hand, 1)], crib))
