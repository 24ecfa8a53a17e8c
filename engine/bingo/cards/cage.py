"""The balls, and the cage that they are drawn from."""

from collections.abc import Iterator
from functools import cache

from engine import chance

LETTERS = "BINGO"
COLUMNS = tuple(range(first, first + 15) for first in range(1, 76, 15))
"""The numbers that belong under each letter."""


def letter_of(number: int) -> str:
    """The letter over a number from 1 to 75."""
    return LETTERS[(number - 1) // 15]


class BingoBall:
    """A numbered ball. Balls with the same number are equal."""

    __slots__ = ("_number",)

    def __init__(self, number: int) -> None:
        self._number = number

    @property
    def number(self) -> int:
        """What is written on the ball."""
        return self._number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BingoBall) and other._number == self._number

    def __hash__(self) -> int:
        return self._number

    def __str__(self) -> str:
        return str(self._number)

    def __repr__(self) -> str:
        return f"BingoBall({self._number})"


@cache
def _full_set(size: int) -> tuple[BingoBall, ...]:
    return tuple(BingoBall(number) for number in range(1, size + 1))


class BingoCage:
    """Balls numbered from 1 to `size`, which come out in random order."""

    def __init__(self, source: chance.RandomSource | None = None, size: int = 75) -> None:
        self._source = source or chance.fresh()
        self._size = size
        self.reset()

    def reset(self) -> None:
        """Put every ball back and mix them."""
        self._balls = chance.shuffled(_full_set(self._size), self._source)

    def draw(self) -> BingoBall | None:
        """Take out a ball; None when the cage is empty."""
        return self._balls.pop(0) if self._balls else None

    def __len__(self) -> int:
        return len(self._balls)

    def __iter__(self) -> Iterator[BingoBall]:
        return iter(self._balls)

    def __repr__(self) -> str:
        return f"<BingoCage of {len(self)}>"
