"""The expert's network in floating point, with what it takes to train it, to write it and to read it back."""

import struct
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from engine.cribbage.bots.network import BYTE_ZERO, ONE, WEIGHT_BITS
from tools.train.cribbage.arrays import Array

MOMENTUM, PATIENCE = 0.9, 0.99
STEPS_A_TURN = 20


class Network:
    """Layers with negative values cut to zero between them. A layer has a row for each input, then one of biases."""

    def __init__(self, layers: Sequence[Array]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]

    @classmethod
    def untrained(cls, sizes: Sequence[int], dice: np.random.Generator) -> "Network":
        """A network that answers zero to everything."""
        layers = [dice.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in pairwise(sizes)]
        return cls([*layers[:-1], 0 * layers[-1]])

    def __call__(self, inputs: Array) -> Array:
        """The outputs for each row of inputs."""
        return self.activations(inputs)[-1]

    def activations(self, inputs: Array) -> list[Array]:
        """The inputs, and what each layer makes of them."""
        values = [inputs.astype(np.float32, copy=False)]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1]
            sums += layer[-1]
            values.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return values

    def slopes(self, activations: Sequence[Array], error: Array) -> list[Array]:
        """The slope of a loss by each layer's weights, given its slope by the outputs."""
        slopes: list[Array] = []
        for values, layer in zip(activations[-2::-1], self.layers[::-1], strict=True):
            slopes.insert(0, np.vstack([values.T @ error, error.sum(axis=0)]))
            if layer is not self.layers[0]:
                error = error @ layer[:-1].T
                error *= values > 0
        return slopes

    def scaled(self, scale: Array | float) -> "Network":
        """The network that first multiplies its inputs by `scale`."""
        first = self.layers[0].copy()
        first[:-1] *= np.reshape(scale, (-1, 1))
        return Network([first, *self.layers[1:]])

    def to_bytes(self) -> bytes:
        """The network as the engine reads it, for inputs that are whole numbers."""
        return b"".join(_layer_bytes(layer) for layer in self.scaled(ONE).layers)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        """The network that `to_bytes` wrote."""
        layers = [layer / 2**WEIGHT_BITS for layer in whole_layers(data)]
        return cls([np.vstack([layer[:-1], (layer[-1] - 0.5) / ONE]) for layer in layers]).scaled(1 / ONE)


def whole_layers(data: bytes) -> Iterator[Array]:
    """Each layer of a written network, in the whole numbers that the engine adds up."""
    while data:
        inputs, outputs = struct.unpack_from("<HH", data)
        numbers = np.frombuffer(data, "<i4", outputs + inputs, 4)
        codes = np.frombuffer(data, np.uint8, inputs * outputs, 4 + numbers.nbytes).reshape(inputs, outputs)
        yield np.vstack([(codes.astype(int) - BYTE_ZERO) * numbers[outputs:, None], numbers[:outputs]])
        data = data[4 + numbers.nbytes + codes.nbytes :]


def _layer_bytes(layer: Array) -> bytes:
    fixed = layer[:-1].astype(float) * 2**WEIGHT_BITS
    multipliers = np.maximum(np.ceil(np.abs(fixed).max(axis=1) / (BYTE_ZERO - 1)), 1)
    codes = np.rint(fixed / multipliers[:, None]) + BYTE_ZERO
    biases = np.rint((layer[-1].astype(float) * ONE + 0.5) * 2**WEIGHT_BITS)  # The half makes the engine's shift round.
    numbers = np.concatenate([biases, multipliers]).astype("<i4")
    return b"".join([struct.pack("<HH", *fixed.shape), numbers.tobytes(), codes.astype(np.uint8).tobytes()])


class Descent:
    """Trains one layer by Adam, along the axes in which its slopes vary independently: the method called SOAP."""

    def __init__(self, layer: Array) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, slope: Array, rate: float) -> None:
        """Move the layer's weights down the slope."""
        slope = slope + 1e-9  # Keeps an idle unit's moments out of the subnormal numbers, which are very slow.
        if self._steps % 2 == 0:
            for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
                spread += (1 - PATIENCE) * (side @ side.T - spread)
        if self._steps % STEPS_A_TURN == 0:
            self._turn_axes()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ slope @ right
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._square += (1 - PATIENCE) * (turned * turned - self._square)
        rate *= (1 - PATIENCE**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        self._layer -= left @ (rate * self._mean / (np.sqrt(self._square) + 1e-7)) @ right.T

    def _turn_axes(self) -> None:
        """Take one step of power iteration towards the eigenvectors of the spreads."""
        mean = self._axes[0] @ self._mean @ self._axes[1].T
        for side, (spread, axes) in enumerate(zip(self._spreads, self._axes, strict=True)):
            stretched = spread @ axes + 1e-6 * spread.diagonal().mean() * axes
            order = np.argsort(-(axes * stretched).sum(axis=0))
            self._axes[side] = np.linalg.qr(stretched[:, order])[0]
            self._square = self._square.take(order, side)
        self._mean = self._axes[0].T @ mean @ self._axes[1]
