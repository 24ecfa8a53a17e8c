"""What good players keep, throw and peg, and what that tells of the hand and the crib that a player can't see."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import Any

from engine.cards import JACK, RANKS, PlayingCard, Suit
from engine.cribbage.hand import RANK_KEY, CribbageHand, rank_points
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE, Cards, nobs, total
from engine.cribbage.table_files import read_json

WHOLE = 4096
Shares = tuple[int, ...]
"""How likely each score is, from 0 up, in parts of about `WHOLE`."""


def habits_of(is_dealer: bool) -> Any:
    """One player's habits, as tools/train/cribbage/records.py describes them."""
    return read_json("bots/tables/habits.json")["dealer" if is_dealer else "pone"]


def exactly(points: int) -> Shares:
    """The shares of a score that is known."""
    return (0,) * points + (WHOLE,)


def hand_shares(is_dealer: bool, played: Cards, starter: PlayingCard) -> Shares:
    """What a player's hand may score, given the cards that they have played from it."""
    if len(played) == HAND_SIZE:
        return exactly(CribbageHand(starter, played).tally())
    by_ranks = _by_ranks(is_dealer, tuple(sorted([card.rank for card in played])), starter.rank)
    suits = {card.suit for card in played}
    flushes = habits_of(is_dealer)["flushes"][len(played)] if len(suits) <= 1 else 0
    by_suits = [0] * total(nobs(played, starter)) + [100 - flushes, 0, 0, 0, *[0] * (suits == {starter.suit}), flushes]
    return added(by_ranks, _as_shares(by_suits))


@lru_cache(maxsize=4)
def _keeps(is_dealer: bool) -> dict[int, int]:
    """How often each set of four ranks is kept, by the sum of its `RANK_KEY`."""
    keys = map(sum, combinations_with_replacement(RANK_KEY.values(), HAND_SIZE))
    return dict(zip(keys, habits_of(is_dealer)["keeps"], strict=True))


@lru_cache(maxsize=4096)
def _by_ranks(is_dealer: bool, played: tuple[int, ...], starter: int) -> Shares:
    """Fifteens, pairs and runs, over every keep from which these ranks might have come."""
    keeps, points, weights = _keeps(is_dealer), rank_points(), [0] * (BEST_HAND + 1)
    known = sum([RANK_KEY[rank] for rank in played])
    for hidden in combinations_with_replacement(RANKS, HAND_SIZE - len(played)):
        key, ranks = known + sum([RANK_KEY[rank] for rank in hidden]), played + hidden
        if (weight := keeps[key] * (len(Suit) - ranks.count(starter))) > 0:
            for rank in set(played):
                weight *= comb(ranks.count(rank), played.count(rank))
            weights[points[key + RANK_KEY[starter]]] += weight
    return _as_shares(weights)


@lru_cache(maxsize=4)
def crib_shares(is_dealer: bool, thrown: Cards, kept: Cards, starter: PlayingCard) -> Shares:
    """What the crib may score, as the player who threw and kept these cards sees it."""
    seen = Counter([card.rank for card in (*thrown, *kept, starter)])
    known = sum([RANK_KEY[card.rank] for card in (*thrown, starter)])
    sure, points, weights = total(nobs(thrown, starter)), rank_points(), [0] * (BEST_HAND + 2)
    nobs_is_out = PlayingCard.of(JACK, starter.suit) not in (*thrown, *kept, starter)
    theirs = zip(combinations_with_replacement(RANKS, 2), habits_of(not is_dealer)["throws"], strict=True)
    for (low, high), liking in theirs:
        lows, highs = len(Suit) - seen[low], len(Suit) - seen[high]
        if ways := comb(lows, 2) if low == high else lows * highs:
            score = sure + points[known + RANK_KEY[low] + RANK_KEY[high]]
            with_nobs = ways * (low, high).count(JACK) // (len(Suit) - seen[JACK]) if nobs_is_out else 0
            weights[score] += liking * (ways - with_nobs)
            weights[score + 1] += liking * with_nobs
    return _as_shares(weights)


def added(first: Shares, second: Shares) -> Shares:
    """The shares of the sum of two scores."""
    weights = [0] * (len(first) + len(second))
    for points, share in enumerate(second):
        if share:
            for place, other in enumerate(first, points):
                weights[place] += share * other
    return _as_shares(weights)


def _as_shares(weights: list[int]) -> Shares:
    whole = sum(weights)
    shares = [(WHOLE * weight + whole // 2) // whole for weight in weights]
    while not shares[-1]:
        shares.pop()
    return tuple(shares)
