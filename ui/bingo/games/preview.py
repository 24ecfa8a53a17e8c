"""A game's entries, only to look at."""

import htpy as h
from htpy import Node

from engine.words import counted
from ui.app.page import Page
from ui.bingo.entries.presenter import presenter_for
from ui.bingo.games.shelved_game import MATHS, ShelvedGame

_MOST_PREVIEWED = 100


def preview(page: Page, game: ShelvedGame) -> Node:
    """A table of the first entries, as the class will see them."""
    entries, maths = game.entries, MATHS.read(game.choices)
    presenter = presenter_for(page, first := entries[:_MOST_PREVIEWED], maths=maths)
    has_clues = any(entry.clue for entry in entries)
    heads = [f"On the cards: {counted(len(entries), 'answer')}", "Called out"][: 1 + has_clues]
    rows = [
        h.tr[[h.td(dir="auto")[cell and presenter.in_line(cell)] for cell in entry[: len(heads)]]] for entry in first
    ]
    more = len(entries) - _MOST_PREVIEWED
    return h.div(".caller-entries", tabindex=0, role="group", aria_label="What was read")[
        h.table[h.thead[h.tr[[h.th[head] for head in heads]]], h.tbody[rows]],
        h.p(".soft")[f"and {more:,} more"] if more > 0 else None,
    ]
