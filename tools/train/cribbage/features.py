"""`engine.cribbage.bots.features` in bulk. A pile is its count and its *tail*: its last ranks, as digits in base 14."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.cribbage.bots.features import NEAR_HOME, TAIL, tail_points
from engine.cribbage.bots.win_chances import EVEN, STEPS
from tools.train.cribbage.arrays import VALUE, Array
from tools.train.cribbage.win_chances import Outlooks

RANKS = np.arange(13)
_CHOICES = (32, 5, 5, 10, 13, 13, 13, NEAR_HOME, NEAR_HOME)
_FLAGS = 2 + sum(_CHOICES) + 4 * 13
SCALE = np.repeat([1, 1 / 2, 1 / 6, 1 / EVEN], [_FLAGS, 3 * 13, 13, 2 * len(STEPS)]).astype(np.float32)
"""What brings each input to about the size of one."""


class Positions(NamedTuple):
    """Many positions, field by field. Sets of cards are counts by rank."""

    is_dealer: Array
    held: Array
    seen: Array
    played: Array
    their_played: Array
    tail: Array
    total: Array
    their_least: Array
    they_said_go: Array


@cache
def _points_by_tail() -> Array:
    tails = (tuple(filter(None, digits)) for digits in product(range(14), repeat=TAIL))
    return np.array([[tail_points((*tail, rank)) for rank in range(1, 14)] for tail in tails], np.int8)


_COUNTS = np.arange(42)[:, None] + VALUE
_FITS = (_COUNTS <= 31).astype(np.int8)
_FOR_COUNT = 2 * np.isin(_COUNTS, (15, 31)).astype(np.int8)


def longer(tail: Array, rank: Array) -> Array:
    """The tail once a rank is played."""
    grown: Array = (tail * 14 + rank + 1) % 14**TAIL
    return grown


def play_points(tail: Array, count: Array, rank: Array) -> Array:
    """What playing a rank scores, before any go; nothing if it doesn't fit."""
    by_count = count * 13 + rank
    points: Array = (_points_by_tail().take(tail * 13 + rank) + _FOR_COUNT.take(by_count)) * _FITS.take(by_count)
    return points


def _exchanges(at: Positions) -> tuple[Array, Array]:
    may_reply = (at.total > 0) & (at.their_played.sum(axis=1) < 4)
    possible = _FITS[at.total] * (at.their_least[:, None] <= VALUE) * may_reply[:, None]
    replies = (_points_by_tail()[at.tail] + _FOR_COUNT[at.total]) * possible
    counters = np.zeros_like(replies)
    left = (at.held > 0) & may_reply[:, None]
    while len(rows := np.flatnonzero(left.any(axis=1))):
        rank = left[rows].argmax(axis=1)
        left[rows, rank] = False
        back = play_points(longer(at.tail[rows, None], RANKS), at.total[rows, None] + VALUE, rank[:, None])
        counters[rows] = np.maximum(counters[rows], back)
    return replies, counters * possible


def features(at: Positions, outlooks: Outlooks) -> Array:
    """The network's inputs, a row for each position."""
    last_three = [at.tail // 14**back % 14 - 1 for back in (2, 1, 0)]
    sizes = [at.held.sum(axis=1), at.their_played.sum(axis=1)]
    places = [at.total, *sizes, at.their_least - 1, *last_three, outlooks.need - 1, outlooks.their_need - 1]
    chosen = [place[:, None] == np.arange(size) for place, size in zip(places, _CHOICES, strict=True)]
    replies, counters = _exchanges(at)
    cards = [at.held > 0, at.held, at.played, at.their_played, at.seen]
    columns = [at.is_dealer[:, None], at.they_said_go[:, None], *chosen, *cards, replies, counters]
    return np.concatenate([*columns, replies * (4 - at.seen), outlooks.tilts], axis=1, dtype=np.int8, casting="unsafe")
