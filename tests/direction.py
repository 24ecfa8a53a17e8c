"""Finds what could turn a sentence round, by the rules for isolates in Unicode's bidirectional algorithm."""

from unicodedata import bidirectional

NAMES = ["Ann\u202e", "\u200fAnn\u200f", "\u2067Ann", "A\u2069\u202enn", "\u202bAnn", "A\u2029\u202enn", "مريم"]


def escaped(text):
    """The characters that run right to left or steer the text outside any isolate, and a "(" for each one left open."""
    depth, found = 0, ""
    for character in text:
        kind = bidirectional(character)
        if kind in ("LRI", "RLI", "FSI"):
            depth += 1
        elif kind == "PDI" and depth:
            depth -= 1
        elif kind == "B":
            found, depth = found + "(" * depth, 0
        elif not depth and kind in ("R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF", "PDI"):
            found += character
    return found + "(" * depth
