"""A cell's outward traits, such as its script and length, and whether two groups of cells differ in them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.bingo.wordlist.cells import OTHER_SCRIPT

NUMBER, SCRIPT, CAPITAL, CAPITALS, ACCENT = "number", "other script", "capital", "all capitals", "accent"
PHRASE, SENTENCE = "two words or more", "four words or more"

_TELLING = {
    NUMBER: r"^[-−+]?[\d.,]+%?$",
    SCRIPT: rf"{OTHER_SCRIPT}|[α-ωά-ώ]{{2}}",
    SENTENCE: r"^(?=.*[^\W\d]{2})(?:\S+ ){3}",
    "full stop": r"[.!。]$",
    "question": r"[?？]$",
    "colon": ":$",
    "bullet": r"^(?:\W+|\d+[.)]) ",
}
_SLIGHT = {PHRASE: " ", ACCENT: "[À-ÖØ-öø-ž]", "long": "^.{12}", "open ending": "[aio]$", "sum": r"\d ?[-−+×x*÷] ?\d"}
_BEYOND_CHANCE, _CERTAIN = 7.5, 16


@lru_cache(maxsize=4096)
def traits_of(cell: str) -> frozenset[str]:
    """Its script, capitals, length and the like; and its first word."""
    traits = {trait for trait, pattern in (_TELLING | _SLIGHT).items() if re.search(pattern, cell)}
    if len(letters := cell.lstrip("#¿¡ ")) > 1 and letters[0].isupper():
        traits |= {CAPITAL, CAPITALS} if letters.isupper() else {CAPITAL}
    return frozenset({*traits, f"starts with {cell.partition(' ')[0]}"})


def unlikeness(some: Sequence[str], others: Sequence[str]) -> float:
    """From 0 to 1: how well the best trait tells two groups apart. What chance could do counts for nothing.

    It is the square of the phi coefficient, scaled down while its chi-square is small.
    """
    in_some, in_others = (Counter(trait for cell in cells for trait in traits_of(cell)) for cells in (some, others))
    cells, best = len(some) + len(others), 0.0
    for trait, having in (in_some + in_others).items():
        if spread := len(some) * len(others) * having * (cells - having):
            phi = abs(in_some[trait] * len(others) - in_others[trait] * len(some)) / spread**0.5
            chi_square = phi**2 * cells * (2 if trait in _TELLING and phi > 0.85 else 1)
            if phi > 0.55 and chi_square >= _BEYOND_CHANCE:
                best = max(best, phi**2 * min(1, chi_square / _CERTAIN))
    return best


def length_of(cells: Sequence[str]) -> float:
    """From 0 to 1: how far cells are, on average, from fitting a square. Three words fit, and eight don't."""
    return sum(min(max(cell.count(" ") - 2, 0), 5) for cell in cells) / 5 / max(len(cells), 1)
