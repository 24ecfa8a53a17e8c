"""Sheets of paper: the cards, and the call sheet. They fit both A4 and Letter, either way up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.cards.sets import CardSet
from engine.bingo.printing.paper import Paper
from ui.app.language import Language
from ui.bingo.entries.breaking import hyphenated
from ui.bingo.entries.fitting import font_size, width_of
from ui.bingo.entries.presenter import Presenter
from ui.bingo.handout import letters, shape_of, square
from ui.widgets.controls import name

# For each number to a page: the columns and rows on a portrait page, and then on a landscape one.
_CARD_GRIDS = {1: (1, 1, 1, 1), 2: (1, 2, 2, 1), 4: (2, 2, 2, 2), 6: (2, 3, 3, 2)}
_TICKET_GRIDS = {1: (1, 2, 1, 1), 2: (1, 2, 1, 2), 4: (1, 4, 2, 2), 6: (1, 6, 2, 3)}


def stack_of(sheets: Node, paper: Paper, language: Language) -> Element:
    """All that is printed. A landscape page asks the printer to turn the paper."""
    looks = {"data-design": "large" if paper.large else paper.design}
    return h.div(".print-pages", looks, data_landscape=paper.landscape, role="img", aria_label="The first page")[
        paper.landscape and h.style["@page { size: landscape }"], h.div(lang=language.code)[sheets]
    ]


def card_maker(
    cards: CardSet, title: str, presenter: Presenter, names: Sequence[str] = (), colour: str | None = None
) -> Callable[[int], Markup]:
    """What draws a card by its number. A square is drawn once and then copied, which makes a large set quick."""
    variety, language = cards.variety, presenter.language
    drawn = cache(lambda ball: str(square(presenter, variety, ball)))
    label = language.gettext("Card {number}", number="")  # The title has the room that this and the number leave.
    shape = shape_of(variety)
    shape["style"] = f"{shape['style']};--label:{width_of(label):.2f};--figures:{width_of(str(len(cards))):.2f}"
    blank = Markup(  # A template, so nobody's own words may go in it: `format` adds those, escaped.
        h.section(".handout", shape, data_sheet=colour)[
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
        pupil, figures = pupils.get(number, nobody), Markup(f"<strong>{number}</strong>")
        return blank.format(title=heading, number=figures, tag=language.tag, squares=squares, pupil=pupil)

    return card


def pages_of(cards: Iterable[Markup], per_page: int, *, are_tickets: bool) -> Iterator[Markup]:
    """Each page in turn, with so many of the cards on it."""
    grid, cards = (_TICKET_GRIDS if are_tickets else _CARD_GRIDS)[per_page], iter(cards)
    style = "--portrait-columns:{};--portrait-rows:{};--landscape-columns:{};--landscape-rows:{}".format(*grid)
    page = h.div(".print-page", data_per_page=per_page, data_tickets=are_tickets, style=style)
    while on_page := list(islice(cards, per_page)):
        yield Markup(page[on_page])


def _fitted(text: str) -> Markup:
    return Markup(name(hyphenated(text), style=f"--fit:{font_size(text)}"))


def call_sheet(cards: CardSet, title: str, presenter: Presenter) -> Element:
    """Everything that can be called, with a box to tick, for calling without a screen."""
    variety, language = cards.variety, presenter.language
    calls = [
        h.li[h.b[name(presenter.in_line(answer))], name(presenter.in_line(clue)) if clue else None]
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
