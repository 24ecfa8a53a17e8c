"""What a player in training is, and the learner at any age."""

from typing import NamedTuple, Protocol

import numpy as np

from engine.cribbage.bots.features import REPLIES
from tools.train.cribbage.arrays import Array
from tools.train.cribbage.features import SCALE, Inputs, Positions, inputs
from tools.train.cribbage.network import Descent, Network
from tools.train.cribbage.outlooks import Board, Outlooks, Show

HIDDEN = (192, 128, 96)
GUESSING = 0.5
"""How much it matters to foresee the opponent's reply, beside knowing what each reply is worth."""
WILDEST = 6
"""No miss counts for more stakes than this. Where next to nothing is at stake, an upset is worth thousands."""


class Moves(NamedTuple):
    """Throws or plays, field by field, each as it leaves the game."""

    are_throws: bool
    positions: Positions
    need: Array
    their_need: Array
    show: Show


class Verdicts(NamedTuple):
    """What a player expects of each move, from which outlook, and by which inputs if they can be learned from."""

    expected: Array
    outlooks: Outlooks
    inputs: Inputs | None = None


class Player(Protocol):
    """Whatever can judge moves in bulk."""

    def judge(self, moves: Moves) -> Verdicts:
        """What each move is worth."""


class Lessons(NamedTuple):
    """Moves that were made: the `reply` that each met, what the pegging was then `worth`, and how much that matters."""

    numbers: Array
    ways: Array
    reply: Array
    worth: Array
    weight: Array


def _reply_chances(outputs: Array, ways: Array) -> Array:
    odds = ways * np.exp(np.clip(outputs[:, :REPLIES], -20, 20))
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances


class Learner:
    """The expert. For each reply that a move may meet, its network says how likely that is and what it is worth."""

    def __init__(self, network: Network, board: Board) -> None:
        self.network, self.board = network, board
        self._descents = [Descent(layer) for layer in network.layers]

    @classmethod
    def untrained(cls, board: Board, dice: np.random.Generator) -> "Learner":
        """One who expects any reply alike, and looks no further than the answer to it."""
        return cls(Network.untrained((len(SCALE), *HIDDEN, 2 * REPLIES), dice), board)

    @classmethod
    def from_bytes(cls, data: bytes, board: Board) -> "Learner":
        """The learner that `to_bytes` wrote."""
        return cls(Network.from_bytes(data).scaled(1 / SCALE), board)

    def to_bytes(self) -> bytes:
        """The network as the engine reads it."""
        return self.network.scaled(SCALE).to_bytes()

    def judge(self, moves: Moves) -> Verdicts:
        """Each move's outlook, with the pegging that is still to come."""
        look = self.board.for_throws if moves.are_throws else self.board.for_plays
        outlooks = look(moves.need, moves.their_need, moves.show)
        given = inputs(moves.positions, outlooks)
        return Verdicts(outlooks.worth + outlooks.stake * self.pegging(given), outlooks, given)

    def pegging(self, given: Inputs) -> Array:
        """What the pegging to come is worth, in stakes."""
        outputs = self.network(given.numbers * SCALE)
        worth: Array = np.einsum("nr,nr->n", _reply_chances(outputs, given.ways), outputs[:, REPLIES:] + given.swings)
        return worth

    def learn(self, lessons: Lessons, rate: float) -> float:
        """Take one step towards the lessons, and return the mean squared error of the worths."""
        activations = self.network.activations(lessons.numbers * SCALE)
        outputs, rows = activations[-1], np.arange(len(lessons.reply))
        error = np.zeros_like(outputs)
        error[:, :REPLIES] = GUESSING * _reply_chances(outputs, lessons.ways)
        error[rows, lessons.reply] -= GUESSING
        misses = np.clip(outputs[rows, REPLIES + lessons.reply] - lessons.worth, -WILDEST, WILDEST)
        error[rows, REPLIES + lessons.reply] = misses
        error *= (lessons.weight / lessons.weight.sum())[:, None]
        for descent, slope in zip(self._descents, self.network.slopes(activations, error), strict=True):
            descent.step(slope, rate)
        return float(np.average(misses**2, weights=lessons.weight))
