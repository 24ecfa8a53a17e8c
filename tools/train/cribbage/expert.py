"""Writes pegging.bin: the expert learns by playing against a pool of its earlier selves.

Set OPENBLAS_NUM_THREADS=1 to train on one core.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from itertools import chain, cycle, islice
from pathlib import Path

import numpy as np

from tools.train.cribbage import BOT_TABLES
from tools.train.cribbage.arrays import Array, shuffled_decks
from tools.train.cribbage.first_expert import FirstExpert
from tools.train.cribbage.lessons import lessons
from tools.train.cribbage.outlooks import Board
from tools.train.cribbage.players import Learner, Lessons
from tools.train.cribbage.records import good_play
from tools.train.cribbage.selfplay import Deals, Style
from tools.train.cribbage.trials import AT_ONCE, GAME, openings
from tools.train.cribbage.win_chances import DEALER, PONE, Record

SEED = 2
DEALS = 500_000
BATCH = 3072
RATE = 1.5e-3
COOLING = 200_000
"""Over so many last deals, the rate of learning falls to nothing."""
DOUBT, WHIM = 0.08, 0.02
"""One move in 50 is random, so that the learner sees what follows from bad moves too."""
POOL = ("first-expert", "itself") * 3 + ("first-expert", "untrained")
"""Whom the learner meets in turn, from each side."""
RIVALS_A_ROUND = 4
REMEMBERED = 2
"""After each round it goes over the lessons of so many rounds, since playing takes longer than learning."""
LATE = 30


def starting_needs(usual: Array, late: Array, dice: np.random.Generator) -> Array:
    """Where practice deals begin: as in real games, but more often near the end, and now and then anywhere."""
    sources = [
        dice.choice(usual, AT_ONCE),
        dice.choice(late, AT_ONCE),
        dice.integers(1, 16, (AT_ONCE, 2)),
        dice.integers(1, GAME + 1, (AT_ONCE, 2)),
    ]
    needs: Array = np.choose(dice.choice(len(sources), (AT_ONCE, 1), p=[0.68, 0.2, 0.09, 0.03]), sources)
    return needs


def train(record: Record, deals: int, pool: tuple[str, ...] = POOL) -> Iterator[tuple[int, float, Learner]]:
    """Train from nothing. After each round, give the deals played, the error in that round, and the learner."""
    dice = np.random.default_rng(SEED)
    board, usual = Board(record), openings(record, 50_000, dice)
    late, learner = usual[usual.min(axis=1) <= LATE], Learner.untrained(board, dice)
    own = Style(learner, DOUBT, WHIM)
    rivals = {
        "first-expert": Style(FirstExpert()),
        "itself": own,
        "untrained": Style(Learner.untrained(board, dice), DOUBT, WHIM),
    }
    done, rounds, turns = 0, deque[list[Lessons]](maxlen=REMEMBERED), cycle(pool)
    while done < deals:
        learned: list[Lessons] = []
        for rival in islice(turns, RIVALS_A_ROUND):
            for side in (PONE, DEALER):
                styles = [own if player == side else rivals[rival] for player in (PONE, DEALER)]
                played = Deals(shuffled_decks(AT_ONCE, dice), starting_needs(usual, late, dice), styles, dice)
                for player in (PONE, DEALER):
                    learned += lessons(played, player, board) if styles[player] is own else ()
        rounds.append(learned)
        every = Lessons(*map(np.concatenate, zip(*chain(*rounds), strict=True)))
        batches = np.array_split(dice.permutation(len(every.reply)), len(every.reply) // BATCH)
        rate = RATE * min((deals - done) / COOLING, 1)
        errors = [learner.learn(Lessons(*(field[batch] for field in every)), rate) for batch in batches]
        done += 2 * RIVALS_A_ROUND * AT_ONCE
        yield done, float(np.mean(errors)), learner


def main() -> None:
    """Train as the command line says."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="how many deals to practise")
    parser.add_argument("--alone", action="store_true", help="practise against itself only")
    parser.add_argument("--into", type=Path, default=BOT_TABLES / "pegging.bin", help="the file for the network")
    arguments = parser.parse_args()
    for done, error, learner in train(good_play(), arguments.deals, ("itself",) if arguments.alone else POOL):
        arguments.into.write_bytes(learner.to_bytes())
        print(f"After {done:,} deals the mean squared error is {error:.4f}", flush=True)


if __name__ == "__main__":
    main()
