"""How soon a pattern is won: exactly for one card, and as an estimate for a room."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from engine.bingo.cards.varieties import Ninety, Variety
from engine.bingo.winning.patterns import Pattern, needed_balls
from engine.bingo.winning.shapes import Shape

_PLACE = 32  # Bits enough for any count of subsets of a card's squares.
_WON = -1


class Forecast(NamedTuple):
    """The calls until the first winner: their mean, and the range that holds eight games in ten."""

    mean: float
    early: int
    late: int


@lru_cache(maxsize=32)
def chances(variety: Variety, pattern: Pattern, skip: bool = False) -> tuple[float, ...]:
    """The chance that one card has won within 0, 1, 2, ... calls. `skip` leaves out unused columns."""
    balls = len(needed_balls(variety, pattern) if skip else variety.balls)
    # Every ticket has five numbers a row, and where its blanks are changes nothing.
    blank = {row * variety.width + column for row in range(3) for column in range(4)}
    shapes = [shape - (blank if isinstance(variety, Ninety) else variety.free) for shape in pattern.shapes]
    wins = _winning_subsets(shapes)
    elsewhere = balls - (len(wins) - 1)
    misses = [comb(elsewhere, count) for count in range(balls + 1)]
    return tuple(
        sum(ways * misses[calls - hits] for hits, ways in enumerate(wins[: calls + 1])) / comb(balls, calls)
        for calls in range(balls + 1)
    )


def mean_calls(variety: Variety, pattern: Pattern, skip: bool = False) -> float:
    """The mean number of calls that one card needs."""
    return forecast(variety, pattern, 1, skip).mean


def forecast(variety: Variety, pattern: Pattern, cards: int, skip: bool = False) -> Forecast:
    """How long a game with this many cards is likely to be. It treats the cards as independent."""
    no_winner = [(1 - won) ** cards for won in chances(variety, pattern, skip)]
    return Forecast(sum(no_winner), sum(left > 0.9 for left in no_winner), sum(left > 0.1 for left in no_winner))


def _winning_subsets(shapes: Sequence[Shape]) -> list[int]:
    """For each size, how many subsets of the shapes' squares hold a whole shape.

    The squares are decided one by one. Subsets that leave the same shapes possible are counted
    together, and their counts by size are the digits of one integer, so marking a square is a shift.
    """
    squares = sorted(frozenset().union(*shapes))
    counts = {(1 << len(shapes)) - 1: 1}
    for square in squares:
        needing = sum(1 << index for index, shape in enumerate(shapes) if square in shape)
        finishing = sum(1 << index for index, shape in enumerate(shapes) if square == max(shape))
        after: dict[int, int] = defaultdict(int)
        for possible, count in counts.items():
            after[_WON if possible == _WON or possible & finishing else possible] += count << _PLACE
            after[_WON if possible == _WON else possible & ~needing] += count
        counts = after
    return [counts[_WON] >> _PLACE * size & (1 << _PLACE) - 1 for size in range(len(squares) + 1)]
