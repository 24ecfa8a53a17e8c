"""Thousands of two-player deals at once, thrown and played by networks. Arrays run by deal, then by pone or dealer."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.cribbage.discards import crib_kind
from engine.cribbage.table_files import read_json
from tools.train.cribbage.arrays import (
    JACK,
    VALUE,
    Array,
    Choices,
    points_by_ranks,
    rank_counts,
    rank_index,
    show_points,
)
from tools.train.cribbage.features import RANKS, Inputs, Positions, longer, play_points
from tools.train.cribbage.habits import part_index
from tools.train.cribbage.outlooks import Outlooks, Show
from tools.train.cribbage.players import Moves, Player
from tools.train.cribbage.win_chances import DEALER, PONE, Record

NEAR, FAR = 8, 30
"""Weighing all fifteen throws would take most of the time. More are weighed when somebody needs no more than these."""


class Style(NamedTuple):
    """How a player chooses: a move `doubt` points worse is 1/e as likely, and a `whim` of moves are random.

    `throws` is how many of the best throws by points are weighed, far from home.
    """

    player: Player
    doubt: float = 0.0
    whim: float = 0.0
    throws: int = 3


class Decision(NamedTuple):
    """One player's moves at one moment, field by field. `best` is the most that any move was expected to bring."""

    moment: int
    deals: Array
    best: Array
    their_part: Array
    outlooks: Outlooks
    inputs: Inputs


@cache
def crib_means(player: int) -> Array:
    """The mean crib, by the `rank_index` of the player's throw."""
    means = read_json("tables/cribs.json")[crib_kind(player == DEALER, 2)]
    return np.array([means[f"{min(two)} {max(two)}"] / 100 for two in product(range(1, 14), repeat=2)], np.float32)


