"""The chance to win from every pair of needs, worked out backwards from how a great many deals scored."""

from typing import NamedTuple

import numpy as np

from engine.cribbage.bots.win_chances import CERTAIN, NEEDS, POOR_CRIB, RICH_CRIB
from tools.train.cribbage.arrays import Array

PONE, DEALER = 0, 1


class Record(NamedTuple):
    """How deals scored. `points` runs by deal, by moment, and by pone or dealer.

    The moments are his heels, the eight plays, the pone's hand, the dealer's hand and the crib.
    `crib_means` is what each player could expect of the crib, from their own throw. The rest are cards.
    """

    points: Array
    crib_means: Array
    kept: Array
    thrown: Array
    starter: Array


def _shares(*indexes: Array) -> Array:
    """How often each combination of the indexes occurs, over the number of deals."""
    counts = np.zeros((NEEDS,) * len(indexes))
    np.add.at(counts, tuple(index.ravel() for index in indexes), 1)
    return counts / len(indexes[0])


def before_deal(record: Record) -> Array:
    """The dealer's chance, by the dealer's need and the pone's."""
    so_far = record.points.cumsum(axis=1)
    pone, dealer = so_far[..., PONE], so_far[..., DEALER]
    # At each moment the dealer passes some holes, while the pone stands still.
    passes = (_shares(dealer - record.points[..., DEALER] + 1, pone + 1) - _shares(dealer + 1, pone + 1)).cumsum(axis=0)
    chance: Array = passes.cumsum(axis=1)  # So far, the chance of going out first in this very deal.
    totals = _shares(dealer[:, -1], pone[:, -1])
    for both in range(2, 2 * NEEDS):
        for need in range(max(1, both - NEEDS + 1), min(both, NEEDS)):
            theirs = both - need
            chance[need, theirs] += np.sum(totals[:need, :theirs] * (1 - chance[theirs:0:-1, need:0:-1].T))
    chance[0] = 1
    return chance


def _after_scoring(chance: Array, shares: Array, axis: int) -> Array:
    """A table of chances, taken back to before one player scores points that occur in these `shares`."""
    needs = np.arange(NEEDS)
    return sum(
        (share * chance.take(np.maximum(needs - points, 0), axis) for points, share in enumerate(shares) if share),
        np.zeros_like(chance),
    )


def _crib_shares(record: Record, player: int, mean: float) -> Array:
    """How often the crib makes each score when the player expects `mean` of it, by a straight-line fit."""
    expected = record.crib_means[:, player].astype(float)
    weights = 1 + (mean - expected.mean()) * (expected - expected.mean()) / expected.var()
    return np.bincount(record.points[:, -1, DEALER], weights) / len(weights)


def before_crib(next_deal: Array, player: int, crib: Array) -> Array:
    """A player's chance, by their need and the opponent's once both hands are counted. `crib` is each score's share."""
    if player == PONE:
        chance = next_deal.copy()
        chance[1:, 0] = 0
        return _after_scoring(chance, crib, 1)
    chance = 1 - next_deal.T
    chance[0, 1:] = 1
    chance[:, 0] = 0
    return _after_scoring(chance, crib, 0)


def before_show(record: Record, next_deal: Array, player: int, crib_mean: float) -> Array:
    """A player's chance, by their need once their hand is counted and the opponent's need before the show."""
    their_hand = record.points[:, -2, DEALER] if player == PONE else record.points[:, -3, PONE]
    chance = before_crib(next_deal, player, _crib_shares(record, player, crib_mean))
    return _after_scoring(chance, _shares(their_hand), 1)


def derive(record: Record) -> Array:
    """The five tables that `engine.cribbage.bots.win_chances` reads, as whole numbers."""
    deal = before_deal(record)
    shows = [before_show(record, deal, player, mean) for player in (PONE, DEALER) for mean in (POOR_CRIB, RICH_CRIB)]
    tables: Array = np.rint(np.clip([deal, *shows], 0, 1) * CERTAIN).astype(int)
    return tables


def to_bytes(tables: Array) -> bytes:
    """The tables as the engine reads them."""
    return np.diff(tables.ravel(), prepend=0).astype("<i2").tobytes()
