"""Sheets of paper: the cards, and the call sheet. They fit both A4 and Letter."""

from collections.abc import Iterator, Sequence
from functools import cache

import htpy as h
from htpy import Attribute, Element
from markupsafe import Markup

from engine.bingo.cardset import CardSet
from engine.bingo.variety import Ninety, Variety
from ui.caller.fitting import font_size
from ui.caller.handout import letters, shape_of, square
from ui.caller.shown import in_line
from ui.widgets.controls import name

PER_PAGE = (1, 2, 4, 6)
_LETTERS_ACROSS_A_QUARTER = 55


def usual_per_page(variety: Variety) -> int:
    """A strip of tickets; or four cards, unless a long word would then be too small to read."""
    if isinstance(variety, Ninety):
        return 6
    longest = max((len(word) for answer in variety.answers for word in answer.split()), default=0)
    return 4 if longest * variety.width <= _LETTERS_ACROSS_A_QUARTER else 2


def card_sheets(cards: CardSet, title: str, per_page: int, names: Sequence[str] = ()) -> Iterator[Markup]:
    """Each page in turn. A square is drawn once and then copied, which is what makes a large set quick."""
    variety = cards.variety
    drawn = cache(lambda ball: str(square(variety, ball)))
    blank = Markup(  # A template, so nobody's own words may go in it: `format` adds those, escaped.
        h.section(".handout", shape_of(variety))[
            h.header["{title}", h.b["Card {number}"]],
            letters(variety),
            h.div(".handout-squares")["{squares}"],
            h.footer[h.span["{pupil}"], h.span[f"Code {cards.code}"]],
        ]
    )
    heading = Markup(h.bdi(style=f"--fit:{font_size(title)}")[title])
    pupils = {number: Markup(h.b[name(pupil)]) for number, pupil in enumerate(names, 1) if pupil}
    layout: dict[str, Attribute] = {"data-per-page": per_page}
    if isinstance(variety, Ninety):  # Tickets are wide, so they go one below another.
        layout |= {"data-tickets": True, "style": f"--tickets:{per_page}"}
    for first in range(1, len(cards) + 1, per_page):
        on_page = [
            blank.format(
                title=heading,
                number=number,
                squares=Markup("".join(map(drawn, cards.squares(number)))),
                pupil=pupils.get(number, "Name"),
            )
            for number in range(first, min(first + per_page, len(cards) + 1))
        ]
        yield Markup(h.div(".print-page", layout)[on_page])


def call_sheet(cards: CardSet, title: str) -> Element:
    """Everything that can be called, with a box to tick, for calling without a screen."""
    variety = cards.variety
    calls = [
        h.li[h.b[name(in_line(variety, answer))], name(in_line(variety, clue)) if clue else None]
        for answer, clue in variety.entries
    ]
    return h.section(".call-sheet", shape_of(variety))[
        h.h2[name(title), ": call sheet"],
        h.p[f"For cards 1 to {len(cards):,}, code {cards.code}. Tick each call, or write its turn in the box."],
        h.ul[calls or [h.li[h.b[variety.call(ball)]] for ball in variety.balls]],
    ]
