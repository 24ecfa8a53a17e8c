"""How large a text can be in a box, worked out without measuring, so that 2,000 cards stay quick."""

from math import ceil
from unicodedata import category, east_asian_width

_LINE_HEIGHT = 1.2
_SPACE = 0.32
_WIDEST_UNBROKEN = 12.0
_WIDTHS = {" ijlI.,:;!|'’": 0.34, "frt()[]-/": 0.46, "mwMW@%&…œæŒÆ—": 1.16}


def font_size(text: str) -> str:
    """A CSS length at which `text` fits a box of `--w` by `--h`, wrapped in whichever way suits the box."""
    words = [sum(map(_width, word)) for word in text.split()] or [1.0]
    whole = sum(words) + _SPACE * (len(words) - 1)
    narrowest: dict[int, float] = {}
    width = min(max(words), _WIDEST_UNBROKEN)
    while width < whole:
        narrowest.setdefault(_lines(words, width), width)
        width *= 1.25
    narrowest[1] = whole
    sizes = (f"min(var(--w)/{width:.2f},var(--h)/{lines * _LINE_HEIGHT:.1f})" for lines, width in narrowest.items())
    return f"max({','.join(sizes)})"


def _width(character: str) -> float:
    """In ems, and rather too much than too little, since other scripts fall back on the device's fonts."""
    if category(character) in ("Mn", "Cf"):
        return 0
    if east_asian_width(character) in "WF" or category(character) == "So":
        return 1.3
    if character > "\u024f":
        return 1.0 if character.isupper() else 0.82
    known = (width for characters, width in _WIDTHS.items() if character in characters)
    return next(known, 0.8 if character.isupper() else 0.63)


def _lines(words: list[float], width: float) -> int:
    """The lines that words of these widths fill. One that is too wide is broken anywhere."""
    lines, room = 0, 0.0
    for word in words:
        if word + _SPACE <= room:
            room -= word + _SPACE
        elif word <= width:
            lines, room = lines + 1, width - word
        else:
            lines, room = lines + ceil(word / (width - 1)), 0
    return lines
