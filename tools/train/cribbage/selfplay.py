"""Thousands of two-player deals at once, thrown and played by networks. Arrays run by deal, then by pone or dealer."""

from collections.abc import Callable, Sequence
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
    show_points,
    shuffled_decks,
)
from tools.train.cribbage.features import Positions, features, longer, play_points
from tools.train.cribbage.win_chances import DEALER, PONE, Board, Outlooks, Record

THROWS_WEIGHED = 4
HINDSIGHT = 0.25
"""How far a lesson trusts what came of the next move, rather than what the network expected of it."""


class Style(NamedTuple):
    """How a player chooses: a move `doubt` points worse is 1/e as likely, and a `whim` of moves are random."""

    network: Callable[[Array], Array]
    doubt: float = 0.0
    whim: float = 0.0


class Decision(NamedTuple):
    """The moves made at one moment. `worth` and `stake` are of the outlook after each; `best` is the most on offer."""

    deals: Array
    player: Array
    inputs: Array
    worth: Array
    stake: Array
    expected: Array
    best: Array


@cache
def crib_means(player: int) -> Array:
    """The mean crib, by the `rank_index` of the player's throw."""
    means = read_json("tables/cribs.json")[crib_kind(player == DEALER, 2)]
    return np.array([means[f"{min(two)} {max(two)}"] / 100 for two in product(range(1, 14), repeat=2)], np.float32)


