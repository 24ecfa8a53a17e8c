"""The chance to win a two-player game, from where the pegs stand.

A player's *need* is the points still wanted for game. Working in needs makes one table serve for 121 and 61.
"""

import struct
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from engine.cribbage.table_files import read_table

__all__: list[str] = []

NEEDS = 122
CERTAIN = 32_000
"""What the tables hold for a chance of one."""
POOR_CRIB, RICH_CRIB = 3.0, 9.0
"""The show is tabulated for cribs with these means. The chance with any other lies on the line through them."""
POINT = 0.0001
"""What a point is worth for its own sake, so that the expert still plays well in a game that is won or lost."""
STEPS = (1, 2, 3, 4, 5, 6, 8, 12)
"""An outlook tells what pegging each of these is worth, for either player."""
EVEN = 16
"""What a point of ordinary worth measures in an outlook's `tilts`."""


@cache
def _tables() -> list[list[int]]:
    """Five tables by two needs: before a deal; then before the show, for the pone and the dealer with each crib.

    Each entry is stored as its difference from the one before, which compresses well.
    """
    data = read_table("bots/tables/win_chances.bin")
    chances = list(accumulate(struct.unpack(f"<{len(data) // 2}h", data)))
    return [chances[start : start + NEEDS**2] for start in range(0, len(chances), NEEDS**2)]


def before_deal(need: int, their_need: int, is_dealer: bool) -> float:
    """The chance to win before the cards are dealt."""
    if is_dealer:
        return _tables()[0][need * NEEDS + their_need] / CERTAIN
    return 1 - before_deal(their_need, need, True)


class Outlook(NamedTuple):
    """What the rest of the pegging means to a player.

    `worth` is what the position is worth if nobody pegs again, and `stake` is about what a point adds to it.
    `tilts` says, for each of `STEPS` pegged by the player and then by the opponent, how much more or less
    than the stake each of those points is worth.
    """

    worth: float
    stake: float
    tilts: tuple[int, ...]
    need: int
    their_need: int


def for_points(points: float) -> Outlook:
    """The outlook of a player who ignores the board, and has `points` coming."""
    return Outlook(points, 1.0, (0,) * 2 * len(STEPS), NEEDS, NEEDS)


def for_game(need: int, their_need: int, is_dealer: bool, hands: Iterable[tuple[int, int]], crib: float) -> Outlook:
    """The outlook of a player who wants only to win.

    `hands` has each score that the hand may make, with the number of starters that make it, and `crib` is the
    crib's mean. The opponent's hand is unknown, and counts before or after as the rules have it.
    """
    scores = list(hands)
    starters = sum([ways for _, ways in scores])
    poor, rich = _tables()[1 + 2 * is_dealer : 3 + 2 * is_dealer]
    richness = (crib - POOR_CRIB) / (RICH_CRIB - POOR_CRIB)

    def chance(mine: int, theirs: int) -> float:
        if mine <= 0 or theirs <= 0:
            return float(mine <= 0)
        low = high = 0
        for points, ways in scores:
            cell = (mine - points) * NEEDS + theirs if mine > points else theirs
            low += ways * poor[cell]
            high += ways * rich[cell]
        return (low + richness * (high - low)) / (starters * CERTAIN)

    now = chance(need, their_need)
    gains = [(chance(need - step, their_need) - now) / step + POINT for step in STEPS]
    losses = [(now - chance(need, their_need - step)) / step + POINT for step in STEPS]
    stake = max(POINT, *[(gain + loss) / 2 for gain, loss in zip(gains[1:], losses[1:], strict=True)])
    tilts = tuple([round(EVEN * worth / stake) - EVEN for worth in gains + losses])
    coming = sum([points * ways for points, ways in scores]) / starters + (crib if is_dealer else -crib)
    return Outlook(now + POINT * coming, stake, tilts, need, their_need)
