"""Every way to throw to the crib, ranked by the mean points of hand and crib. `judgement` adds the rest."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from engine.cards import JACK, RANKS, PlayingCard, Suit
from engine.cribbage.deal import throw_size
from engine.cribbage.hand import RANK_KEY, rank_points, require_different
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE, Cards
from engine.cribbage.table_files import read_json
from engine.errors import quoted

_SUITS = tuple(Suit)


class Throw(NamedTuple):
    """One way to throw, and what comes of it over all the starters that might be cut.

    `spread[points]` is how many starters give the kept hand that score, from 0 to 29. `net` is the
    hand's `mean` plus the `crib`'s mean if the crib is one's own, and else minus it.
    """

    thrown: Cards
    kept: Cards
    mean: float
    crib: float
    net: float
    spread: tuple[int, ...]

    @property
    def least(self) -> int:
        """What the kept hand scores with the worst starter."""
        return min(points for points, starters in enumerate(self.spread) if starters)

    @property
    def most(self) -> int:
        """What the kept hand scores with the best starter."""
        return max(points for points, starters in enumerate(self.spread) if starters)


def analyse_discards(cards: Iterable[PlayingCard], own_crib: bool, players: int | None = None) -> list[Throw]:
    """Every throw from six cards, or from five for three (the default) or four players; the best first."""
    dealt = sorted(cards)
    players = players_for(dealt, players)
    suits_left = {rank: list(_SUITS) for rank in RANKS}
    for card in dealt:
        suits_left[card.rank].remove(card.suit)
    throws = []
    for places in combinations(range(len(dealt)), throw_size(players)):
        thrown = tuple([dealt[place] for place in places])
        kept = tuple([card for place, card in enumerate(dealt) if place not in places])
        spread = _spread(kept, suits_left)
        mean = sum([points * starters for points, starters in enumerate(spread)]) / sum(spread)
        crib = crib_mean(thrown, own_crib, players, kept)
        throws.append(Throw(thrown, kept, mean, crib, mean + crib if own_crib else mean - crib, spread))
    return sorted(throws, key=lambda throw: -throw.net)


def players_for(dealt: list[PlayingCard], players: int | None) -> int:
    """How many play, when these cards are a deal for them; else `ValueError`."""
    if players not in (None, 2, 3, 4):
        raise ValueError(f"Cribbage is for 2 to 4 players, not {quoted(players)}.")
    require_different(dealt)
    seated = players or (3 if len(dealt) == HAND_SIZE + 1 else 2)
    if len(dealt) != HAND_SIZE + throw_size(seated):
        raise ValueError(f"A deal is six cards for two players and five for three or four, not {len(dealt)}.")
    return seated


def _spread(kept: Cards, suits_left: dict[int, list[Suit]]) -> tuple[int, ...]:
    """How many starters give each score. A starter's rank and its suit add their points separately."""
    by_ranks, key = rank_points(), sum([RANK_KEY[card.rank] for card in kept])
    is_flush = len({card.suit for card in kept}) == 1
    by_suit = dict.fromkeys(_SUITS, HAND_SIZE if is_flush else 0)
    by_suit[kept[0].suit] += is_flush
    for card in kept:
        by_suit[card.suit] += card.rank == JACK
    spread = [0] * (BEST_HAND + 1)
    for rank, suits in suits_left.items():
        points = by_ranks[key + RANK_KEY[rank]]
        for suit in suits:
            spread[points + by_suit[suit]] += 1
    return tuple(spread)


def crib_mean(thrown: Cards, own_crib: bool, players: int = 2, kept: Cards = ()) -> float:
    """The mean of a crib that holds these cards, when the others throw as good players do.

    The `kept` cards can't turn up in it. Without them, the mean is over the cards that usually go with the throw.
    """
    kind, name = crib_kind(own_crib, players), throw_name(thrown)
    means = read_json("tables/cribs.json")[kind]
    suited = len(thrown) == 2 and thrown[0].suit is thrown[1].suit
    hundredths: int = means[name] + (means["suited"] if suited else 0)
    if kept:
        unusual, *by_rank = read_json("tables/blockers.json")[kind][name]
        hundredths += unusual + sum([by_rank[card.rank - 1] for card in kept])
    return hundredths / 100


def crib_kind(own_crib: bool, players: int) -> str:
    """The name of a kind of crib in the tables."""
    return f"{players} {'own' if own_crib else 'other'}"


def throw_name(thrown: Cards) -> str:
    """The name of a throw in the tables: its ranks, lowest first."""
    return " ".join(map(str, sorted([card.rank for card in thrown])))
