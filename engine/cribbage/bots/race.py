"""The chance to win near the end of a game for three or four, taken as a race between sides that score independently.

What a side has still to score is taken to follow a bell curve. The figures are those of steady players.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.scoring import HAND_SIZE

__all__: list[str] = []

DEALS_AHEAD = 4


class Gain(NamedTuple):
    """The mean and the variance of some points that are to come."""

    mean: float
    variance: float


HAND, CRIB, A_CARD = Gain(6.8, 14.0), Gain(4.3, 9.3), Gain(0.75, 1.5)


def _reaches(need: int, mean: float, variance: float) -> float:
    """The chance that so many points make up the need."""
    if not variance:
        return float(mean >= need)
    place = min(max(0.5 + (mean - need + 0.5) / sqrt(28 * variance), 0.0), 1.0)
    return place * place * place * (10 + place * (6 * place - 15))


class Race:
    """The rest of a game as `seat` sees it, with so many cards `held` by each, and its own hand left to the caller."""

    def __init__(self, seat: int, dealer: int, held: Sequence[int], crib: float = CRIB.mean) -> None:
        self._seat, self._players = seat, len(held)
        self._side = [side_of(each, self._players)[0] for each in range(self._players)]
        self._turns = list(self._deal(dealer, held, None, Gain(crib, CRIB.variance)))
        for ahead in range(1, DEALS_AHEAD + 1):
            self._turns += self._deal(dealer + ahead, [HAND_SIZE] * self._players, HAND, CRIB)

    def _deal(
        self, dealer: int, held: Sequence[int], own: Gain | None, crib: Gain
    ) -> Iterator[tuple[int, Gain | None]]:
        """Who scores in a deal, in order."""
        seats = [(dealer + step) % self._players for step in range(1, self._players + 1)]
        yield from ((seat, Gain(held[seat] * A_CARD.mean, held[seat] * A_CARD.variance)) for seat in seats)
        yield from ((seat, own if seat == self._seat else HAND) for seat in seats)
        yield seats[-1], crib

    def chance(self, needs: Sequence[int], hand: int) -> float:
        """The chance that the seat's side is first to make up its need, if its hand in this deal scores `hand`."""
        own = self._side[self._seat]
        if min(needs) <= 0:
            return float(needs[own] <= 0)
        means, variances, short = (dict.fromkeys(self._side, start) for start in (0.0, 0.0, 1.0))
        won, going = 0.0, 1.0
        for seat, gain in self._turns:
            side = self._side[seat]
            means[side] += gain.mean if gain else hand
            variances[side] += gain.variance if gain else 0
            still = min(1 - _reaches(needs[side], means[side], variances[side]), short[side])
            ending = going * (1 - still / short[side])
            won, going, short[side] = won + ending * (side == own), going - ending, still
            if not still:
                break
        return won