class Deals:
    """One deal from each of the `decks` and pair of `needs`, played out as it is made."""

    def __init__(self, decks: Array, needs: Array, styles: Sequence[Style], dice: np.random.Generator) -> None:
        self.needs, self.styles, self.dice = needs.copy(), styles, dice
        size = len(needs)
        self.decisions: tuple[list[Decision], list[Decision]] = ([], [])
        self.points = np.zeros((size, 12, 2), int)
        self.held, self.seen, self.played, self.passed_up = np.zeros((4, size, 2, 13), np.int8)
        self.hand, self.crib_mean = np.zeros((size, 2), int), np.zeros((size, 2), np.float32)
        self.kept, self.thrown = np.zeros((size, 2, 4), int), np.zeros((size, 2, 2), int)
        self.least, self.said_go = np.ones((size, 2), int), np.zeros((size, 2), bool)
        self.tail, self.total, self.turn = np.zeros((3, size), int)
        self.starter = decks[:, 12].astype(int)
        # By deal and moment: who played, or -1 if nobody did, and the rank.
        self.movers, self.ranks = np.full((2, size, 10), -1)
        for player in (PONE, DEALER):
            self._throw(player, decks[:, 6 * player : 6 * player + 6])
        self._peg(0, np.arange(size), np.full(size, DEALER), 2 * (self.starter // 4 == JACK))
        for moment in range(1, 9):
            self._play(moment)
        self.points[:, -3, PONE], self.points[:, -2, DEALER] = self.hand.T
        self.points[:, -1, DEALER] = show_points(self.thrown.reshape(-1, 4), self.starter, is_crib=True)

    def record(self) -> Record:
        """How the deals went."""
        return Record(self.points, self.crib_mean, self.kept, self.thrown, self.starter)

    def show(self, deals: Array, player: int) -> Show:
        """What the player now knows of the show."""
        return Show(
            player=np.full_like(deals, player),
            hands=self.hand[deals, player, None],
            odds=np.ones((len(deals), 1), np.float32),
            crib=self.crib_mean[deals, player],
            thrown=rank_index(self.thrown[deals, player] // 4),
            starter=self.starter[deals] // 4,
            their_part=part_index(self.played[deals, 1 - player]),
        )

    def _throws_weighed(self, player: int, by_points: Array) -> tuple[Array, Array]:
        """The deal and the number of each throw that is to be judged."""
        style, nearest = self.styles[player], self.needs.min(axis=1)
        wanted = np.minimum(style.throws * np.select([nearest <= NEAR, nearest <= FAR], [3, 2], 1), 15)
        order = np.argsort(-by_points, axis=1, kind="stable")
        whims = np.flatnonzero(self.dice.random(len(order)) < style.whim)
        order[whims, 0], wanted[whims] = self.dice.integers(0, 15, len(whims)), 1
        deals, places = np.nonzero(np.arange(15) < wanted[:, None])
        return deals, order[deals, places]

    def _throw(self, player: int, dealt: Array) -> None:
        choices = Choices(dealt)
        cribs = crib_means(player)[choices.thrown_index]
        weighed = self._throws_weighed(player, choices.mean + (cribs if player == DEALER else -cribs))
        deals, kept = weighed[0], choices.kept[weighed]
        held, seen, none = rank_counts(kept // 4), rank_counts(dealt // 4)[deals], 0 * deals
        flush = 4 * (kept % 4 == kept[:, :1] % 4).all(axis=1, keepdims=True)
        hands = (points_by_ranks()[choices.kept_index[weighed]] + flush) * (seen < 4)
        show = Show(none + player, hands, (4 - seen) / np.float32(46), cribs[weighed], none, none, none)
        positions = Positions(show.player, held, seen, 0 * seen, 0 * seen, none, none, none + 1, none, 0 * seen)
        moves = Moves(True, positions, self.needs[deals, player], self.needs[deals, 1 - player], show)
        chosen = self._decide(0, deals, player, moves)
        self.kept[:, player], self.thrown[:, player] = kept[chosen], choices.thrown[weighed][chosen]
        self.held[:, player] = held[chosen]
        self.seen[:, player] = seen[chosen] + rank_counts(self.starter[:, None] // 4)
        self.hand[:, player], self.crib_mean[:, player] = show_points(kept[chosen], self.starter), show.crib[chosen]

    def _play(self, moment: int) -> None:
        live = self.needs.min(axis=1) > 0
        for player, due in enumerate([np.flatnonzero(live & (self.turn == each)) for each in (PONE, DEALER)]):
            rows, rank = np.nonzero(self._playable(due, self.turn[due]))
            if len(rows):
                self._play_one_of(moment, due[rows], player, rank)

    def _play_one_of(self, moment: int, deals: Array, player: int, rank: Array) -> None:
        card, show = rank_counts(rank[:, None]), self.show(deals, player)
        points = play_points(self.tail[deals], self.total[deals], rank)
        positions = Positions(
            is_dealer=show.player,
            held=self.held[deals, player] - card,
            seen=self.seen[deals, player] + self.played[deals, 1 - player],
            played=self.played[deals, player] + card,
            their_played=self.played[deals, 1 - player],
            tail=longer(self.tail[deals], rank),
            total=self.total[deals] + VALUE[rank],
            their_least=self.least[deals, 1 - player],
            they_said_go=self.said_go[deals, 1 - player],
            passed_up=self.passed_up[deals, 1 - player],
        )
        moves = Moves(False, positions, self.needs[deals, player] - points, self.needs[deals, 1 - player], show)
        chosen = self._decide(moment, deals, player, moves)
        deals, players, points = deals[chosen], show.player[chosen], points[chosen]
        on_offer = play_points(self.tail[deals, None], self.total[deals, None], RANKS)
        self.passed_up[deals, player] = np.maximum(self.passed_up[deals, player], on_offer - points[:, None])
        self.held[deals, player], self.played[deals, player] = positions.held[chosen], positions.played[chosen]
        self.tail[deals], self.total[deals] = positions.tail[chosen], positions.total[chosen]
        self.movers[deals, moment], self.ranks[deals, moment] = player, rank[chosen]
        self._peg(moment, deals, players, points + self._pass_turn(deals, players))

    def _playable(self, deals: Array, player: Array) -> Array:
        playable: Array = (self.held[deals, player] > 0) & (self.total[deals, None] + VALUE <= 31)
        return playable

    def _pass_turn(self, deals: Array, last: Array) -> Array:
        """Find who plays next, and return the point for a go where `last` has earned it."""
        going_on, open_count = np.zeros(len(deals), bool), self.total[deals] < 31
        for player in (1 - last, last):
            can_play = self._playable(deals, player).any(axis=1) & ~going_on
            self.turn[deals[can_play]] = player[can_play]
            going_on |= can_play
            stuck = ~going_on & open_count & self.held[deals, player].any(axis=1)
            where = deals[stuck], player[stuck]
            self.said_go[where] = True
            self.least[where] = np.maximum(self.least[where], 32 - self.total[deals[stuck]])
        ended, last = deals[~going_on], last[~going_on]
        self.tail[ended] = self.total[ended] = self.said_go[ended] = 0
        self.turn[ended] = np.where(self.held[ended, 1 - last].any(axis=1), 1 - last, last)
        go: Array = ~going_on & open_count
        return go

    def _peg(self, moment: int, deals: Array, player: Array, points: Array) -> None:
        self.points[deals, moment, player] = points
        self.needs[deals, player] -= points

    def _decide(self, moment: int, deals: Array, player: int, moves: Moves) -> Array:
        """Choose one row for each deal. The rows of a deal lie together."""
        is_first = np.diff(deals, prepend=-1) > 0
        starts, group = np.flatnonzero(is_first), is_first.cumsum() - 1
        style, wins = self.styles[player], moves.need <= 0
        expected, outlooks, inputs = style.player.judge(moves)
        expected = np.where(wins, outlooks.worth, expected)
        doubt = np.where(self.dice.random(len(starts)) < style.whim, 1e6, style.doubt)[group]
        wish = expected / np.maximum.reduceat(outlooks.stake, starts)[group] + doubt * self.dice.gumbel(size=len(deals))
        chosen: Array = np.lexsort((-wish, ~wins, deals))[starts]
        if inputs:
            made = Outlooks(*(field[chosen] for field in outlooks)), Inputs(*(field[chosen] for field in inputs))
            best, their_part = np.maximum.reduceat(expected, starts), moves.show.their_part[chosen]
            self.decisions[player].append(Decision(moment, deals[chosen], best, their_part, *made))
        return chosen
