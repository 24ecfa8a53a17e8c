"""Writes win_chances.bin and habits.json, from a record of deals that the first expert plays against itself.

habits.json has, for the pone and for the dealer:

- `keeps`: how often each set of four ranks is kept in 100,000 deals, in the order of `combinations_with_replacement`;
- `throws`: in the same order, how much more often two ranks are thrown than they would be by chance, in percent;
- `flushes`: the percentage of hands that are a flush, when none, one, two or three cards of one suit have been played;
- `pegging`: how often in 10,000 deals the player pegs each number of points (rows) and the opponent each (columns).
"""

import json
from itertools import combinations

import numpy as np

from tools.train.cribbage import BOT_TABLES, habits, win_chances
from tools.train.cribbage.arrays import Array
from tools.train.cribbage.cribs import liking
from tools.train.cribbage.first_expert import FirstExpert
from tools.train.cribbage.trials import record_of
from tools.train.cribbage.win_chances import DEALER, PONE, Record

SEED = 3
DEALS = 150_000


def good_play() -> Record:
    """The record from which both the tables and the expert's training start."""
    return record_of(FirstExpert(), DEALS, np.random.default_rng(SEED))


def _flushes(kept: Array) -> Array:
    suits = kept % 4
    alike = [
        np.mean([(suits[:, places] == suits[:, places[:1]]).all(axis=1) for places in combinations(range(4), size)])
        for size in (1, 1, 2, 3, 4)
    ]
    flushes: Array = np.divide(alike[-1], alike[:-1])
    return flushes


def habits_of(record: Record, player: int) -> dict[str, object]:
    """One player's part of habits.json."""
    liked = liking(record.thrown[:, player]).reshape(13, 13)
    figures = {
        "keeps": np.maximum(100_000 * habits.keep_shares(record, player), 1),
        "throws": np.maximum(100 * liked[np.triu_indices(13)] / liked.mean(), 1),
        "flushes": 100 * _flushes(record.kept[:, player]),
        "pegging": 10_000 * habits.pegging_shares(record, player),
    }
    return {name: np.rint(each).astype(int).tolist() for name, each in figures.items()}


def write(record: Record) -> None:
    """Write both tables."""
    (BOT_TABLES / "win_chances.bin").write_bytes(win_chances.to_bytes(win_chances.derive(record)))
    both = {"pone": habits_of(record, PONE), "dealer": habits_of(record, DEALER)}
    (BOT_TABLES / "habits.json").write_text(json.dumps(both, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    write(good_play())
