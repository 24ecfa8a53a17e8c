"""The expert's network in floating point, with what it takes to train it and to write it for the engine."""

import copy
import struct
from itertools import pairwise

import numpy as np

from engine.cribbage.bots.network import BYTE_ZERO, ONE, WEIGHT_BITS
from tools.train.cribbage.arrays import Array

HIDDEN = (256, 96, 32)
MOMENTUM, PATIENCE = 0.9, 0.999


class Learner:
    """A network with one output. It multiplies each input by its `scale`, to bring all to a like size."""

    def __init__(self, scale: Array, dice: np.random.Generator) -> None:
        self.scale = scale
        sizes = (len(scale), *HIDDEN, 1)
        self.weights = [dice.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in pairwise(sizes)]
        self.weights[-1] *= 0  # It starts by expecting nothing, and so plays for the points in front of it.
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.weights + self.biases]
        self._steps = 0

    def __call__(self, inputs: Array) -> Array:
        """The output for each row of inputs."""
        return self._activations(inputs)[-1][:, 0]

    def copy(self) -> "Learner":
        """The network as it is now."""
        return copy.deepcopy(self)

    def _activations(self, inputs: Array) -> list[Array]:
        layers = [inputs * self.scale]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(layer if weights is self.weights[-1] else np.maximum(layer, 0, out=layer))
        return layers

    def learn(self, inputs: Array, targets: Array, rate: float) -> float:
        """Take one step of Adam against the mean squared error, and return that error."""
        *layers, output = self._activations(inputs)
        misses = output - targets[:, None].astype(np.float32)
        error = misses / len(targets)
        by_weights: list[Array] = []
        by_biases: list[Array] = []
        for layer, weights in zip(layers[::-1], self.weights[::-1], strict=True):
            by_weights.insert(0, layer.T @ error)
            by_biases.insert(0, error.sum(axis=0))
            if layer is not layers[0]:
                error = error @ weights.T
                error *= layer > 0
        self._descend(by_weights + by_biases, rate)
        return float(np.mean(misses**2))

    def _descend(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - PATIENCE**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for part, slope, (mean, square) in zip(self.weights + self.biases, slopes, self._moments, strict=True):
            slope += 1e-15  # Keeps an idle unit's moments out of the subnormal numbers, which are very slow.
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - PATIENCE) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)

    def to_bytes(self) -> bytes:
        """The network as `engine.cribbage.bots.network.Network` reads it."""
        first = self.weights[0] * self.scale[:, None] * ONE  # Its inputs are plain whole numbers.
        layers = zip([first, *self.weights[1:]], self.biases, strict=True)
        return b"".join(_layer_bytes(weights, biases) for weights, biases in layers)


def _layer_bytes(weights: Array, biases: Array) -> bytes:
    fixed = weights.astype(float) * 2**WEIGHT_BITS
    multipliers = np.maximum(np.ceil(np.abs(fixed).max(axis=1) / (BYTE_ZERO - 1)), 1)
    codes = np.rint(fixed / multipliers[:, None]) + BYTE_ZERO
    rounded_biases = np.rint((biases * ONE + 0.5) * 2**WEIGHT_BITS)  # The half makes the engine's shift round.
    numbers = np.concatenate([rounded_biases, multipliers]).astype("<i4")
    return b"".join([struct.pack("<HH", *weights.shape), numbers.tobytes(), codes.astype(np.uint8).tobytes()])
