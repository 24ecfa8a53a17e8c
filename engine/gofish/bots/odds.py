"""Where the cards that a seat can't see are likely to be.

Only the four basic operations and `fsum` are used. Their results are the same to the last bit on
every platform, so a bot makes the same move in the browser as anywhere else.
"""

from collections.abc import Sequence
from math import fsum, prod
from operator import mul

from engine.cards import RANKS, Suit
from engine.gofish.bots.memory import Memory
from engine.gofish.view import GoFishView

_FITTING_ROUNDS = 3


class Odds:
    """One seat's estimate of every other hand and of the stock."""

    def __init__(self, view: GoFishView, memory: Memory) -> None:
        self._hands = memory.hands
        self._stock = view.stock
        self.others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
        self._missing = self._count_missing(view)
        hands = [self._hands[seat] for seat in self.others]
        rooms = [*(hand.likely_room() for hand in hands), [1.0] * len(self._missing)]
        *shares, self._in_stock = _fit(rooms, [*(hand.unseen for hand in hands), view.stock], self._missing)
        self._shares = dict(zip(self.others, shares, strict=True))

    def catch(self, target: int, rank: int) -> float:
        """The chance that `target` holds the rank."""
        if self._hands[target].shown[rank]:
            return 1.0
        return 1.0 - prod([1.0 - self._shares[target][rank]] * self._missing[rank])

    def lucky_draw(self, rank: int) -> float:
        """The chance that the top card of the stock is of the rank."""
        return self._in_stock[rank] * self._missing[rank] / self._stock if self._stock else 0.0

    def _count_missing(self, view: GoFishView) -> list[int]:
        """By rank, the cards that are not in our hand, in a book or shown in another hand."""
        ranks = view.rules.ranks
        missing = [0, *(len(Suit) * (rank in ranks) for rank in RANKS)]
        for card in view.hand:
            missing[card.rank] -= 1
        for books in view.books:
            for rank in books:
                missing[rank] -= view.rules.book_size
        for seat in self.others:
            missing = [count - shown for count, shown in zip(missing, self._hands[seat].shown, strict=True)]
        return missing


def _fit(rooms: Sequence[Sequence[float]], sizes: Sequence[int], missing: Sequence[int]) -> list[list[float]]:
    """By pile and rank, the chance that one missing card of the rank lies in the pile.

    This is iterative proportional fitting: scale each pile's room to its number of unseen cards, then
    each rank to its number of missing cards, and repeat.
    """
    pull: Sequence[float] = missing
    for _ in range(_FITTING_ROUNDS):
        scales = [size / (fsum(map(mul, room, pull)) or 1) for room, size in zip(rooms, sizes, strict=True)]
        totals = [fsum(map(mul, column, scales)) or 1 for column in zip(*rooms, strict=True)]
        pull = [count / total for count, total in zip(missing, totals, strict=True)]
    return [
        [space * scale / total for space, total in zip(room, totals, strict=True)]
        for room, scale in zip(rooms, scales, strict=True)
    ]
