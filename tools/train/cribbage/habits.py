"""What good players keep, throw and peg, and what that tells of a hand or a crib that is partly hidden."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from tools.train.cribbage.arrays import Array, points_by_ranks, rank_counts, rank_index
from tools.train.cribbage.cribs import all_ranks, liking, ways
from tools.train.cribbage.win_chances import Record

SCORES = 30
MOST_PEGGED = 12

_KEEPS = np.array(list(combinations_with_replacement(range(13), 4)))
_DIGITS = 5 ** np.arange(13)


@cache
def _parts() -> Array:
    """Every set of up to four ranks, as its counts in base 5, in order."""
    sets = (ranks for size in range(5) for ranks in combinations_with_replacement(range(13), size))
    return np.sort([_DIGITS[list(ranks)].sum() for ranks in sets])


def part_index(counts: Array) -> Array:
    """One number for each set of up to four ranks."""
    return np.searchsorted(_parts(), counts @ _DIGITS)


def keep_shares(record: Record, player: int) -> Array:
    """How often each set of four ranks is kept, in the order of `combinations_with_replacement`."""
    times = np.bincount(rank_index(np.sort(record.kept[:, player] // 4)), minlength=13**4)[rank_index(_KEEPS)] + 0.2
    shares: Array = times / times.sum()
    return shares


def hands_by_part(record: Record, player: int) -> Array:
    """The share of each score of a player's hand, by the `part_index` of the cards played and the starter's rank."""
    shares = np.zeros((len(_parts()), 13, SCORES), np.float32)
    weights = keep_shares(record, player)[:, None] * (4.001 - rank_counts(_KEEPS))
    points = points_by_ranks()[rank_index(_KEEPS)] * (rank_counts(_KEEPS) < 4)
    for size in range(5):
        for places in combinations(range(4), size):
            part = part_index(rank_counts(_KEEPS[:, list(places)]))
            np.add.at(shares, (part[:, None], np.arange(13), points), weights)
    by_part: Array = shares / shares.sum(axis=2, keepdims=True)
    return by_part


def cribs_by_starter(record: Record, player: int) -> Array:
    """The mean crib, by the `rank_index` of the player's throw and the starter's rank."""
    liked, known = liking(record.thrown[:, 1 - player]), all_ranks(3)
    weights = np.array([liked * ways(all_ranks(2), gone) for gone in rank_counts(known)]).reshape(169, 13, 169)
    points = points_by_ranks().reshape(169, 169, 13).transpose(0, 2, 1)
    return np.average(points, axis=2, weights=weights)


def pegging_shares(record: Record, player: int) -> Array:
    """How often a deal's pegging, with his heels, brings the player and the opponent each number of points."""
    pegged = np.minimum(record.points[:, :-3].sum(axis=1), MOST_PEGGED)
    shares = np.zeros((MOST_PEGGED + 1,) * 2)
    np.add.at(shares, (pegged[:, player], pegged[:, 1 - player]), 1 / len(pegged))
    return shares
