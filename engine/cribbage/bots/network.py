"""A small neural network, run in whole numbers so that every Python gives the same answer.

Python has no vector arithmetic, but its integers are as long as one likes. So each row of weights is
one integer with a 32-bit lane for each output, and a single multiplication works on all the lanes.
"""

import struct
from collections.abc import Sequence
from itertools import compress

ONE = 256
"""What stands for 1.0 between layers, and in the answer."""
WEIGHT_BITS = 14
"""The binary places that weights add to a sum, and that are shifted out after each layer."""
BYTE_ZERO = 128
_LANE_ZERO = 1 << 31


class Layer:
    """Weighted sums of the inputs.

    It is stored as its two sizes, a bias for each output, a multiplier for each input, and then a byte
    for each weight, input by input. All is little-endian.
    """

    def __init__(self, data: bytes, start: int) -> None:
        inputs, outputs = struct.unpack_from("<HH", data, start)
        numbers = struct.unpack_from(f"<{outputs + inputs}i", data, start + 4)
        start += 4 + 4 * len(numbers)
        self.end = start + inputs * outputs
        self._lanes = struct.Struct(f"<{outputs}I")
        # A lane starts halfway up its range, so that a negative sum never borrows from the next lane.
        self._biases = int.from_bytes(self._lanes.pack(*(_LANE_ZERO + bias for bias in numbers[:outputs])), "little")
        zero = _in_lanes(bytes([BYTE_ZERO]) * outputs)
        self._rows = [
            multiplier * (_in_lanes(data[row : row + outputs]) - zero)
            for multiplier, row in zip(numbers[outputs:], range(start, self.end, outputs), strict=True)
        ]

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """The outputs, in units of `ONE`."""
        sums = self._biases
        for value, row in compress(zip(inputs, self._rows, strict=True), inputs):
            sums += row if value == 1 else value * row
        lanes = self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))
        return [(lane - _LANE_ZERO) >> WEIGHT_BITS for lane in lanes]


def _in_lanes(weights: bytes) -> int:
    lanes = bytearray(4 * len(weights))
    lanes[::4] = weights
    return int.from_bytes(lanes, "little")


class Network:
    """Layers, one after another in `data`, with negative values cut to zero between them."""

    def __init__(self, data: bytes) -> None:
        self._layers = [Layer(data, 0)]
        while self._layers[-1].end < len(data):
            self._layers.append(Layer(data, self._layers[-1].end))

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """The outputs, in units of `ONE`."""
        for layer in self._layers[:-1]:
            inputs = [value if value > 0 else 0 for value in layer(inputs)]
        return self._layers[-1](inputs)
