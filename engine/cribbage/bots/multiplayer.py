"""The expert's judgement in a game for three or four, in points gained on the other sides."""

from engine.cards import PlayingCard
from engine.cribbage.board import side_of
from engine.cribbage.bots.replies import replies_to
from engine.cribbage.discards import analyse_discards
from engine.cribbage.scoring import Cards, total
from engine.cribbage.view import CribbageView, Phase

__all__: list[str] = []

RIVALRY = {3: 0.5, 4: 1.0}
"""By the number of players: what an opponent's point costs. With three, it helps only one rival of two."""
SHEDDING = 0.02
"""What is gained, for each pip, by playing a high card now and keeping a low one for the end of a count."""


def worths(view: CribbageView) -> dict[Cards, float]:
    """What each throw or play is worth."""
    if view.phase is Phase.PLAY:
        return {(card,): _play_worth(view, card) for card in view.playable}
    share = 1 if view.own_crib else -RIVALRY[view.players]
    throws = analyse_discards(view.hand, view.own_crib, view.players)
    return {throw.thrown: throw.mean + share * throw.crib for throw in throws}


def _play_worth(view: CribbageView, card: PlayingCard) -> float:
    worth = total(view.scores_for(card)) + SHEDDING * card.value
    if (replies := replies_to(view, card)) is None:
        return worth
    share = 1 if view.seat in side_of(replies.seat, view.players) else -RIVALRY[view.players]
    shut_out = 1 - replies.chance_of(len(replies.points))
    return worth + share * replies.mean() + shut_out / (view.players - 1)  # A go needs the others stuck too.
