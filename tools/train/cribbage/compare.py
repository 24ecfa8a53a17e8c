"""Plays the trained expert against other players in bulk: far faster than the engine, and nearly the same game.

python -m tools.train.cribbage.compare [RIVAL ...] [--games N]

A rival is one of those named in `rivals`, or the file of another network.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.arena import Share
from engine.cribbage.bots.steady import OPEN_TO_TENS
from tools.train.cribbage import BOT_TABLES
from tools.train.cribbage.arrays import Array, rank_counts
from tools.train.cribbage.first_expert import FirstExpert
from tools.train.cribbage.habits import part_index
from tools.train.cribbage.outlooks import PLAYERS, Board, Outlooks
from tools.train.cribbage.players import Learner, Moves, Verdicts
from tools.train.cribbage.records import good_play
from tools.train.cribbage.selfplay import Style
from tools.train.cribbage.trials import duplicate_games
from tools.train.cribbage.win_chances import Record

SEED = 4
GAMES = 20_000
SHRINKING = 20
"""A keep's mean is taken as if it had been seen so many more times, pegging as usual."""


class Steady(NamedTuple):
    """The steady bot. Among equal plays a `lean` of 1 takes the highest, and -1 the lowest."""

    lean: int

    def judge(self, moves: Moves) -> Verdicts:
        """Throws come in order of points, so it takes the first."""
        at, rows = moves.positions, np.arange(len(moves.need))
        plays = -moves.need - 2 * np.isin(at.total, OPEN_TO_TENS) + self.lean * (at.tail % 14) / 100
        worth = -1.0 * rows if moves.are_throws else plays
        return Verdicts(worth, Outlooks(worth, np.ones(len(rows)), np.zeros(0), moves.need, moves.their_need))


class NotReading(NamedTuple):
    """The expert, judging the opponent's hand as if no card of it had been played."""

    expert: Learner

    def judge(self, moves: Moves) -> Verdicts:
        """The expert's verdicts."""
        return self.expert.judge(moves._replace(show=moves.show._replace(their_part=0 * moves.show.their_part)))


class ByKeeps(NamedTuple):
    """The expert, taking the pegging worth of a keep from `leads`, by player and `part_index`."""

    expert: Learner
    leads: Array

    def judge(self, moves: Moves) -> Verdicts:
        """The table's verdicts on throws, and the network's on plays."""
        if not moves.are_throws:
            return self.expert.judge(moves)
        outlooks = self.expert.board.for_throws(moves.need, moves.their_need, moves.show)
        lead = self.leads[moves.show.player, part_index(moves.positions.held)]
        return Verdicts(outlooks.worth + outlooks.stake * lead, outlooks)


def leads_by_keep(record: Record, player: int) -> Array:
    """How much better than usual each of the 1,820 keeps pegs."""
    pegged, keeps = record.points[:, 1:-3].sum(axis=1), part_index(rank_counts(record.kept[:, player] // 4))
    lead, size = pegged[:, player] - pegged[:, 1 - player], part_index(rank_counts(np.full(4, 12))) + 1
    leads: Array = np.bincount(keeps, lead - lead.mean(), size) / (np.bincount(keeps, minlength=size) + SHRINKING)
    return leads


def rivals(expert: Learner, record: Record) -> dict[str, Style]:
    """Other players, and the expert with one part taken out or changed."""
    leads = np.array([leads_by_keep(record, player) for player in PLAYERS])
    return {
        "first-expert": Style(FirstExpert()),
        "steady": Style(Steady(0), doubt=1e-4, throws=1),
        "steady-high": Style(Steady(1), throws=1),
        "steady-low": Style(Steady(-1), throws=1),
        "not-reading": Style(NotReading(expert)),
        "keeps-by-table": Style(ByKeeps(expert, leads)),
        "keeps-alike": Style(ByKeeps(expert, 0 * leads)),
    }


def main() -> None:
    """Print the expert's share against each rival."""
    parser = argparse.ArgumentParser(description="Play the trained expert against other players, in NumPy.")
    parser.add_argument("rivals", nargs="*", metavar="RIVAL", help="all the named ones unless given")
    parser.add_argument("--games", type=int, default=GAMES, help="games against each")
    options = parser.parse_args()
    board = Board(record := good_play())
    expert = Learner.from_bytes((BOT_TABLES / "pegging.bin").read_bytes(), board)
    named = rivals(expert, record)
    for name in options.rivals or named:
        rival = named.get(name) or Style(Learner.from_bytes(Path(name).read_bytes(), board))
        shares = duplicate_games(Style(expert), rival, options.games // 2, np.random.default_rng(SEED))
        print(f"{name}: the expert wins {Share.of(shares.tolist())} of {2 * len(shares):,} games", flush=True)


if __name__ == "__main__":
    main()
