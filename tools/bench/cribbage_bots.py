"""The bots that cribbage's benchmark seats beside the engine's own levels, and a faster way to run the network."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.cribbage.bots import steady, two_player
from engine.cribbage.bots.network import WEIGHT_BITS
from engine.cribbage.moves import play_move
from engine.cribbage.table_files import read_table
from engine.cribbage.view import CribbageView, Phase
from tools.train.cribbage.network import whole_layers


class QuickNetwork:
    """The engine's whole-number network in NumPy: the same answers, sooner."""

    def __init__(self, data: bytes) -> None:
        self._layers = [(layer[:-1] / 2**WEIGHT_BITS, layer[-1] / 2**WEIGHT_BITS) for layer in whole_layers(data)]

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """The outputs. No sum has more digits than a float holds, so nothing is rounded."""
        values = np.array(inputs, float)
        for weights, biases in self._layers[:-1]:
            values = np.maximum(np.floor(values @ weights + biases), 0)
        weights, biases = self._layers[-1]
        outputs: list[int] = np.floor(values @ weights + biases).astype(int).tolist()
        return outputs


@cache
def hurry() -> None:
    """From now on in this process, run the expert's network in NumPy."""
    quick = QuickNetwork(read_table("bots/tables/pegging.bin"))
    two_player.network = lambda: quick  # type: ignore[assignment]


def steady_high(view: CribbageView, moves: list[str]) -> str:
    """`steady`, but always with the highest of equal plays."""
    return steady.best_throw(view) if view.phase is Phase.DISCARD else play_move(steady.best_plays(view)[-1])


def steady_low(view: CribbageView, moves: list[str]) -> str:
    """`steady`, but always with the lowest of equal plays."""
    return steady.best_throw(view) if view.phase is Phase.DISCARD else play_move(steady.best_plays(view)[0])
