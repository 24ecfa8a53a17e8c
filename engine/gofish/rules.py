"""The three sets of rules, and the size of a book."""

from typing import NamedTuple

from engine.cards import ALL_CARDS, RANKS, PlayingCard
from engine.options import choice, flag, number

SEATS = range(2, 7)
OPTIONS = {
    "rules": choice("The rules", "quick", "full", "little"),
    "pairs": flag("Pairs"),
    "first": number("The seat that starts", 0, SEATS[-1] - 1, default=0),
}


class Rules(NamedTuple):
    """The rules of one game: `quick` or else full, with books of four or, for `pairs`, of two."""

    quick: bool = True
    pairs: bool = False

    @property
    def ranks(self) -> range:
        """The ranks in the deck."""
        return RANKS

    @property
    def cards(self) -> list[PlayingCard]:
        """The deck, in the order of a new one."""
        ranks = self.ranks
        return [card for card in ALL_CARDS if card.rank in ranks]

    @property
    def book_size(self) -> int:
        """How many cards make a book."""
        return 2 if self.pairs else 4

    @property
    def book_count(self) -> int:
        """How many books a deck holds."""
        return len(self.cards) // self.book_size

    @property
    def book_word(self) -> str:
        """What the players call a book."""
        return "pair" if self.pairs else "book"

    def hand_size(self, players: int) -> int:
        """How many cards each player is dealt."""
        return 7 if not self.quick and players <= 3 else 5


class LittleRules(Rules):
    """The full rules with pairs, cut down for the youngest."""

    __slots__ = ()

    @property
    def ranks(self) -> range:
        """Ace to six, so that no 6 has to be told from a 9."""
        return RANKS[:6]

    def hand_size(self, players: int) -> int:
        """Few enough for a small hand, and to leave a pond that lasts until everybody has had a turn."""
        return 4 if players <= 3 else 3


def rules_named(name: str, *, pairs: bool) -> Rules:
    """The rules that the options `rules` and `pairs` choose. The little rules always collect pairs."""
    return LittleRules(quick=False, pairs=True) if name == "little" else Rules(name == "quick", pairs)
