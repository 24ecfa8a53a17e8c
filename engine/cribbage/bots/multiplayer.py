"""The expert's estimates in a game for three or four, in points gained on the other sides."""

from math import fsum

from engine.cards import PlayingCard
from engine.cribbage.board import side_of
from engine.cribbage.bots.replies import replies_to
from engine.cribbage.discards import Throw
from engine.cribbage.scoring import Cards, total
from engine.cribbage.view import CribbageView

RIVALRY = {3: 0.5, 4: 1.0}
"""By the number of players: what an opponent's point costs. With three, it helps only one rival of two."""
SHEDDING = 0.02
"""What is gained, for each pip, by playing a high card now and keeping a low one for the end of a count."""


def throw_points(throw: Throw, own_crib: bool, players: int) -> float:
    """The hand's mean, with the crib's for or against it."""
    return throw.mean + (1 if own_crib else -RIVALRY[players]) * throw.crib


def play_points(view: CribbageView) -> dict[Cards, float]:
    """What each card gains on the other sides."""
    return {(card,): _play_worth(view, card) for card in view.playable}


def _play_worth(view: CribbageView, card: PlayingCard) -> float:
    worth = total(view.scores_for(card)) + SHEDDING * card.value
    if (replies := replies_to(view, card)) is None:
        return worth
    share = 1 if view.seat in side_of(replies.seat, view.players) else -RIVALRY[view.players]
    reply = fsum([points * chance for points, chance in replies.best().items()])
    shut_out = 1 - replies.chance_of(len(replies.points))
    return worth + share * reply + shut_out / (view.players - 1)  # A go needs the others stuck too.
