"""The 75-ball card. Its *squares* are counted from 0, row by row, so the free centre is square 12."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from engine import chance
from engine.bingo.cage import COLUMNS, LETTERS

__all__ = ["BingoCard", "BingoNumber"]

SIZE = 5
CENTRE = 12
MARK = "XX"

Line = tuple[int, ...]


def lines_of(size: int) -> tuple[Line, ...]:
    """The squares of each row, column and diagonal of a square card."""
    squares = tuple(range(size * size))
    rows = [squares[start : start + size] for start in squares[::size]]
    columns = [squares[start::size] for start in range(size)]
    return (*rows, *columns, squares[:: size + 1], squares[size - 1 : -1 : size - 1])


LINES = lines_of(SIZE)


def random_squares(source: chance.RandomSource) -> tuple[int | None, ...]:
    """The numbers of a new card, row by row, with None in the centre."""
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


class BingoCard:
    """Five columns of five numbers under B I N G O, around a free centre."""

    def __init__(self, source: chance.RandomSource | None = None) -> None:
        self.squares = random_squares(source or chance.fresh())
        self._numbers = {number: BingoNumber(number) for number in self.squares if number}

    @property
    def rows(self) -> list[list[BingoNumber | None]]:
        """The numbers, row by row, with None in the centre."""
        cells = [self._numbers[number] if number else None for number in self.squares]
        return [cells[start : start + SIZE] for start in range(0, len(cells), SIZE)]

    def mark(self, number: int) -> bool:
        """Mark `number`, and say whether the card has it."""
        if number not in self._numbers:
            return False
        self._numbers[number].mark()
        return True

    def marked_squares(self) -> frozenset[int]:
        """The squares that are covered, the centre among them."""
        numbers = self._numbers
        return frozenset([square for square, n in enumerate(self.squares) if not n or numbers[n]._marked])

    def winning_lines(self) -> tuple[Line, ...]:
        """The squares of each line that is complete."""
        return tuple(filter(self.marked_squares().issuperset, LINES))

    def is_bingo(self) -> bool:
        """Whether any row, column or diagonal is complete."""
        return bool(self.winning_lines())

    def side_by_side(self) -> str:
        """The marked card beside its unmarked twin, so that a win can be checked."""
        return beside([str(self), self._boxed(BingoNumber.number_text)])

    def __str__(self) -> str:
        return self._boxed(str)

    def __repr__(self) -> str:
        return f"<BingoCard with {len(self.marked_squares()) - 1} marked>"

    def _boxed(self, write: Callable[[BingoNumber], str]) -> str:
        return boxed([write(cell) if cell else MARK for cell in row] for row in self.rows)


def boxed(rows: Iterable[Iterable[str]]) -> str:
    """A text card from its rows of two-character cells."""
    rule = "+----" * SIZE + "+"
    heading = [f"{letter:>2}" for letter in LETTERS]
    return "\n".join([rule, *(f"| {' | '.join(row)} |\n{rule}" for row in (heading, *rows))])


def beside(blocks: Iterable[str]) -> str:
    """Text cards next to each other."""
    return "\n".join(
        "   ".join(parts) for parts in zip_longest(*(block.splitlines() for block in blocks), fillvalue="")
    )
