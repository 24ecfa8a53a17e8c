"""A position in the play, as the numbers that the expert's network reads.

tools/train/cribbage/features.py builds the same numbers in bulk, and a test holds the two together.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import RANKS, PlayingCard, Suit
from engine.cribbage.bots.win_chances import Outlook
from engine.cribbage.scoring import FULL_COUNT, HAND_SIZE, pairs_played, run_played, total

__all__: list[str] = []

TAIL = 4
"""The cards at the end of the pile that are searched for threats. Longer runs are too rare to pay for."""
NEAR_HOME = 8
"""Needs up to this are told apart, since the pegging may settle the game."""

Ranks = tuple[int, ...]

_CARD_OF = {rank: PlayingCard.of(rank, Suit.HEARTS) for rank in RANKS}
VALUE_OF = {rank: card.value for rank, card in _CARD_OF.items()}


class Position(NamedTuple):
    """What a player knows just after throwing, or just after playing a card. Suits don't matter in the play."""

    is_dealer: bool
    held: Ranks
    seen: Ranks
    played: Ranks = ()
    their_played: Ranks = ()
    pile: Ranks = ()
    their_least: int = 1
    they_said_go: bool = False


def features(position: Position, outlook: Outlook) -> list[int]:
    """The network's inputs."""
    count = sum([VALUE_OF[rank] for rank in position.pile])
    last_three = (0, 0, 0, *position.pile)[-3:]
    held, seen = _by_rank(position.held), _by_rank(position.seen)
    replies, counters = _exchanges(position, count)
    return [
        position.is_dealer,
        position.they_said_go,
        *_one_of(FULL_COUNT + 1, count),
        *_one_of(HAND_SIZE + 1, len(position.held)),
        *_one_of(HAND_SIZE + 1, len(position.their_played)),
        *_one_of(10, position.their_least - 1),
        *[flag for rank in last_three for flag in _one_of(len(RANKS), rank - 1)],
        *_one_of(NEAR_HOME, outlook.need - 1),
        *_one_of(NEAR_HOME, outlook.their_need - 1),
        *[cards > 0 for cards in held],
        *held,
        *_by_rank(position.played),
        *_by_rank(position.their_played),
        *seen,
        *replies,
        *counters,
        *[points * (len(Suit) - gone) for points, gone in zip(replies, seen, strict=True)],
        *outlook.tilts,
    ]


def _one_of(size: int, place: int) -> list[int]:
    flags = [0] * size
    if 0 <= place < size:
        flags[place] = 1
    return flags


def _by_rank(ranks: Sequence[int]) -> list[int]:
    return [ranks.count(rank) for rank in RANKS]


def _exchanges(position: Position, count: int) -> tuple[list[int], list[int]]:
    """For each rank that the opponent might play next: what it would score, and the most that could be scored back."""
    replies, counters = [0] * len(RANKS), [0] * len(RANKS)
    if not position.pile or len(position.their_played) == HAND_SIZE:
        return replies, counters
    for place, (rank, value) in enumerate(VALUE_OF.items()):
        if position.their_least <= value <= FULL_COUNT - count:
            replies[place] = _points(position.pile, count, rank)
            pile = (*position.pile, rank)
            counters[place] = max([_points(pile, count + value, mine) for mine in position.held], default=0)
    return replies, counters


def _points(pile: Ranks, count: int, rank: int) -> int:
    count += VALUE_OF[rank]
    if count > FULL_COUNT:
        return 0
    return tail_points((*pile[-TAIL:], rank)) + (2 if count in (15, FULL_COUNT) else 0)


@lru_cache(maxsize=20_000)
def tail_points(ranks: Ranks) -> int:
    """What the last of these ranks scores for pairs and runs."""
    if len(ranks) < 2 or abs(ranks[-1] - ranks[-2]) > TAIL:
        return 0
    pile = tuple([_CARD_OF[rank] for rank in ranks])
    return total([*pairs_played(pile), *run_played(pile)])
