"""How large a text can be in a box, worked out without measuring, so that 2,000 cards stay quick."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import category, east_asian_width, normalize

from ui.bingo.entries.breaking import SOFT_HYPHEN, hyphenated, is_by_dictionary, is_square, parts_of

LINE_HEIGHT = 1.2
SPACE_WIDTH = 0.3
_WIDEST_UNBROKEN = 14.0
_WIDEST_LETTER = 1.15
_SQUARE = 1.02
_THAI = 0.72
_LEAST_OF_SQUARES = 3.1
_LEAST_OF_A_COMPOUND = 5.5
_WASTE_BY_DICTIONARY = 2.0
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
    """What stays on one line, in ems: a word, a part of one, or a formula."""

    space_before: float
    width: float
    height: float = LINE_HEIGHT
    hyphen: float = 0
    """What is added to it at the end of a line."""
    least: float = 0
    """The narrowest line for the word that it is part of, if that is not its own width."""
    waste: float = _WIDEST_LETTER
    """If it is wider than a line, the browser breaks it, and may leave this much of each line empty."""


@lru_cache(maxsize=2048)
def font_size(text: str) -> str:
    """A CSS length at which `text`, once `hyphenated`, fits a box of `--w` by `--h`."""
    return size_for(pieces_of(text))


def pieces_of(text: str) -> list[Piece]:
    """A text's pieces. It is broken no more finely than can be read."""
    pieces: list[Piece] = []
    for space, part in parts_of(hyphenated(text)):
        piece = Piece(SPACE_WIDTH * bool(space), width_of(part) or 0.1)
        if part.endswith(SOFT_HYPHEN):
            piece = piece._replace(hyphen=_WIDTH_OF["-"], least=max(piece.width + _WIDTH_OF["-"], _LEAST_OF_A_COMPOUND))
        elif is_by_dictionary(part):
            piece = piece._replace(least=min(piece.width, _LEAST_OF_A_COMPOUND), waste=_WASTE_BY_DICTIONARY)
        elif is_square(part[0]) and pieces and not space:
            piece = piece._replace(least=max(piece.width, _LEAST_OF_SQUARES))
        elif piece.width > _WIDEST_UNBROKEN:
            piece = piece._replace(least=_LEAST_OF_A_COMPOUND)
        pieces.append(piece)
    return pieces


def size_for(pieces: Sequence[Piece]) -> str:
    """A CSS length at which the pieces fit a box of `--w` by `--h`, wrapped in whichever way suits the box."""
    pieces = pieces or [Piece(0, 1)]
    width = max(piece.least or piece.width for piece in pieces)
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
    if category(character) == "So":
        return 1.3
    if east_asian_width(character) in "WF":
        return _SQUARE
    if "\u0e00" < character < "\u0e80":
        return _THAI
    return 1.0 if character > "\u024f" and character.isupper() else 0.82


def _wrap(pieces: Sequence[Piece], width: float) -> tuple[list[float], float]:
    """The height of each line that the pieces fill, and the width of the widest."""
    lines: list[float] = []
    used, widest = width, 0.0
    for piece in pieces:
        if lines and used + piece.space_before + piece.width + piece.hyphen <= width:
            used += piece.space_before + piece.width
            lines[-1] = max(lines[-1], piece.height)
        elif piece.width <= width:
            lines, used = [*lines, piece.height], piece.width
        else:
            lines, used = lines + [piece.height] * (1 + ceil((piece.width - width) / (width - piece.waste))), width
        widest = max(widest, used + piece.hyphen)
    return lines, widest
