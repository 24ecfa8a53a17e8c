"""How large a text can be in a box, worked out without measuring, so that 2,000 cards stay quick."""

import re
from functools import lru_cache
from math import ceil
from unicodedata import category, east_asian_width, normalize

_LINE_HEIGHT = 1.2
_SPACE = 0.3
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

_Piece = tuple[float, float]
"""What stays on one line: the width of the space before it, and its own."""


@lru_cache(maxsize=2048)
def font_size(text: str) -> str:
    """A CSS length at which `text` fits a box of `--w` by `--h`, wrapped in whichever way suits the box."""
    found = re.findall(r"(\s*)(\S*?[^\W\d]{2}-(?=[^\W\d]{2})|\S+)", text)
    pieces = [(_SPACE * bool(space), sum(map(_width, piece)) or 0.1) for space, piece in found] or [(0, 1)]
    narrowest: dict[int, float] = {}
    width = min(max(piece for _, piece in pieces), _WIDEST_UNBROKEN)
    while 1 not in narrowest:
        lines, widest = _wrap(pieces, width)
        narrowest.setdefault(lines, widest * _TO_SPARE)
        width *= 1.1
    sizes = (f"min(var(--w)/{width:.2f},var(--h)/{lines * _LINE_HEIGHT:.1f})" for lines, width in narrowest.items())
    return f"max({','.join(sizes)})"


def _width(character: str) -> float:
    """In ems. For other scripts it is rather too much than too little, since they fall back on the device's fonts."""
    if known := _WIDTH_OF.get(normalize("NFD", character)[0]):
        return known
    if category(character) in ("Mn", "Cf"):
        return 0
    if east_asian_width(character) in "WF" or category(character) == "So":
        return 1.3
    return 1.0 if character > "\u024f" and character.isupper() else 0.82


def _wrap(pieces: list[_Piece], width: float) -> tuple[int, float]:
    """The lines that the pieces fill, and the widest of them. A piece that is too wide is broken anywhere."""
    lines, used, widest = 0, width, 0.0
    for space, piece in pieces:
        if used + space + piece <= width:
            used += space + piece
        elif piece <= width:
            lines, used = lines + 1, piece
        else:
            lines, used = lines + ceil(piece / (width - 1)), width
        widest = max(widest, used)
    return lines, widest
