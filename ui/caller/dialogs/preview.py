"""A game's entries, only to look at."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from engine.bingo.entries import Entry
from engine.words import counted

_MOST_PREVIEWED = 100


def preview(entries: Sequence[Entry]) -> Node:
    """A table of the first entries."""
    has_clues = any(entry.clue for entry in entries)
    heads = [f"On the cards: {counted(len(entries), 'answer')}", "Called out"][: 1 + has_clues]
    rows = [h.tr[[h.td(dir="auto")[cell] for cell in entry[: len(heads)]]] for entry in entries[:_MOST_PREVIEWED]]
    more = len(entries) - _MOST_PREVIEWED
    return h.div(".caller-entries", tabindex=0, role="group", aria_label="What was read")[
        h.table[h.thead[h.tr[[h.th[head] for head in heads]]], h.tbody[rows]],
        h.p(".soft")[f"and {more:,} more"] if more > 0 else None,
    ]
