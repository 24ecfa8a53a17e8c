"""The chance to win from every pair of needs, worked out backwards from how a great many deals scored."""

from typing import NamedTuple

import numpy as np

from engine.cribbage.bots.win_chances import CERTAIN, EVEN, NEEDS, POINT, POOR_CRIB, RICH_CRIB, STEPS
from tools.train.cribbage.arrays import Array

PONE, DEALER = 0, 1


class Record(NamedTuple):
    """How deals scored. `points` runs by deal, by moment, and by pone or dealer.

    The moments are his heels, the eight plays, the pone's hand, the dealer's hand and the crib.
    `crib_means` is what each player could expect of the crib, from their own throw.
    """

    points: Array
    crib_means: Array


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


def before_show(record: Record, next_deal: Array, player: int, crib_mean: float) -> Array:
    """A player's chance, by their need once their hand is counted and the opponent's need before the show."""
    crib = _crib_shares(record, player, crib_mean)
    if player == PONE:
        chance = next_deal.copy()
        chance[1:, 0] = 0
        chance = _after_scoring(_after_scoring(chance, crib, 1), _shares(record.points[:, -2, DEALER]), 1)
    else:
        chance = 1 - next_deal.T
        chance[0, 1:] = 1
        chance[:, 0] = 0
        chance = _after_scoring(_after_scoring(chance, crib, 0), _shares(record.points[:, -3, PONE]), 1)
    return chance


def derive(record: Record) -> Array:
    """The five tables that `engine.cribbage.bots.win_chances` reads, as whole numbers."""
    deal = before_deal(record)
    shows = [before_show(record, deal, player, mean) for player in (PONE, DEALER) for mean in (POOR_CRIB, RICH_CRIB)]
    tables: Array = np.rint(np.clip([deal, *shows], 0, 1) * CERTAIN).astype(int)
    return tables


def to_bytes(tables: Array) -> bytes:
    """The tables as the engine reads them."""
    return np.diff(tables.ravel(), prepend=0).astype("<i2").tobytes()


class Outlooks(NamedTuple):
    """Many of `engine.cribbage.bots.win_chances.Outlook`, field by field. `worth` includes a little for the lead."""

    worth: Array
    stake: Array
    tilts: Array
    need: Array
    their_need: Array


class Board:
    """Gives outlooks in bulk. With no tables, every point is worth the same."""

    _STEPS = np.array(STEPS)
    _MINE = np.r_[0, _STEPS, 0 * _STEPS]
    _THEIRS = np.r_[0, 0 * _STEPS, _STEPS]

    def __init__(self, tables: Array | None = None) -> None:
        shows = np.zeros((4, NEEDS, NEEDS)) if tables is None else tables[1:] / CERTAIN
        needs = np.arange(NEEDS)
        mine, theirs = np.maximum(needs[:, None, None] - self._MINE, 0), np.maximum(needs[:, None] - self._THEIRS, 0)
        # By player, two needs, kind of crib, and then no pegging or each step.
        by_step = shows[:, mine, theirs].reshape(2, 2, NEEDS, NEEDS, -1).transpose(0, 2, 3, 1, 4)
        self._chances = np.ascontiguousarray(by_step, np.float32)

    def outlooks(
        self, need: Array, their_need: Array, player: Array, hands: Array, odds: Array, crib: Array
    ) -> Outlooks:
        """`hands` has a row of the scores that each hand may make, and `odds` a row of their chances."""
        cells = self._chances[player[:, None], np.maximum(need[:, None] - hands, 0), np.maximum(their_need, 0)[:, None]]
        poor, rich = np.einsum("nh,nhcs->cns", odds, cells)
        chance = poor + ((crib - POOR_CRIB) / (RICH_CRIB - POOR_CRIB))[:, None] * (rich - poor)
        chance[their_need[:, None] <= self._THEIRS] = 0
        chance[need[:, None] <= self._MINE] = 1
        slopes = (chance[:, 1:] - chance[:, :1]) / (self._MINE - self._THEIRS)[1:].astype(np.float32) + POINT
        stake = np.maximum(slopes.reshape(len(need), 2, len(STEPS))[..., 1:].mean(axis=1).max(axis=1), POINT)
        lead = their_need - need + (hands * odds).sum(axis=1) + np.where(player == DEALER, crib, -crib)
        tilts = np.rint(EVEN * slopes / stake[:, None]) - EVEN
        return Outlooks(chance[:, 0] + POINT * lead, stake, tilts, need, their_need)
