"""A position in the play, as the numbers that the expert's network reads.

tools/train/cribbage/features.py builds the same numbers in bulk, and a test holds the two together.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import RANKS, Suit
from engine.cribbage.bots.outlooks import EVEN, STEPS, Outlook
from engine.cribbage.bots.pile import VALUE_OF, Ranks, points_for
from engine.cribbage.deal import Play
from engine.cribbage.scoring import FULL_COUNT, HAND_SIZE

TAIL = 4
"""The cards at the end of the pile that are searched for threats. Longer runs are too rare to pay for."""
NEAR_HOME = 10
"""Needs up to this are told apart, since the pegging may settle the game."""
REPLIES = len(RANKS) + 1
"""A move is met by a card of some rank, or by none: the opponent says go, has no cards, or is not next to play."""


class Position(NamedTuple):
    """What a player knows just after throwing, or just after playing a card."""

    is_dealer: bool
    held: Ranks
    seen: Ranks
    played: Ranks = ()
    their_played: Ranks = ()
    pile: Ranks = ()
    their_least: int = 1
    they_said_go: bool = False
    passed_up: tuple[int, ...] = (0,) * len(RANKS)


class Inputs(NamedTuple):
    """The `numbers` that the network reads, and what is known of each of the `REPLIES` without it.

    `ways` is how many unseen cards would make that reply. `swings` is what the best answer to it would score, less
    what it would score itself, in stakes.
    """

    numbers: list[int]
    ways: list[int]
    swings: list[float]


def passed_up(plays: Iterable[Play], seat: int) -> tuple[int, ...]:
    """For each rank, the most that the seat would have gained by playing it at some turn. It may well hold none."""
    most = [0] * len(RANKS)
    pile: Ranks = ()
    count = 0
    for player, card in plays:
        if count + card.value > FULL_COUNT:
            pile, count = (), 0
        if player == seat and pile:
            scored = points_for(pile, count, card.rank)
            most = [max(old, points_for(pile, count, rank) - scored) for old, rank in zip(most, RANKS, strict=True)]
        pile, count = (*pile, card.rank)[-TAIL:], count + card.value
    return tuple(most)


def inputs(position: Position, outlook: Outlook) -> Inputs:
    """What the network is given for a position."""
    count = sum([VALUE_OF[rank] for rank in position.pile])
    held, seen = _by_rank(position.held), _by_rank(position.seen)
    ways, replies, answers, fits = _exchanges(position, count)
    numbers = [
        position.is_dealer,
        position.they_said_go,
        *_one_of(FULL_COUNT + 1, count),
        *_one_of(HAND_SIZE + 1, len(position.held)),
        *_one_of(HAND_SIZE + 1, len(position.their_played)),
        *_one_of(10, position.their_least - 1),
        *[flag for rank in (0, 0, 0, *position.pile)[-3:] for flag in _one_of(len(RANKS), rank - 1)],
        *_one_of(NEAR_HOME, outlook.needs.mine - 1),
        *_one_of(NEAR_HOME, outlook.needs.theirs - 1),
        *[cards > 0 for cards in held],
        *held,
        *_by_rank(position.played),
        *_by_rank(position.their_played),
        *seen,
        *fits,
        *position.passed_up,
        *replies,
        *answers,
        *outlook.tilts,
    ]
    mine, theirs = outlook.tilts[: len(STEPS)], outlook.tilts[len(STEPS) :]
    swings = [_stakes(answer, mine) - _stakes(reply, theirs) for reply, answer in zip(replies, answers, strict=True)]
    return Inputs(numbers, [*ways, 1], [*swings, 0.0])


def _one_of(size: int, place: int) -> list[int]:
    flags = [0] * size
    if 0 <= place < size:
        flags[place] = 1
    return flags


def _by_rank(ranks: Sequence[int]) -> list[int]:
    counts = [0] * len(RANKS)
    for rank in ranks:
        counts[rank - 1] += 1
    return counts


def _stakes(points: int, tilts: Sequence[int]) -> float:
    return points and points * (1 + tilts[bisect_left(STEPS, min(points, STEPS[-1]))] / EVEN)


@lru_cache(maxsize=16)  # A hint weighs each position twice: for points, and for the game.
def _exchanges(position: Position, count: int) -> list[list[int]]:
    """By the opponent's next rank: the cards it might be, its points, the most in answer, and whether any fits."""
    ways, replies, answers, fits = columns = [[0] * len(RANKS) for _ in range(4)]
    if len(position.their_played) == HAND_SIZE or not (position.pile or position.is_dealer):
        return columns
    seen = _by_rank(position.seen)
    pile, count = (position.pile[-TAIL:], count) if count < FULL_COUNT else ((), 0)
    for place, (rank, value) in enumerate(VALUE_OF.items()):
        if position.their_least <= value <= FULL_COUNT - count and seen[place] < len(Suit):
            ways[place], replies[place] = len(Suit) - seen[place], points_for(pile, count, rank)
            longer, higher = (*pile, rank)[-TAIL:], count + value
            for mine in position.held:
                if higher + VALUE_OF[mine] <= FULL_COUNT:
                    answers[place], fits[place] = max(answers[place], points_for(longer, higher, mine)), 1
    return columns
