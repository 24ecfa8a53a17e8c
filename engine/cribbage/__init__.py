"""Cribbage for two, three or four. docs/cribbage-engine.md describes the interface.

A *deal* is one round: the *throw* to the crib, the cut of the *starter*, the *play* and the
*show*. To *peg* is to score in the play, where the cards on the *pile* add up to the *count*.
The *pone* is the dealer's opponent. A *side* is one player, or two partners.

Only the scorer is imported here, so that a page which scores a hand loads nothing else.
"""

from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Kind, Score

__all__ = ["CribbageHand", "Kind", "Score"]
