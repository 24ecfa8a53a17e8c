"""Sheets of paper: the cards, and the call sheet. They fit both A4 and Letter, either way up."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.cardset import CardSet
from engine.bingo.variety import Ninety, Variety
from ui.app.language import Language
from ui.caller.fitting import font_size
from ui.caller.handout import letters, shape_of, square
from ui.caller.shown import in_line
from ui.widgets.controls import name

DESIGNS = {"classic": "Classic", "party": "Party", "garden": "Garden", "ballroom": "Ballroom", "plain": "Ink saver"}

# For each number to a page: the columns and rows on a portrait page, and then on a landscape one.
_CARD_GRIDS = {1: (1, 1, 1, 1), 2: (1, 2, 2, 1), 4: (2, 2, 2, 2), 6: (2, 3, 3, 2)}
_TICKET_GRIDS = {1: (1, 2, 1, 1), 2: (1, 2, 1, 2), 4: (1, 4, 2, 2), 6: (1, 6, 2, 3)}
PER_PAGE = tuple(_CARD_GRIDS)
_LETTERS_ACROSS_A_QUARTER = 55


class Paper(NamedTuple):
    """How the cards are put on the page. Large print has a design of its own."""

    per: int
    design: str
    landscape: bool
    large: bool


def usual_per_page(variety: Variety, *, large: bool = False) -> int:
    """A strip of tickets; or four cards, unless a long word would then be too small to read. Fewer in large print."""
    if isinstance(variety, Ninety):
        return 2 if large else 6
    longest = max((len(word) for answer in variety.answers for word in answer.split()), default=0)
    return 1 if large else 4 if longest * variety.width <= _LETTERS_ACROSS_A_QUARTER else 2


def stack_of(sheets: Node, paper: Paper, language: Language) -> Element:
    """All that is printed. A landscape page asks the printer to turn the paper."""
    looks = {"data-design": "large" if paper.large else paper.design}
    return h.div(".print-pages", looks, data_landscape=paper.landscape, role="img", aria_label="The first page")[
        paper.landscape and h.style["@page { size: landscape }"], h.div(lang=language.code)[sheets]
    ]


def card_sheets(
    cards: CardSet, title: str, per_page: int, language: Language, names: Sequence[str] = ()
) -> Iterator[Markup]:
    """Each page in turn. A square is drawn once and then copied, which is what makes a large set quick."""
    variety = cards.variety
    drawn = cache(lambda ball: str(square(variety, ball, language=language)))
    blank = Markup(  # A template, so nobody's own words may go in it: `format` adds those, escaped.
        h.section(".handout", shape_of(variety))[
            h.header["{title}", h.b[language.gettext("Card {number}", number="{number}")]],
            letters(variety),
            h.div(".handout-squares", lang="{tag}")["{squares}"],
            h.footer[h.span["{pupil}"], h.span[language.gettext("Code {code}", code=cards.code)]],
        ]
    )
    heading, nobody = _fitted(title), language.gettext("Name")
    pupils = {number: _fitted(pupil) for number, pupil in enumerate(names, 1) if pupil}

    def card(number: int) -> Markup:
        squares = Markup("".join(map(drawn, cards.squares(number))))
        pupil = pupils.get(number, nobody)
        return blank.format(title=heading, number=number, tag=language.tag, squares=squares, pupil=pupil)

    grid = (_TICKET_GRIDS if isinstance(variety, Ninety) else _CARD_GRIDS)[per_page]
    style = "--portrait-columns:{};--portrait-rows:{};--landscape-columns:{};--landscape-rows:{}".format(*grid)
    for first in range(1, len(cards) + 1, per_page):
        on_page = map(card, range(first, min(first + per_page, len(cards) + 1)))
        yield Markup(h.div(".print-page", data_per_page=per_page, style=style)[on_page])


def _fitted(text: str) -> Markup:
    return Markup(name(text, style=f"--fit:{font_size(text)}"))


def call_sheet(cards: CardSet, title: str, language: Language) -> Element:
    """Everything that can be called, with a box to tick, for calling without a screen."""
    variety = cards.variety
    calls = [
        h.li[
            h.b[name(in_line(variety, answer, language.tag))],
            name(in_line(variety, clue, language.tag)) if clue else None,
        ]
        for answer, clue in variety.entries
    ]
    about = language.gettext(
        "For cards 1 to {count:,}, code {code}. Tick each call, or write its turn in the box.",
        count=len(cards),
        code=cards.code,
    )
    return h.section(".call-sheet", shape_of(variety))[
        h.h2[name(title), language.gettext(": call sheet")],
        h.p[about],
        h.ul(lang=language.tag)[calls or [h.li[h.b[variety.call(ball)]] for ball in variety.balls]],
    ]
