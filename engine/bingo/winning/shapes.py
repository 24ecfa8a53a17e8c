"""Shapes, and the pictures that describe them.

A *shape* is a set of squares. A *picture* draws one, row by row: `xx./xx./...` is a block in the
corner of a 3×3 card. After the rows, `:turn` allows every quarter turn and `:slide` every position.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from engine.bingo.cards.card import lines_of

Shape = frozenset[int]


def picture_of(shape: Iterable[int], size: int, *, turn: bool = False, slide: bool = False) -> str:
    """The picture of a shape on a square card."""
    marks = ["x" if square in shape else "." for square in range(size * size)]
    rows = "/".join("".join(marks[start : start + size]) for start in range(0, len(marks), size))
    return rows + ":turn" * turn + ":slide" * slide


def is_picture(text: str, size: int) -> bool:
    """Whether `text` is a picture for a card with `size` squares a side."""
    return bool(re.fullmatch("/".join(["[x.]" * size] * size) + "(:turn)?(:slide)?", text))


def shapes_in(picture: str, size: int) -> list[Shape]:
    """Every shape that a picture allows, the one drawn first. Rows that it leaves out are empty."""
    rows, *freedoms = picture.split(":")
    marks = "".join(row.ljust(size, ".") for row in rows.split("/"))
    shapes = [frozenset(square for square, mark in enumerate(marks) if mark == "x")]
    if "turn" in freedoms:
        for _ in range(3):
            shapes.append(_turned(shapes[-1], size))
    if "slide" in freedoms:
        shapes += [moved for shape in shapes for moved in _slid(shape, size)]
    return list(dict.fromkeys(shapes))


def any_lines(count: int, height: int, width: int) -> list[Shape]:
    """Every shape made of `count` different lines."""
    unions = (frozenset().union(*lines) for lines in combinations(lines_of(height, width), count))
    return list(dict.fromkeys(unions))


def _turned(shape: Shape, size: int) -> Shape:
    return frozenset(square % size * size + size - 1 - square // size for square in shape)


def _slid(shape: Shape, size: int) -> Iterator[Shape]:
    for down, across in product(range(1 - size, size), repeat=2):
        if all(0 <= square // size + down < size and 0 <= square % size + across < size for square in shape):
            yield frozenset(square + down * size + across for square in shape)
