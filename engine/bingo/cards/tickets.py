"""90-ball tickets. They come in *strips* of six, which between them hold every number once."""

from engine import chance
from engine.bingo.cards.card import Squares

ROWS, WIDTH, STRIP = 3, 9, 6
COLUMNS = (range(1, 10), *(range(first, first + 10) for first in range(10, 80, 10)), range(80, 91))


def random_strip(source: chance.RandomSource) -> list[Squares]:
    """Six tickets, each with five numbers a row and one to three a column, ascending."""
    piles = [chance.shuffled(column, source) for column in COLUMNS]
    return [
        _laid_out(
            [sorted(pile.pop() for _ in range(height)) for pile, height in zip(piles, heights, strict=True)], source
        )
        for heights in _column_heights(source)
    ]


def _column_heights(source: chance.RandomSource) -> list[list[int]]:
    """How many numbers each ticket takes from each column: one, and a share of those left over."""
    spare = [place for place, column in enumerate(COLUMNS) for _ in column[STRIP:]]
    while True:  # About every second deal leaves no column too tall.
        dealt = chance.shuffled(spare, source)
        heights = [[1 + dealt[ticket::STRIP].count(place) for place in range(WIDTH)] for ticket in range(STRIP)]
        if max(map(max, heights)) <= ROWS:
            return heights


def _laid_out(columns: list[list[int]], source: chance.RandomSource) -> Squares:
    """Put each column's numbers in the emptiest rows, which always ends with five in each."""
    squares: list[int | None] = [None] * (ROWS * WIDTH)
    filled = [0] * ROWS
    for place in chance.shuffled(range(WIDTH), source):
        emptiest = sorted(chance.shuffled(range(ROWS), source), key=filled.__getitem__)
        for row, number in zip(sorted(emptiest[: len(columns[place])]), columns[place], strict=True):
            squares[row * WIDTH + place] = number
            filled[row] += 1
    return tuple(squares)
