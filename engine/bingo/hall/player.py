"""Somebody in the hall, with their money and their cards."""

from collections.abc import Iterable

from engine.bingo.cards.cage import BingoBall
from engine.bingo.cards.card import BingoCard, beside
from engine.bingo.hall.money import DOLLAR, in_dollars, read_cents


class BingoPlayer:
    """A player. `cents` is their money and `cards` are the cards that they hold."""

    def __init__(self, first: str, last: str = "", dollars: float | str = 50) -> None:
        self.first = first
        self.last = last
        self.cents = read_cents(dollars)
        self.cards: list[BingoCard] = []

    @property
    def full_name(self) -> str:
        """Both names."""
        return f"{self.first} {self.last}".strip()

    @property
    def full_info(self) -> str:
        """The name and the money: `First Last ($50.00)`."""
        return f"{self.full_name} ({in_dollars(self.cents)})"

    def add(self, dollars: float) -> None:
        """Give the player money."""
        self.cents += read_cents(dollars)

    def remove(self, dollars: int) -> int:
        """Take that many dollars, or all the whole dollars that there are, and say how many."""
        if dollars < 0 or dollars % 1:
            raise ValueError(f"Only a whole number of dollars can be taken, not {dollars}.")
        taken = min(int(dollars), self.cents // DOLLAR)
        self.cents -= taken * DOLLAR
        return taken

    def add_cards(self, cards: Iterable[BingoCard]) -> None:
        """Hand the player more cards."""
        self.cards.extend(cards)

    def mark(self, number: int | BingoBall) -> list[BingoCard]:
        """Mark `number` on every card, and return the cards that have it."""
        return [card for card in self.cards if card.mark(number)]

    def winning_cards(self) -> list[BingoCard]:
        """The cards with a complete line."""
        return [card for card in self.cards if card.is_bingo()]

    def is_bingo(self) -> bool:
        """Whether any card has a complete line."""
        return bool(self.winning_cards())

    def discard_cards(self) -> None:
        """Throw away every card."""
        self.cards = []

    def __str__(self) -> str:
        return f"{self.full_info}\n{beside(map(str, self.cards))}".rstrip()

    def __repr__(self) -> str:
        return f"<BingoPlayer {self.full_info}>"
