"""The play in ranks alone, for the bots that look ahead: suits don't matter in it."""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import RANKS, PlayingCard, Suit
from engine.cribbage.scoring import FULL_COUNT, pairs_played, run_played, total

Ranks = tuple[int, ...]

_CARD_OF = {rank: PlayingCard.of(rank, Suit.HEARTS) for rank in RANKS}
VALUE_OF = {rank: card.value for rank, card in _CARD_OF.items()}


def ranks_of(cards: Iterable[PlayingCard]) -> Ranks:
    """The cards' ranks, in the same order."""
    return tuple([card.rank for card in cards])


def points_for(pile: Ranks, count: int, rank: int) -> int:
    """What playing a rank on a pile with this count scores, before any go; nothing if it doesn't fit."""
    count += VALUE_OF[rank]
    if count > FULL_COUNT:
        return 0
    points = 2 if count in (15, FULL_COUNT) else 0
    return points + tail_points((*pile, rank)) if pile and abs(rank - pile[-1]) <= len(pile) else points


@lru_cache(maxsize=20_000)
def tail_points(ranks: Ranks) -> int:
    """What the last of these ranks scores for pairs and runs."""
    pile = tuple([_CARD_OF[rank] for rank in ranks])
    return total([*pairs_played(pile), *run_played(pile)])
