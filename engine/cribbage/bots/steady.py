"""The steady bot: it plays for the points in front of it, and never looks at the board."""

from engine import chance
from engine.cards import PlayingCard
from engine.cribbage.discards import Throw, analyse_discards, crib_mean
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.scoring import total
from engine.cribbage.view import CribbageView, Phase

OPEN_TO_TENS = (5, 21)


def choose(view: CribbageView, source: chance.RandomSource) -> str:
    """The throw with the best mean, or the play with the most points now; any one of equal plays."""
    return best_throw(view) if view.phase is Phase.DISCARD else play_move(chance.choose(best_plays(view), source))


def best_throw(view: CribbageView) -> str:
    """The move that throws for the best mean."""
    throws = sorted(analyse_discards(view.hand, view.own_crib, view.players))
    return discard_move(max(throws, key=lambda throw: _net(view, throw)).thrown)


def best_plays(view: CribbageView) -> list[PlayingCard]:
    """The cards that it likes best, from low to high."""
    worth = {card: _worth(view, card) for card in view.playable}
    best = max(worth.values())
    return [card for card in worth if worth[card] == best]


def _net(view: CribbageView, throw: Throw) -> float:
    """Like a player with a printed table, it values the crib by the thrown cards alone."""
    crib = crib_mean(throw.thrown, view.own_crib, view.players)
    return throw.mean + crib if view.own_crib else throw.mean - crib


def _worth(view: CribbageView, card: PlayingCard) -> int:
    points = total(view.scores_for(card))
    return points - 2 if view.count + card.value in OPEN_TO_TENS else points
