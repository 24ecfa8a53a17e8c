"""A hand with its starter, and the fast way to score it.

Fifteens, pairs and runs depend on ranks alone, and five ranks come in only 6,188 ways. A table
holds what `show_scores` gives for each, which leaves flushes and nobs to be added.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from engine.cards import ALL_CARDS, JACK, RANKS, Hand, PlayingCard
from engine.cribbage.scoring import HAND_SIZE, Score, show_scores, total
from engine.cribbage.table_files import read_table

RANK_KEY = {rank: 5**place for place, rank in enumerate(RANKS)}
"""A digit in base five for each rank, so that the sum over five cards names their ranks in any order."""

# By a card's index:
_KEY = [RANK_KEY[card.rank] for card in ALL_CARDS]
_SUIT = [card.suit for card in ALL_CARDS]
_NOBS = [PlayingCard.of(JACK, card.suit).index for card in ALL_CARDS]


@cache
def rank_points() -> dict[int, int]:
    """The points for fifteens, pairs and runs, by the sum of five cards' `RANK_KEY`."""
    keys = map(sum, combinations_with_replacement(RANK_KEY.values(), HAND_SIZE + 1))
    return dict(zip(keys, read_table("tables/ranks.bin"), strict=True))


def require_different(cards: Sequence[PlayingCard]) -> None:
    """Raise `ValueError` if a card is there twice."""
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise ValueError(f"The {card.name} is there twice.")


class CribbageHand(Hand):
    """A hand or a crib, with the starter that it is counted with. A card given twice is a `ValueError`."""

    _indexes: tuple[int, int, int, int, int] | None
    """The cards of a full hand and then the starter, ready for the tables."""

    def __init__(self, starter: PlayingCard, cards: Iterable[PlayingCard] = (), is_crib: bool = False) -> None:
        # `Hand.__init__` makes a call for each card, which would cost more than scoring them.
        self._starter = starter
        self._cards = held = [*cards]
        self.is_crib = is_crib
        if len(held) == HAND_SIZE:
            first, second, third, fourth = held
            a, b, c, d, cut = self._indexes = first.index, second.index, third.index, fourth.index, starter.index
            if a != b != c != d != cut != a != c != cut != b != d != a:  # All ten pairs: a set would be slower.
                return
        self._indexes = None
        require_different([starter, *held])

    @property
    def starter(self) -> PlayingCard:
        """The card that was cut."""
        return self._starter

    def add(self, card: PlayingCard) -> None:
        """Put a card at the end of the hand."""
        require_different([self._starter, *self._cards, card])
        self._indexes = None
        super().add(card)

    def remove(self, index: int) -> PlayingCard:
        """Take out the card at `index`, counted from 0, and return it."""
        self._indexes = None
        return super().remove(index)

    def breakdown(self) -> list[Score]:
        """Each score with its cards, in the order in which they are called."""
        return show_scores(self._cards, self._starter, self.is_crib)

    def tally(self) -> int:
        """What the hand scores in the show."""
        if self._indexes is None:
            if len(self._cards) == HAND_SIZE:
                return CribbageHand(self._starter, self._cards, self.is_crib).tally()
            return total(self.breakdown())
        a, b, c, d, starter = self._indexes
        points = rank_points()[_KEY[a] + _KEY[b] + _KEY[c] + _KEY[d] + _KEY[starter]]
        if _SUIT[a] is _SUIT[b] is _SUIT[c] is _SUIT[d]:
            points += 5 if _SUIT[a] is _SUIT[starter] else 0 if self.is_crib else 4
        return points + 1 if _NOBS[starter] in (a, b, c, d) else points

    def __str__(self) -> str:
        return f"[{self._starter} | {', '.join(map(str, self._cards))}]"
