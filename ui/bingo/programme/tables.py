"""A programme as a table: its running order, or its results. The same serves the screen and the printer."""

import htpy as h
from htpy import Element, Node

from engine.bingo.programme.programme import Award, Item, Programme
from ui.app.language import ENGLISH
from ui.bingo.billing import colour_chip
from ui.bingo.verdict import whose
from ui.widgets.controls import name


def programme_table(programme: Programme, *, with_winners: bool) -> Element:
    """A row for each stage of each game."""

    def rows(number: int, item: Item) -> Element:
        awards = item.awards() if with_winners else item.awards()[: len(item.stages)]
        game = h.th(scope="rowgroup", rowspan=len(awards))[
            f"{number}. ", name(item.game.name), " ", colour_chip(item.colour)
        ]
        cells = (
            [h.td[award.pattern.name], h.td[name(award.prize)], with_winners and h.td[_winners(award)]]
            for award in awards
        )
        return h.tbody[[h.tr[None if place else game, row] for place, row in enumerate(cells)]]

    headings = ["Game", "Pattern", "Prize", *["Won by"] * with_winners]
    return h.table(".programme-table")[
        h.thead[h.tr[[h.th(scope="col")[each] for each in headings]]],
        [rows(*each) for each in enumerate(programme.items, 1)],
    ]


def _winners(award: Award) -> Node:
    wins = [h.div[whose(win.card, win.name, ENGLISH), " ", h.small[f"on call {win.call}"]] for win in award.wins]
    return [h.small[f"Shared by {len(wins)}:"] if len(wins) > 1 else None, wins or "–"]
