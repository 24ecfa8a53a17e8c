"""The chance to win a two-player game, from where the pegs stand.

A player's *need* is the points still wanted for game. Working in needs makes one table serve for 121 and 61.
"""

import struct
from functools import cache
from itertools import accumulate

from engine.cribbage.table_files import read_table

NEEDS = 122
CERTAIN = 32_000
"""What the tables hold for a chance of one."""
POOR_CRIB, RICH_CRIB = 3.0, 9.0
"""The show is tabulated for cribs with these means. The chance with any other lies on the line through them."""

Grid = list[list[int]]
"""A chance out of `CERTAIN`, by a player's need and then the opponent's."""


@cache
def _tables() -> list[Grid]:
    """Five tables: the dealer's before a deal; then before the show, the pone's and the dealer's with each crib.

    Each entry is stored as its difference from the one before, which compresses well.
    """
    data = read_table("bots/tables/win_chances.bin")
    chances = list(accumulate(struct.unpack(f"<{len(data) // 2}h", data)))
    rows = [chances[start : start + NEEDS] for start in range(0, len(chances), NEEDS)]
    return [rows[start : start + NEEDS] for start in range(0, len(rows), NEEDS)]


@cache
def at_deal(is_dealer: bool) -> Grid:
    """The chances before the cards are dealt."""
    if is_dealer:
        return _tables()[0]
    return [[CERTAIN - chance for chance in column] for column in zip(*_tables()[0], strict=True)]


def at_show(is_dealer: bool) -> list[Grid]:
    """The chances with a poor crib and a rich one: the player's own hand is counted, and the opponent's is unknown."""
    return _tables()[1 + 2 * is_dealer : 3 + 2 * is_dealer]


def before_deal(need: int, their_need: int, is_dealer: bool) -> float:
    """The chance to win before the cards are dealt."""
    return at_deal(is_dealer)[need][their_need] / CERTAIN
