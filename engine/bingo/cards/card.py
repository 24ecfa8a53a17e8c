"""Cards, and the numbers on them.

A card's *squares* are counted from 0, row by row, so the centre of a 75-ball card is square 12.
Each holds a ball's number, or None where it is free or blank.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import zip_longest

from engine import chance
from engine.bingo.cards.cage import COLUMNS, LETTERS, BingoBall

SIZE = 5
CENTRE = 12
MARK = "XX"

Line = tuple[int, ...]
Squares = tuple[int | None, ...]


@cache
def lines_of(height: int, width: int) -> tuple[Line, ...]:
    """The squares of each line: the rows, and on a square card also the columns and then the diagonals."""
    squares = tuple(range(height * width))
    rows = tuple(squares[start : start + width] for start in squares[::width])
    if height != width:
        return rows
    return (*rows, *zip(*rows, strict=True), squares[:: width + 1], squares[width - 1 : -1 : width - 1])


def random_squares(source: chance.RandomSource) -> Squares:
    """The numbers of a new 75-ball card, row by row, with None in the centre."""
    columns = [chance.sample(column, SIZE, source) for column in COLUMNS]
    squares: list[int | None] = [number for row in zip(*columns, strict=True) for number in row]
    squares[CENTRE] = None
    return tuple(squares)


class BingoNumber:
    """A number on a card. Once marked, it stays marked."""

    __slots__ = ("_marked", "number")

    def __init__(self, number: int) -> None:
        self.number = number
        self._marked = False

    @property
    def marked(self) -> bool:
        """Whether the number has been called."""
        return self._marked

    def mark(self) -> None:
        """Cross the number off."""
        self._marked = True

    def number_text(self) -> str:
        """The number, two characters wide, whether it is marked or not."""
        return f"{self.number:2}"

    def __str__(self) -> str:
        return MARK if self._marked else self.number_text()

    def __repr__(self) -> str:
        return f"<BingoNumber {self.number}{', marked' if self._marked else ''}>"


class Card:
    """Any bingo card. On a word card, the number `n` stands for `answers[n - 1]`."""

    heading = ""

    def __init__(self, squares: Squares, width: int, answers: Sequence[str] = ()) -> None:
        self.squares = squares
        self.width = width
        self.answers = answers
        self._numbers = {number: BingoNumber(number) for number in squares if number}
        self._lines = lines_of(len(squares) // width, width)

    @property
    def rows(self) -> list[list[BingoNumber | None]]:
        """The numbers, row by row, with None where a square is free or blank."""
        cells = [self._numbers[number] if number else None for number in self.squares]
        return [cells[start : start + self.width] for start in range(0, len(cells), self.width)]

    def mark(self, number: int | BingoBall) -> bool:
        """Mark a number or a ball's number, and say whether the card has it."""
        if isinstance(number, BingoBall):
            number = number.number
        if number not in self._numbers:
            return False
        self._numbers[number].mark()
        return True

    def marked_squares(self) -> frozenset[int]:
        """The squares that are covered, free and blank ones among them."""
        numbers = self._numbers
        return frozenset([square for square, n in enumerate(self.squares) if not n or numbers[n]._marked])

    def winning_lines(self) -> tuple[Line, ...]:
        """The squares of each line that is complete."""
        return tuple(filter(self.marked_squares().issuperset, self._lines))

    def is_bingo(self) -> bool:
        """Whether any line is complete."""
        return any(map(self.marked_squares().issuperset, self._lines))

    def side_by_side(self) -> str:
        """The marked card beside its unmarked twin, so that a win can be checked."""
        return beside([str(self), self._boxed(self._label)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and (other.squares, other.answers) == (self.squares, self.answers)

    def __hash__(self) -> int:
        return hash(self.squares)

    def __str__(self) -> str:
        return self._boxed(lambda cell: MARK if cell.marked else self._label(cell))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {' '.join(str(number or '-') for number in self.squares)}>"

    def _label(self, cell: BingoNumber) -> str:
        return self.answers[cell.number - 1] if self.answers else cell.number_text()

    def _boxed(self, write: Callable[[BingoNumber], str]) -> str:
        empty = MARK if len(self.squares) == self.width**2 else ""
        return boxed(([write(cell) if cell else empty for cell in row] for row in self.rows), self.heading)


class BingoCard(Card):
    """Five columns of five numbers under B I N G O, around a free centre. It is random unless given its squares."""

    heading = LETTERS

    def __init__(self, source: chance.RandomSource | None = None, *, squares: Squares = ()) -> None:
        super().__init__(squares or random_squares(source or chance.fresh()), SIZE)


def boxed(rows: Iterable[Sequence[str]], heading: str = LETTERS) -> str:
    """A text card from its rows of cells."""
    table = [list(heading), *rows] if heading else list(rows)
    width = max(len(cell) for row in table for cell in row)
    rule = f"+{'-' * (width + 2)}" * len(table[0]) + "+"
    return "\n".join([rule, *(f"| {' | '.join(cell.rjust(width) for cell in row)} |\n{rule}" for row in table)])


def beside(blocks: Iterable[str]) -> str:
    """Text cards next to each other."""
    lines = zip_longest(*(block.splitlines() for block in blocks), fillvalue="")
    return "\n".join("   ".join(parts) for parts in lines)
