"""A faster way to run the cribbage expert's network, for long matches. It makes the same moves."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.cribbage.bots import two_player
from engine.cribbage.bots.network import WEIGHT_BITS
from engine.cribbage.table_files import read_table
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
