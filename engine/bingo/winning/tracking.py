"""Following every card of a set at once.

A *crowd* is a set of cards kept as the bits of one integer, so that a single `&` asks a question
of all 2,000. The cost of a call then hardly depends on how many cards are in play.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.bingo.cards.sets import CardSet
from engine.bingo.winning.patterns import Pattern


class Standing(NamedTuple):
    """The numbers of the cards that have won, and of those that need one more ball."""

    winners: tuple[int, ...]
    one_away: tuple[int, ...]


class Tracker:
    """An index of a set's cards: for each ball, the crowd that has it in each square."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self._holders: dict[int | None, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for number in range(1, len(cards) + 1):
            bit = 1 << number
            for square, ball in enumerate(cards.squares(number)):
                self._holders[ball][square] |= bit

    def standing(self, pattern: Pattern, calls: Iterable[int]) -> Standing:
        """Who has won and who is one away after these calls."""
        covered: dict[int, int] = defaultdict(int)
        for ball in (None, *calls):
            for square, crowd in self._holders[ball].items():
                covered[square] |= crowd
        everyone = (2 << len(self.cards)) - 2
        winners = close = 0
        for shape in pattern.shapes:
            lack_none = lack_one_at_most = everyone
            for square in shape:
                lack_one_at_most = lack_one_at_most & covered[square] | lack_none
                lack_none &= covered[square]
            winners |= lack_none
            close |= lack_one_at_most
        return Standing(_numbers_in(winners), _numbers_in(close & ~winners))


def _numbers_in(crowd: int) -> tuple[int, ...]:
    return tuple(number for number, bit in enumerate(reversed(f"{crowd:b}")) if bit == "1")
