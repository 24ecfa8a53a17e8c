"""`engine.cribbage.bots.features` in bulk. A pile is its count and its *tail*: its last ranks, as digits in base 14."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cribbage.bots.features import NEAR_HOME, REPLIES, TAIL
from engine.cribbage.bots.outlooks import EVEN, STEPS
from tools.train.cribbage.arrays import VALUE, Array
from tools.train.cribbage.outlooks import Outlooks

RANKS = np.arange(13)
SHORTEST_RUN = 3
_CHOICES = (32, 5, 5, 10, 13, 13, 13)
_FLAGS = 2 + sum(_CHOICES) + 2 * NEAR_HOME + 6 * 13
SCALE = np.repeat([1, 1 / 2, 1 / EVEN], [_FLAGS, 3 * 13, 2 * len(STEPS)]).astype(np.float32)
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
    passed_up: Array


@cache
def _points_by_tail() -> Array:
    """By tail and the next rank: its pairs and runs."""
    pile = np.indices((*[14] * TAIL, 13), np.int8).reshape(TAIL + 1, -1).T
    pile[:, -1] += 1
    points = np.zeros(len(pile), np.int8)
    for size in range(2, TAIL + 2):
        last = np.sort(pile[:, -size:])
        steps = np.diff(last)
        points[(steps == 0).all(axis=1)] = size * (size - 1)
        points[(steps == 1).all(axis=1) & (last[:, 0] > 0) & (size >= SHORTEST_RUN)] = size
    return points.reshape(-1, 13)


@cache
def _answers_by_tail() -> Array:
    """By tail, answer and reply: the answer's pairs and runs."""
    return _points_by_tail()[longer(np.arange(14**TAIL)[:, None], RANKS)].transpose(0, 2, 1).copy()


_COUNTS = np.arange(42)[:, None] + VALUE
_FITS = (_COUNTS <= 31).astype(np.int8)
_FOR_COUNT = 2 * np.isin(_COUNTS, (15, 31)).astype(np.int8)
_ANSWER_FITS, _ANSWER_FOR_COUNT = _FITS[_COUNTS[:32]], _FOR_COUNT[_COUNTS[:32]]
_STEP_OF = np.minimum(np.searchsorted(STEPS, np.arange(16)), len(STEPS) - 1)


def longer(tail: Array, rank: Array) -> Array:
    """The tail once a rank is played."""
    grown: Array = (tail * 14 + rank + 1) % 14**TAIL
    return grown


def play_points(tail: Array, count: Array, rank: Array) -> Array:
    """What playing a rank scores, before any go; nothing if it doesn't fit."""
    by_count = count * 13 + rank
    points: Array = (_points_by_tail().take(tail * 13 + rank) + _FOR_COUNT.take(by_count)) * _FITS.take(by_count)
    return points


class Inputs(NamedTuple):
    """What the network reads of each position, and `ways` and `swings` of `engine.cribbage.bots.features.Inputs`."""

    numbers: Array
    ways: Array
    swings: Array


def exchanges(at: Positions) -> tuple[Array, Array, Array, Array]:
    """By the opponent's next rank: the cards it might be, its points, the most in answer, and whether any fits."""
    is_open = at.total < 31
    tail, total = at.tail * is_open, at.total * is_open
    is_theirs = (at.their_played.sum(axis=1) < 4) & ((at.total > 0) | (at.is_dealer > 0))
    ways = _FITS[total] * (at.their_least[:, None] <= VALUE) * is_theirs[:, None] * (4 - at.seen)
    possible = ways > 0
    replies = (_points_by_tail()[tail] + _FOR_COUNT[total]) * possible
    answers = np.zeros_like(replies)
    left = (at.held > 0) & is_theirs[:, None]
    lowest = np.where(left.any(axis=1), VALUE[left.argmax(axis=1)], 32)
    while len(rows := np.flatnonzero(left.any(axis=1))):
        rank = left[rows].argmax(axis=1)
        left[rows, rank] = False
        by_count = total[rows], rank
        back = (_answers_by_tail()[tail[rows], rank] + _ANSWER_FOR_COUNT[by_count]) * _ANSWER_FITS[by_count]
        answers[rows] = np.maximum(answers[rows], back)
    return ways, replies, answers * possible, _FITS[np.minimum(total + lowest, 41)] * possible


def facts(at: Positions, outlooks: Outlooks, near_home: int) -> list[Array]:
    """The first of the network's inputs: the cards, the pile, and each need up to `near_home`."""
    last_three = [at.tail // 14**back % 14 - 1 for back in (2, 1, 0)]
    sizes = [at.held.sum(axis=1), at.their_played.sum(axis=1)]
    places = [at.total, *sizes, at.their_least - 1, *last_three, outlooks.need - 1, outlooks.their_need - 1]
    choices = (*_CHOICES, near_home, near_home)
    chosen = [_one_of(size).take(place + 1, 0, mode="clip") for place, size in zip(places, choices, strict=True)]
    cards = [at.held > 0, at.held, at.played, at.their_played, at.seen]
    return [at.is_dealer[:, None], at.they_said_go[:, None], *chosen, *cards]


def inputs(at: Positions, outlooks: Outlooks) -> Inputs:
    """The network's inputs, a row for each position."""
    ways, replies, answers, fits = exchanges(at)
    columns = [*facts(at, outlooks, NEAR_HOME), fits, at.passed_up, replies, answers]
    numbers = np.concatenate([*columns, outlooks.tilts], axis=1, dtype=np.int8, casting="unsafe")
    worths, start = (outlooks.tilts / EVEN + 1).astype(np.float32), 2 * len(STEPS) * np.arange(len(ways))[:, None]
    swings = np.zeros((len(ways), REPLIES), np.float32)
    swings[:, :-1] = answers * worths.take(start + _STEP_OF.take(answers))
    swings[:, :-1] -= replies * worths.take(start + len(STEPS) + _STEP_OF.take(replies))
    return Inputs(numbers, np.column_stack([ways, np.ones(len(ways), np.int8)]), swings)


@cache
def _one_of(size: int) -> Array:
    return np.eye(size + 2, size, -1, np.int8)
