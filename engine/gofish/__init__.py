"""Go Fish.

On a turn a player *asks* one other, the *target*, for a rank. A *catch* brings all the target's
cards of that rank. After a *miss* the player draws from the *stock*, the pond of undealt cards,
and a *lucky* draw is the rank that was asked for. A *book* is four cards of a rank, or two.
"""

from engine.gofish.play import GoFish
from engine.gofish.player import Player

__all__ = ["GoFish", "Player"]
