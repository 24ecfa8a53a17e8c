"""The expert bot. docs/cribbage-bots.md explains how it thinks, and what each part is worth."""

from engine.chance import RandomSource
from engine.cribbage.bots import multiplayer, two_player
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.scoring import Cards
from engine.cribbage.view import CribbageView, Phase

__all__: list[str] = []


def choose(view: CribbageView, source: RandomSource) -> str:
    """The move of greatest worth. The expert leaves nothing to chance."""
    if len(view.playable) == 1:
        return play_move(view.playable[0])
    worths = two_player.worths(view) if view.players == 2 else multiplayer.worths(view)
    return move_with(view, max(worths, key=worths.__getitem__))


def move_with(view: CribbageView, cards: Cards) -> str:
    """The move that throws or plays these cards."""
    return discard_move(cards) if view.phase is Phase.DISCARD else play_move(cards[0])
