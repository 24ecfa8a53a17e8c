"""The expert's estimates in a game for three or four, in points gained on the other sides.

Near the end a move is worth what it does to the chance to win, and that too is told in points.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import fsum

from engine.cards import PlayingCard
from engine.cribbage.board import side_of
from engine.cribbage.bots.race import Race
from engine.cribbage.bots.replies import replies_to
from engine.cribbage.bots.standing import Standing, after_scoring
from engine.cribbage.discards import Throw
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import HAND_SIZE, Cards, total
from engine.cribbage.view import CribbageView

__all__: list[str] = []

RIVALRY = {3: 0.5, 4: 1.0}
"""By the number of players: what an opponent's point costs. With three, it helps only one rival of two."""
SHEDDING = 0.02
"""What is gained, for each pip, by playing a high card now and keeping a low one for the end of a count."""
HOME_STRETCH = 24
"""The board is read once somebody needs no more than this."""
CHANCE_A_POINT = 0.04
OWN_SAKE = 0.05
"""How much points still count in the home stretch, so that the expert plays well in a game that is won or lost."""


def throw_points(throw: Throw, own_crib: bool, players: int) -> float:
    """The hand's mean, with the crib's for or against it."""
    return throw.mean + (1 if own_crib else -RIVALRY[players]) * throw.crib


def throw_worths(throws: Sequence[Throw], standing: Standing) -> dict[Cards, float]:
    """What each throw is worth at this score."""
    worths = {throw.thrown: throw_points(throw, standing.own_crib, standing.players) for throw in throws}
    if min(standing.needs) > HOME_STRETCH:
        return worths
    for throw in throws:
        race = Race(standing.seat, standing.dealer, [HAND_SIZE] * standing.players, throw.crib)
        chances = [ways * race.chance(standing.needs, hand) for hand, ways in enumerate(throw.spread) if ways]
        worths[throw.thrown] = fsum(chances) / sum(throw.spread) / CHANCE_A_POINT + OWN_SAKE * worths[throw.thrown]
    return worths


def play_points(view: CribbageView) -> dict[Cards, float]:
    """What each card gains on the other sides."""
    seat, _, needs = Standing.of(view)
    rivals = {side_of(other, view.players)[0] for other in range(view.players)} - set(side_of(seat, view.players))

    def lead(later: tuple[int, ...]) -> float:
        return needs[seat] - later[seat] - RIVALRY[view.players] * sum([needs[each] - later[each] for each in rivals])

    return {(card,): _after_reply(view, card, lead) + SHEDDING * card.value for card in view.playable}


def play_worths(view: CribbageView) -> dict[Cards, float]:
    """What each card is worth at this score."""
    (seat, dealer, needs), points = Standing.of(view), play_points(view)
    if min(needs) > HOME_STRETCH:
        return points
    assert view.starter is not None
    hand = CribbageHand(view.starter, (*view.hand, *view.played_by(seat))).tally()
    race = Race(seat, dealer, [held - (each == seat) for each, held in enumerate(view.held)])

    @cache
    def worth(later: tuple[int, ...]) -> float:
        return race.chance(later, hand) / CHANCE_A_POINT

    return {cards: _after_reply(view, cards[0], worth) + OWN_SAKE * points[cards] for cards in points}


def _after_reply(view: CribbageView, card: PlayingCard, worth: Callable[[tuple[int, ...]], float]) -> float:
    """The mean `worth` of the needs after a card and the next player's best reply to it, or a go."""
    seat, _, needs = Standing.of(view)
    needs = after_scoring(needs, seat, total(view.scores_for(card)))
    if (replies := replies_to(view, card)) is None or needs[seat] <= 0:
        return worth(needs)
    replied = [odds * worth(after_scoring(needs, replies.seat, points)) for points, odds in replies.best().items()]
    go = (1 - replies.chance_of(len(replies.points))) / (view.players - 1)  # A go needs the others stuck too.
    return fsum(replied) + go * (worth(after_scoring(needs, seat, 1)) - worth(needs))
