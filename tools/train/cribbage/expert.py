"""Writes pegging.bin and win_chances.bin: the expert learns by playing against itself, and meets no other bot.

Each stage works out the chances to win from the network as it stands, trains it further, and plays it
against its earlier versions.
"""

import argparse
from pathlib import Path

import numpy as np

from engine.cribbage.bots.win_chances import NEEDS
from tools.train.cribbage import BOT_TABLES, win_chances
from tools.train.cribbage.arrays import Array
from tools.train.cribbage.features import SCALE
from tools.train.cribbage.network import Learner
from tools.train.cribbage.selfplay import Deals, Style
from tools.train.cribbage.win_chances import DEALER, PONE, Board, Record

SEED = 2
DEALS = 2_000_000
STAGES = (0.03, 0.25, 1.0)
"""The share of the training that is done when each stage ends."""
AT_ONCE = 2048
BATCH = 1024
RATE = 1e-3
DOUBT, WHIM = 0.15, 0.04
GAME = NEEDS - 1


def starting_needs(dice: np.random.Generator) -> Array:
    """Where practice deals begin: two in five near the end, where most is to be learned, and the rest anywhere."""
    anywhere = dice.integers(20, GAME, (AT_ONCE, 1)) + dice.integers(-15, 16, (AT_ONCE, 2))
    near_home = dice.integers(1, 29, (AT_ONCE, 2))
    return np.where(dice.random((AT_ONCE, 1)) < 0.4, near_home, np.minimum(anywhere, GAME))


def chance_tables(learner: Learner, deals: int, dice: np.random.Generator) -> Array:
    """The chances to win, from deals in which both players go for points."""
    board, far_off = Board(), np.full((AT_ONCE, 2), GAME)
    records = [Deals(far_off, board, [Style(learner)] * 2, dice).record() for _ in range(deals // AT_ONCE + 1)]
    return win_chances.derive(Record(*map(np.concatenate, zip(*records, strict=True))))


def practise(learner: Learner, board: Board, rate: float, dice: np.random.Generator) -> None:
    """Play some deals, and learn once from every move."""
    inputs, targets = Deals(starting_needs(dice), board, [Style(learner, DOUBT, WHIM)] * 2, dice).lessons()
    for batch in np.array_split(dice.permutation(len(targets)), len(targets) // BATCH):
        learner.learn(inputs[batch], targets[batch], rate)


def win_share(learner: Learner, rival: Learner, board: Board, games: int) -> float:
    """The learner's share of duplicate games."""
    wins = 0
    for first in (PONE, DEALER):
        needs, place = np.full((games // 2, 2), GAME), first
        playing, number = np.ones(games // 2, bool), 0
        while playing.any():
            styles = [Style(learner if player == place else rival) for player in (PONE, DEALER)]
            points = Deals(np.maximum(needs, 1), board, styles, np.random.default_rng([SEED, number])).points
            for moment in points.transpose(1, 0, 2):
                needs = needs - moment
                wins += int(np.sum(playing & (needs[:, place] <= 0)))
                playing &= (needs > 0).all(axis=1)
            needs, place, number = needs[:, ::-1], 1 - place, number + 1
    return wins / games


def train(deals: int, folder: Path) -> None:
    """Train from nothing, and write the tables after each stage."""
    dice = np.random.default_rng(SEED)
    learner = Learner(SCALE, dice)
    versions, done = {0: learner.copy()}, 0
    board = Board(chance_tables(learner, deals // 200, dice))
    for stage in STAGES:
        while done < stage * deals:
            practise(learner, board, RATE * (1.005 - done / deals), dice)
            done += AT_ONCE
        tables = chance_tables(learner, int(deals * max(stage, 0.25) / 20), dice)
        board = Board(tables)
        (folder / "pegging.bin").write_bytes(learner.to_bytes())
        (folder / "win_chances.bin").write_bytes(win_chances.to_bytes(tables))
        for age, rival in versions.items():
            share = win_share(learner, rival, board, games := 2 * max(deals // 400, 1))
            print(f"After {done:,} deals it wins {share:.1%} of {games:,} games against itself at {age:,}", flush=True)
        versions[done] = learner.copy()


def main() -> None:
    """Train as the command line says."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="how many deals to practise")
    parser.add_argument("--into", type=Path, default=BOT_TABLES, help="the folder for the tables")
    arguments = parser.parse_args()
    train(arguments.deals, arguments.into)


if __name__ == "__main__":
    main()
