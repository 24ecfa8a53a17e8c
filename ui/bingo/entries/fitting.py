"""How large a text can be in a box, worked out without measuring, so that 2,000 cards stay quick."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import category, east_asian_width, normalize

LINE_HEIGHT = 1.2
SPACE_WIDTH = 0.3
_WIDEST_UNBROKEN = 12.0
_TO_SPARE = 1.02
_WIDTHS = {
    " ijı!',.:;¡·‘’": 0.3,
    "Il|/\\": 0.36,
    "Jfrt()[]{}*-°²³": 0.45,
    'csz?¿_–"“”': 0.52,
    "aevxyF«»": 0.58,
    "0123456789#$+<=>£×÷€−kL": 0.6,
    "bdghnopquEZø": 0.64,
    "BCKPRSTXYß": 0.72,
    "mwMæœ¼¾": 0.94,
    "%@½—ÆŒW": 1.14,
}
"""In ems, the most that each takes in the heaviest Nunito. Any other Latin letter is narrower than `O`."""
_WIDTH_OF = {character: width for characters, width in _WIDTHS.items() for character in characters}


class Piece(NamedTuple):
    """What stays on one line, in ems: a word, or a formula. Only a word that is very long `breaks`, anywhere."""

    space_before: float
    width: float
    height: float = LINE_HEIGHT
    breaks: bool = True


@lru_cache(maxsize=2048)
def font_size(text: str) -> str:
    """A CSS length at which `text` fits a box of `--w` by `--h`."""
    found = re.findall(r"(\s*)(\S*?[^\W\d]{2}-(?=[^\W\d]{2})|\S+)", text)
    return size_for([Piece(SPACE_WIDTH * bool(space), width_of(word) or 0.1) for space, word in found])


def size_for(pieces: Sequence[Piece]) -> str:
    """A CSS length at which the pieces fit a box of `--w` by `--h`, wrapped in whichever way suits the box."""
    pieces = pieces or [Piece(0, 1)]
    width = max(min(piece.width, _WIDEST_UNBROKEN) if piece.breaks else piece.width for piece in pieces)
    narrowest: dict[float, float] = {}
    while True:
        lines, widest = _wrap(pieces, width)
        narrowest.setdefault(ceil(round(10 * sum(lines), 3)) / 10, widest * _TO_SPARE)
        if len(lines) == 1:
            break
        width *= 1.1
    sizes = (f"min(var(--w)/{width:.2f},var(--h)/{height:.1f})" for height, width in narrowest.items())
    return f"max({','.join(sizes)})"


def width_of(text: str) -> float:
    """How wide a text is at most, in ems."""
    return sum(map(_width, text))


def _width(character: str) -> float:
    """In ems. For other scripts it is rather too much than too little, since they fall back on the device's fonts."""
    if known := _WIDTH_OF.get(normalize("NFD", character)[0]):
        return known
    if category(character) in ("Mn", "Cf"):
        return 0
    if east_asian_width(character) in "WF" or category(character) == "So":
        return 1.3
    return 1.0 if character > "\u024f" and character.isupper() else 0.82


def _wrap(pieces: Sequence[Piece], width: float) -> tuple[list[float], float]:
    """The height of each line that the pieces fill, and the width of the widest."""
    lines: list[float] = []
    used, widest = width, 0.0
    for piece in pieces:
        if lines and used + piece.space_before + piece.width <= width:
            used += piece.space_before + piece.width
            lines[-1] = max(lines[-1], piece.height)
        elif piece.width <= width:
            lines, used = [*lines, piece.height], piece.width
        else:
            lines, used = lines + [piece.height] * ceil(piece.width / (width - 1)), width
        widest = max(widest, used)
    return lines, widest
