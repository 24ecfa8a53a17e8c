"""Writes the mean crib for each throw, when the others throw for the best mean too.

What they throw depends on this very table, so it starts flat and is worked out again until it settles.
The cards kept matter as well, since they can't turn up in the crib. cribs.json allows for the cards that
usually go with each throw; blockers.json has the effect of each kept rank.
"""

import json
from collections.abc import Mapping
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from engine.cribbage.deal import throw_size
from engine.cribbage.discards import crib_kind
from tools.train.cribbage import TABLES
from tools.train.cribbage.arrays import JACK, Array, Choices, points_by_ranks, rank_counts, shuffled_decks

SEED = 1
HANDS = 300_000
ROUNDS = 4
DOUBT = 1.0
"""A throw that is this many points behind the best is 1/e as likely to be considered."""
OTHERS = {
    (2, True): [False],
    (2, False): [True],
    (3, True): [False, False],
    (3, False): [True, False],
    (4, True): [True, False, False],
    (4, False): [True, True, False],
}
"""By the number of players and whether the crib is one's own: whether it is each other thrower's own."""


class Crib(NamedTuple):
    """One kind of crib. The arrays run by the `rank_index` of the throw."""

    mean: Array
    bare: Array
    """The mean when nothing is known of the kept cards."""
    blockers: Array
    """What keeping one card of each rank adds to `bare`."""
    suited: float


def all_ranks(cards: int) -> Array:
    """Every row of so many ranks, in the order of `rank_index`."""
    return np.indices((13,) * cards).reshape(cards, -1).T


def ways(ranks: Array, gone: Array) -> Array:
    """For each row of ranks, the ways to draw it in order from a deck that lacks the ranks counted in `gone`."""
    result = np.ones(len(ranks))
    for place in range(ranks.shape[1]):
        earlier = (ranks[:, :place] == ranks[:, place, None]).sum(axis=1)
        result *= np.maximum(4 - gone[ranks[:, place]] - earlier, 0)
    return result


def liking(thrown: Array) -> Array:
    """How much more often each row of ranks is thrown than it would be drawn by chance, up to a factor."""
    size = thrown.shape[1]
    seen = np.zeros((13,) * size)
    np.add.at(seen, tuple((thrown // 4).T), 1)
    liked: Array = (seen + seen.T).ravel() / ways(all_ranks(size), np.zeros(13))
    return liked


def mean_cribs(thrown: Array, others: list[Array]) -> list[float]:
    """The mean crib of the ranks `thrown`: knowing no other card, then knowing that one of each rank is kept."""
    unknown = all_ranks(5 - len(thrown))
    liked = np.ones(1)
    for each in others:
        liked = np.outer(liked, each).ravel()
    liked = np.repeat(liked, len(unknown) // len(liked))  # The rest comes from the deck, the starter last.
    jacks = (thrown == JACK).sum() + (unknown[:, :-1] == JACK).sum(axis=1)
    points = points_by_ranks().reshape((13,) * 5)[tuple(thrown)].ravel() + jacks * (unknown[:, -1] != JACK) / 4
    known = rank_counts(thrown) + np.eye(14, 13, -1)
    return [float(np.average(points, weights=liked * ways(unknown, gone))) for gone in known]


def usual_keeps(choices: Choices, worth: Array) -> Array:
    """For each throw, how many cards of each rank are kept on average in the hands where it is worth a thought."""
    weight = np.exp((worth - worth.max(axis=1, keepdims=True)) / DOUBT)
    cells = choices.thrown_index[..., None] * 13 + choices.kept // 4
    size = 13 ** (choices.thrown.shape[2] + 1)
    kept = np.bincount(cells.ravel(), np.repeat(weight.ravel(), 4), size).reshape(-1, 13)
    usual: Array = 4 * kept / np.maximum(kept.sum(axis=1, keepdims=True), 1e-9)
    return usual


def flush_worth(others: Array) -> float:
    """What throwing two of a suit adds: five points, if the other two cards and the starter match them."""
    suited = float(np.mean(others[:, 0] % 4 == others[:, -1] % 4))
    return 5 * suited / (12 / 51) * (11 / 50) * (10 / 49) * (9 / 48)


def settle(players: int, dice: np.random.Generator) -> dict[bool, Crib]:
    """One's own crib and the other side's."""
    size = throw_size(players)
    choices = Choices(shuffled_decks(HANDS, dice)[:, : 4 + size])
    worth = {True: choices.mean, False: choices.mean}
    cribs = {}
    for _ in range(ROUNDS):
        thrown = {own: choices.best(worth[own])[1] for own in worth}
        for own in worth:
            others = [liking(thrown[other]) for other in OTHERS[players, own]]
            means = np.array([mean_cribs(ranks, others) for ranks in all_ranks(size)])
            bare, blockers = means[:, 0], means[:, 1:] - means[:, :1]
            mean = bare + (blockers * usual_keeps(choices, worth[own])).sum(axis=1)
            cribs[own] = Crib(mean, bare, blockers, flush_worth(thrown[not own]))
            worth[own] = choices.mean + (1 if own else -1) * mean[choices.thrown_index]
    return cribs


def by_throw(figures: Array, size: int) -> dict[str, object]:
    """The figures in hundredths of a point, under the names of the throws: "5 13" is a five and a king."""
    hundredths = np.rint(100 * figures).astype(int).reshape((13,) * size + figures.shape[1:])
    throws = combinations_with_replacement(range(13), size)
    return {" ".join(str(rank + 1) for rank in ranks): hundredths[ranks].tolist() for ranks in throws}


def write(name: str, table: Mapping[str, object]) -> None:
    """Write a table with a line for each kind of crib."""
    lines = [f"{json.dumps(kind)}:{json.dumps(row, separators=(',', ':'))}" for kind, row in table.items()]
    (TABLES / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    """Write both tables."""
    dice = np.random.default_rng(SEED)
    means, blockers = {}, {}
    for players in (2, 3, 4):
        for own, crib in settle(players, dice).items():
            kind = crib_kind(own, players)
            means[kind] = by_throw(crib.mean, throw_size(players))
            if players == 2:
                means[kind]["suited"] = round(100 * crib.suited)
            blockers[kind] = by_throw(np.c_[crib.bare - crib.mean, crib.blockers], throw_size(players))
    write("cribs.json", means)
    write("blockers.json", blockers)


if __name__ == "__main__":
    main()
