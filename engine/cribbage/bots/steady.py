"""The steady bot: it plays for the points in front of it, and never looks at the board."""

from engine import chance
from engine.cards import PlayingCard
from engine.cribbage.discards import analyse_discards
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.scoring import total
from engine.cribbage.view import CribbageView, Phase

__all__: list[str] = []

OPEN_TO_TENS = (5, 21)


def choose(view: CribbageView, source: chance.RandomSource) -> str:
    """The throw with the best mean, or the play with the most points now; any one of equal plays."""
    if view.phase is Phase.DISCARD:
        return discard_move(analyse_discards(view.hand, view.own_crib, view.players)[0].thrown)
    worth = {card: _worth(view, card) for card in view.playable}
    best = max(worth.values())
    return play_move(chance.choose([card for card in worth if worth[card] == best], source))


def _worth(view: CribbageView, card: PlayingCard) -> int:
    points = total(view.scores_for(card))
    return points - 2 if view.count + card.value in OPEN_TO_TENS else points