class Deals:
    """One deal from each pair of `needs`, played out as it is made."""

    def __init__(self, needs: Array, board: Board, styles: Sequence[Style], dice: np.random.Generator) -> None:
        self.needs, self.board, self.styles, self.dice = needs.copy(), board, styles, dice
        size = len(needs)
        self.decisions: list[Decision] = []
        self.points = np.zeros((size, 12, 2), int)
        self.held, self.seen, self.played = np.zeros((3, size, 2, 13), np.int8)
        self.hand, self.crib_mean = np.zeros((size, 2), int), np.zeros((size, 2), np.float32)
        self.least, self.said_go = np.ones((size, 2), int), np.zeros((size, 2), bool)
        self.tail, self.total, self.turn = np.zeros((3, size), int)
        decks = shuffled_decks(size, dice)
        starter = decks[:, 12]
        thrown = [self._throw(player, decks[:, 6 * player : 6 * player + 6], starter) for player in (PONE, DEALER)]
        self._peg(0, np.arange(size), np.full(size, DEALER), 2 * (starter // 4 == JACK))
        for moment in range(1, 9):
            self._play(moment)
        self.points[:, -3, PONE], self.points[:, -2, DEALER] = self.hand.T
        self.points[:, -1, DEALER] = show_points(np.hstack(thrown), starter, is_crib=True)

    def record(self) -> Record:
        """How the deals scored."""
        return Record(self.points, self.crib_mean)

    def lessons(self) -> tuple[Array, Array]:
        """The inputs for each move that was made, and what the network should have answered."""
        deals = np.arange(len(self.needs))
        ahead = np.column_stack([self._outlooks(deals, np.full_like(deals, player)).worth for player in (PONE, DEALER)])
        inputs, targets = [], []
        for made in reversed(self.decisions):
            came = ahead[made.deals, made.player]
            inputs.append(made.inputs)
            targets.append((came - made.worth) / made.stake)
            ahead[made.deals, made.player] = made.best + HINDSIGHT * (came - made.expected)
        return np.concatenate(inputs), np.concatenate(targets)

    def _outlooks(self, deals: Array, player: Array, pegged: Array | int = 0) -> Outlooks:
        need, theirs = self.needs[deals, player] - pegged, self.needs[deals, 1 - player]
        hands, certain = self.hand[deals, player, None], np.ones((len(deals), 1), np.float32)
        return self.board.outlooks(need, theirs, player, hands, certain, self.crib_mean[deals, player])

    def _throw(self, player: int, dealt: Array, starter: Array) -> Array:
        choices, size = Choices(dealt), len(dealt)
        cribs = crib_means(player)[choices.thrown_index]
        order = np.argsort(-choices.mean - (cribs if player == DEALER else -cribs), axis=1, kind="stable")
        # Weighing all fifteen would take most of the time. Take the best few by points, and any one other.
        order[:, THROWS_WEIGHED - 1] = order[np.arange(size), self.dice.integers(THROWS_WEIGHED - 1, 15, size)]
        deals, throws = np.repeat(np.arange(size), THROWS_WEIGHED), order[:, :THROWS_WEIGHED].ravel()
        kept, seen, players = choices.kept[deals, throws], rank_counts(dealt // 4)[deals], np.full_like(deals, player)
        flush = 4 * (kept % 4 == kept[:, :1] % 4).all(axis=1, keepdims=True)
        hands, odds = points_by_ranks()[choices.kept_index[deals, throws]] + flush, (4 - seen) / np.float32(46)
        need, theirs = self.needs[deals, player], self.needs[deals, 1 - player]
        outlooks = self.board.outlooks(need, theirs, players, hands, odds, cribs[deals, throws])
        held, nothing = rank_counts(kept // 4), 0 * deals
        positions = Positions(players, held, seen, 0 * seen, 0 * seen, nothing, nothing, nothing + 1, nothing)
        chosen = self._decide(deals, players, features(positions, outlooks), outlooks)
        self.held[:, player], self.seen[:, player] = held[chosen], seen[chosen] + rank_counts(starter[:, None] // 4)
        self.hand[:, player] = show_points(kept[chosen], starter)
        self.crib_mean[:, player] = cribs[deals, throws][chosen]
        # Judge the pegging from the hand that the starter really made, or the luck of the cut would drown it.
        made = self.decisions.pop()
        self.decisions.append(made._replace(worth=self._outlooks(made.deals, made.player).worth))
        thrown: Array = choices.thrown[deals, throws][chosen]
        return thrown

    def _play(self, moment: int) -> None:
        everyone = np.arange(len(self.needs))
        live = self.needs.min(axis=1, keepdims=True) > 0
        deals, rank = np.nonzero(self._playable(everyone, self.turn) & live)
        if not len(deals):
            return
        player, card = self.turn[deals], rank_counts(rank[:, None])
        points = play_points(self.tail[deals], self.total[deals], rank)
        positions = Positions(
            is_dealer=player,
            held=self.held[deals, player] - card,
            seen=self.seen[deals, player] + self.played[deals, 1 - player],
            played=self.played[deals, player] + card,
            their_played=self.played[deals, 1 - player],
            tail=longer(self.tail[deals], rank),
            total=self.total[deals] + VALUE[rank],
            their_least=self.least[deals, 1 - player],
            they_said_go=self.said_go[deals, 1 - player],
        )
        outlooks = self._outlooks(deals, player, points)
        chosen = self._decide(deals, player, features(positions, outlooks), outlooks)
        deals, player = deals[chosen], player[chosen]
        self.held[deals, player], self.played[deals, player] = positions.held[chosen], positions.played[chosen]
        self.tail[deals], self.total[deals] = positions.tail[chosen], positions.total[chosen]
        self._peg(moment, deals, player, points[chosen] + self._pass_turn(deals, player))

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

    def _decide(self, deals: Array, player: Array, inputs: Array, outlooks: Outlooks) -> Array:
        """Choose one row for each deal. The rows of a deal lie together."""
        is_first = np.diff(deals, prepend=-1) > 0
        starts, group = np.flatnonzero(is_first), is_first.cumsum() - 1
        wins = outlooks.need <= 0
        expected, wish = outlooks.worth.astype(float), np.zeros(len(deals))
        stake = np.maximum.reduceat(outlooks.stake, starts)[group]
        for each, style in enumerate(self.styles):
            if len(rows := np.flatnonzero((player == each) & ~wins)):
                expected[rows] += outlooks.stake[rows] * style.network(inputs[rows])
                doubt = np.where(self.dice.random(len(starts)) < style.whim, 1e6, style.doubt)[group[rows]]
                wish[rows] = expected[rows] / stake[rows] + doubt * self.dice.gumbel(size=len(rows))
        wish[wins] = np.inf
        chosen: Array = np.lexsort((-wish, deals))[starts]
        best = np.maximum.reduceat(expected, starts)
        rows = chosen[~wins[chosen]]
        made = deals[rows], player[rows], inputs[rows], outlooks.worth[rows], outlooks.stake[rows], expected[rows]
        self.decisions.append(Decision(*made, best[group[rows]]))
        return chosen
