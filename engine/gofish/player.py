"""A Go Fish player: a name, a hand and the books laid down."""

from collections.abc import Iterable

from engine.cards import Hand, PlayingCard


class GoFishHand(Hand):
    """A hand that keeps itself in order, so that the cards of a rank lie together."""

    def add(self, card: PlayingCard) -> None:
        """Put a card in its place."""
        super().add(card)
        self._cards.sort()

    def ranks(self) -> list[int]:
        """The ranks held, each once, lowest first."""
        return list(dict.fromkeys(card.rank for card in self))

    def of_rank(self, rank: int) -> tuple[PlayingCard, ...]:
        """The cards held of one rank."""
        return tuple(card for card in self if card.rank == rank)

    def take(self, cards: tuple[PlayingCard, ...]) -> tuple[PlayingCard, ...]:
        """Take these cards out of the hand, and return them."""
        for card in cards:
            self._cards.remove(card)
        return cards


class Player:
    """One player. `books` holds the cards of each book, in the order laid down."""

    def __init__(self, name: str, cards: Iterable[PlayingCard] = ()) -> None:
        self.name = name
        self.hand = GoFishHand(cards)
        self.books: list[tuple[PlayingCard, ...]] = []

    def add_card(self, card: PlayingCard) -> None:
        """Take a card into the hand."""
        self.hand.add(card)

    def hand_over(self, rank: int) -> tuple[PlayingCard, ...]:
        """Give up every card of `rank`, which may be none."""
        return self.hand.take(self.hand.of_rank(rank))

    def lay_down_books(self, size: int = 4) -> list[tuple[PlayingCard, ...]]:
        """Move every `size` cards of a rank from the hand to the books, and return the new books."""
        laid = []
        ranks = [card.rank for card in self.hand]
        for rank in self.hand.ranks():
            for _ in range(ranks.count(rank) // size):
                laid.append(self.hand.take(self.hand.of_rank(rank)[:size]))
        self.books += laid
        return laid

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Player {self.name} holding {self.hand}>"
