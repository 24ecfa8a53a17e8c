"""Cribbage hands in bulk, as NumPy arrays.

A card is a number from 0 to 51. Its rank, here counted from 0, is `card // 4`, and its suit is `card % 4`.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cribbage.hand import RANK_KEY, rank_points

Array = NDArray[Any]

JACK = 10
VALUE = np.minimum(np.arange(13) + 1, 10)


def shuffled_decks(count: int, dice: np.random.Generator) -> Array:
    """`count` decks, one a row."""
    return dice.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1)


def rank_index(ranks: Array) -> Array:
    """One number for the ranks along the last axis: its digits in base 13."""
    index = np.zeros(ranks.shape[:-1], np.int32)
    for place in range(ranks.shape[-1]):
        index = index * 13 + ranks[..., place]
    return index


def rank_counts(ranks: Array) -> Array:
    """How many of each rank lie along the last axis."""
    counts = np.zeros((*ranks.shape[:-1], 13), np.int8)
    for place in range(ranks.shape[-1]):
        counts += np.eye(13, dtype=np.int8).take(ranks[..., place], 0)
    return counts


@cache
def points_by_ranks() -> Array:
    """Fifteens, pairs and runs, by the `rank_index` of four cards and then the starter's rank."""
    keys = np.array(list(RANK_KEY.values()))[np.indices((13,) * 5)].sum(axis=0)
    points = rank_points()
    return np.array([points[key] for key in keys.ravel().tolist()], np.int8).reshape(-1, 13)


def show_points(hands: Array, starters: Array, is_crib: bool = False) -> Array:
    """The score of each hand of four with its starter."""
    suits, starter_suit = hands % 4, starters % 4
    flush = (suits == suits[:, :1]).all(axis=1) * np.where(suits[:, 0] == starter_suit, 5, 0 if is_crib else 4)
    nobs = (hands == (JACK * 4 + starter_suit)[:, None]).any(axis=1)
    points: Array = points_by_ranks()[rank_index(hands // 4), starters // 4] + flush + nobs
    return points


class Choices:
    """Every throw from each of many dealt hands. The arrays run by hand, then by throw."""

    def __init__(self, dealt: Array) -> None:
        dealt = np.sort(dealt, axis=1)
        places = range(dealt.shape[1])
        keeps = list(combinations(places, 4))
        self.kept = dealt[:, keeps]
        self.thrown = dealt[:, [[place for place in places if place not in keep] for keep in keeps]]
        self.kept_index = rank_index(self.kept // 4)
        self.thrown_index = rank_index(self.thrown // 4)
        self.mean = self._mean_hand(dealt)

    def _mean_hand(self, dealt: Array) -> Array:
        starters = 52 - dealt.shape[1]
        ranks_left = (4 - rank_counts(dealt // 4)).astype(np.float32)
        by_rank = np.einsum("htr,hr->ht", points_by_ranks()[self.kept_index], ranks_left)
        suits_left = 13 - np.eye(4, dtype=np.int8)[dealt % 4].sum(axis=1, dtype=np.int8)
        suits = self.kept % 4
        matching = suits_left[np.arange(len(dealt))[:, None, None], suits]
        flush = (suits == suits[..., :1]).all(axis=2) * (4.0 * starters + matching[..., 0])
        nobs = (matching * (self.kept // 4 == JACK)).sum(axis=2)
        mean: Array = ((by_rank + flush + nobs) / starters).astype(np.float32)
        return mean

    def best(self, worth: Array) -> tuple[Array, Array]:
        """The cards kept and the cards thrown by the throw of greatest `worth`."""
        hands, choice = np.arange(len(worth)), worth.argmax(axis=1)
        return self.kept[hands, choice], self.thrown[hands, choice]
