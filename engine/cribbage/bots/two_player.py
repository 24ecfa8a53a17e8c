"""The expert's estimates in a game for two.

A move leads to an outlook, which comes from the tables. The network adds what the pegging is likely to bring.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum

from engine.cribbage.bots.features import REPLIES, Position, inputs, passed_up
from engine.cribbage.bots.habits import crib_shares, hand_shares
from engine.cribbage.bots.network import ONE, Network
from engine.cribbage.bots.outlooks import POINT, AfterCut, BeforeCut, Needs, Outlook, for_points, usual_pegging
from engine.cribbage.bots.pile import ranks_of
from engine.cribbage.discards import Throw
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Cards, total
from engine.cribbage.table_files import read_table
from engine.cribbage.view import CribbageView

FAR_FROM_HOME = 32
REACH = 2.0
"""While both players are far from home, a throw so many points behind in hand and crib is never the best."""


@cache
def network() -> Network:
    """The trained network, read on first use."""
    return Network(read_table("bots/tables/pegging.bin"))


@cache
def _odds(shortfall: int) -> float:
    """About e to the power of minus `shortfall / ONE`. `math.exp` may round differently in the browser."""
    odds = 1 / (1 + shortfall / ONE / 4096)
    for _ in range(12):
        odds *= odds
    return odds


def pegging(position: Position, outlook: Outlook) -> float:
    """What the pegging adds to an outlook, in stakes: the worth of each reply, weighed by how likely it is."""
    numbers, ways, swings = inputs(position, outlook)
    outputs = network()(numbers)
    replies = [reply for reply in range(REPLIES) if ways[reply]]
    likeliest = max([outputs[reply] for reply in replies])
    odds = [ways[reply] * _odds(likeliest - outputs[reply]) for reply in replies]
    worths = [outputs[REPLIES + reply] / ONE + swings[reply] for reply in replies]
    return fsum([each * worth for each, worth in zip(odds, worths, strict=True)]) / fsum(odds)


def _worth(position: Position, outlook: Outlook) -> float:
    return outlook.worth + outlook.stake * pegging(position, outlook)


def needs_of(view: CribbageView) -> Needs:
    """What the seat and its opponent still want."""
    assert view.seat is not None
    return Needs(view.target - view.scores[view.seat], view.target - view.scores[1 - view.seat])


# The throw


def after_throw(throw: Throw, is_dealer: bool) -> Position:
    """The position that a throw leads to."""
    return Position(is_dealer, ranks_of(throw.kept), ranks_of(throw.kept + throw.thrown))


def pegging_lead(throw: Throw, is_dealer: bool) -> float:
    """How many more points than the opponent the kept cards peg, on average, when both play for points."""
    return _worth(after_throw(throw, is_dealer), for_points(usual_pegging(is_dealer)))


def throw_chances(throws: Sequence[Throw], is_dealer: bool, needs: Needs, *, best_only: bool) -> dict[Cards, float]:
    """About the chance to win after each throw. With `best_only`, those that are out of reach are left out."""
    board, least = BeforeCut(needs, is_dealer), throws[0].net - REACH

    def chance(throw: Throw) -> float:
        return _worth(after_throw(throw, is_dealer), board.outlook(throw.spread, throw.crib))

    chances = {throw.thrown: chance(throw) for throw in throws if throw.net >= least or min(needs) < FAR_FROM_HOME}
    best, rest = max(chances.values()), () if best_only else throws[len(chances) :]
    return chances | {throw.thrown: min(chance(throw), best) for throw in rest}


# The play


def show_to_come(view: CribbageView) -> AfterCut:
    """Once the starter is cut: what the seat can tell of the show."""
    assert view.seat is not None
    assert view.starter is not None
    kept = tuple(sorted((*view.hand, *view.played_by(view.seat))))
    their_hand = hand_shares(not view.own_crib, view.played_by(1 - view.seat), view.starter)
    crib = crib_shares(view.own_crib, view.thrown, kept, view.starter)
    return AfterCut(view.own_crib, CribbageHand(view.starter, kept).tally(), their_hand, crib)


def after_plays(view: CribbageView) -> Iterator[tuple[Cards, int, Position]]:
    """Each card that the seat may play, with what it scores and the position that follows."""
    assert view.seat is not None
    other = 1 - view.seat
    now = Position(
        is_dealer=view.own_crib,
        held=(),
        seen=ranks_of(view.seen),
        played=ranks_of(view.played_by(view.seat)),
        their_played=ranks_of(view.played_by(other)),
        pile=ranks_of([play.card for play in view.pile]),
        their_least=view.least_held[other],
        they_said_go=other in view.gone,
        passed_up=passed_up(view.plays, other),
    )
    for card in view.playable:
        held = ranks_of([kept for kept in view.hand if kept != card])
        after = now._replace(held=held, played=(*now.played, card.rank), pile=(*now.pile, card.rank))
        yield (card,), total(view.scores_for(card)), after


def play_points(view: CribbageView) -> dict[Cards, float]:
    """The mean lead that each card brings in the rest of the pegging, when both play for points."""
    return {cards: _worth(position, for_points(points)) for cards, points, position in after_plays(view)}


def play_chances(view: CribbageView) -> dict[Cards, float]:
    """About the chance to win after each card."""
    show, (mine, theirs), plays = show_to_come(view), needs_of(view), list(after_plays(view))
    scores = {points for _, points, _ in plays if points < mine}
    outlooks = {points: show.outlook(Needs(mine - points, theirs)) for points in scores}
    return {
        cards: _worth(position, outlooks[points]) + POINT * points if points < mine else 1.0
        for cards, points, position in plays
    }
