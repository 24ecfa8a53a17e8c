"""The two sets of rules, and the size of a book."""

from typing import NamedTuple

from engine.cards import ALL_CARDS
from engine.options import choice, flag, number

__all__ = ["Rules"]

SEATS = range(2, 7)
OPTIONS = {
    "rules": choice("The rules", "quick", "full"),
    "pairs": flag("Pairs"),
    "first": number("The seat that starts", 0, SEATS[-1] - 1, default=0),
}


class Rules(NamedTuple):
    """The rules of one game: `quick` or else full, with books of four or, for `pairs`, of two."""

    quick: bool = True
    pairs: bool = False

    @property
    def book_size(self) -> int:
        """How many cards make a book."""
        return 2 if self.pairs else 4

    @property
    def book_count(self) -> int:
        """How many books a deck holds."""
        return len(ALL_CARDS) // self.book_size

    @property
    def book_word(self) -> str:
        """What the players call a book."""
        return "pair" if self.pairs else "book"

    def hand_size(self, players: int) -> int:
        """How many cards each player is dealt."""
        return 7 if not self.quick and players <= 3 else 5
