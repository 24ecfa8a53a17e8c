"""Printing a programme: the players' books, its running order, or its results."""

from itertools import chain
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.caller.links import FROM_CALLER, GAMES, PROGRAMME, caller_behind, link_from_caller
from engine.bingo.cards.varieties import Ninety
from engine.bingo.printing.paper import PAPER
from engine.bingo.programme.programme import Item
from engine.bingo.programme.records import OpenProgramme
from engine.forms import Field
from engine.links import Link
from engine.words import counted, isolated, shortened
from ui.app.language import ENGLISH
from ui.app.page import Page
from ui.app.screen import Drawing, Screen
from ui.bingo.billing import colour_name
from ui.bingo.entries.presenter import Presenter, presenter_of
from ui.bingo.languages import language_of
from ui.bingo.numbering import number_up_to
from ui.bingo.print.printer import PaperChoices, PrintRun, next_step, print_button, print_or_say_why, progress
from ui.bingo.print.sheets import card_maker, pages_of, stack_of
from ui.bingo.programme.tables import programme_table
from ui.widgets import forms
from ui.widgets.controls import link_tool, name
from ui.widgets.refusal import Refusal

MOST_CARDS_AT_A_TIME = 4000
_TABLES = {"order": "Running order", "results": "Results"}
_LONGEST_TITLE_ON_A_CARD = 36


def printing_screen(page: Page, link: Link) -> Screen:
    """The page for the `part` of a programme that a link names: by default its books."""
    page.name_unknown_option(link, ("id", "part", FROM_CALLER, *(each.name for each in PAPER)))
    opened, caller = OpenProgramme(page.store, link.query.get("id", "")), caller_behind(link)
    if not opened.is_kept:
        reason = "A programme prints only from the device that has it. Choose one in My games."
        return Refusal("Print a programme", reason, "My games", link_from_caller(caller, GAMES))
    way_back = link_from_caller(caller, PROGRAMME, id=opened.id)
    if (part := link.query.get("part", "")) in _TABLES:
        return TableScreen(page, opened, way_back, part)
    return BooksScreen(page, opened, way_back, link)


def _way_back(link: Link) -> Node:
    return link_tool("edit", "The programme", link)


class TableScreen(NamedTuple):
    """The running order or the results, as they will print."""

    page: Page
    opened: OpenProgramme
    way_back: Link
    part: str

    def draw(self) -> Drawing:
        """The button, and the sheet."""
        programme, heading, with_winners = self.opened.programme, _TABLES[self.part], self.part == "results"
        sheet = h.section(".programme-sheet")[
            h.h2[name(programme.name)],
            h.p[heading, f", {programme.day}" if with_winners and programme.day else None],
            programme_table(programme, with_winners=with_winners),
        ]
        body = h.div(".printing.programme-paper", data_printable=True)[
            h.div(".print-choices")[print_button(self.print, ready=True)], h.div(".print-pages")[h.div[sheet]]
        ]
        tools = _way_back(self.way_back)
        return Drawing(body, heading, tools, labelled_tools=True, on_stored_elsewhere=self.opened.catch_up)

    def print(self) -> None:
        """Print, or say why not."""
        print_or_say_why(self.page, None)


class BooksScreen:
    """Each book begins on a page of its own, so that the pile can be stapled as it comes."""

    def __init__(self, page: Page, opened: OpenProgramme, way_back: Link, link: Link) -> None:
        self._page, self._opened, self._way_back, self._programme = page, opened, way_back, opened.programme
        varieties = [item.game.variety for item in opened.programme.items]
        first_card = min(varieties, key=lambda variety: isinstance(variety, Ninety))  # A ticket only if all are.
        self._paper = PaperChoices(page, link.query, first_card, self._lay_out)
        self._first = Field("first", 1, self._lay_out)
        self._last = Field("last", min(opened.programme.books, self._most), self._lay_out)
        self._lay_out()

    def draw(self) -> Drawing:
        """The choices, beside the first page."""
        run, is_stale = self._run, self._latest_presenters() != self._presenters
        timer, ready = next_step(self._page, run, self._lay_out, is_stale=is_stale)
        choices = h.div(".print-choices.sheet.stack")[
            h.h2[name(self._programme.name)],
            h.div(".print-pair")[
                forms.text(self._first, "From book", inputmode="numeric"),
                forms.text(self._last, f"To book, of {self._programme.books:,}", inputmode="numeric"),
            ],
            self._paper.draw(),
            progress(self._page, run, ready=ready),
            print_button(self.print, ready=ready),
        ]
        sheets = stack_of(run.pages if ready else run.pages[:1], run.paper, ENGLISH) if run else None
        body, tools = h.div(".printing", data_printable=ready)[choices, sheets], _way_back(self._way_back)
        return Drawing(
            body,
            "Print the books",
            tools,
            labelled_tools=True,
            timer=timer,
            on_printing=self._note_printing if ready else None,
            on_stored_elsewhere=self._catch_up,
        )

    def print(self) -> None:
        """Print, and remember what the books have in them."""
        self._note_printing()
        print_or_say_why(self._page, None)

    def _note_printing(self) -> None:
        if self._opened.is_kept:
            self._opened.change(lambda programme: programme.printed_from(self._books().start, self._programme.sheets))

    @property
    def _most(self) -> int:
        return MOST_CARDS_AT_A_TIME // len(self._programme.items)

    def _latest_presenters(self) -> list[Presenter]:
        games = (item.game for item in self._programme.items)
        return [presenter_of(self._page, game.variety, language_of(self._page, game.spoken)) for game in games]

    def _books(self) -> range:
        """Those to print; or none, with the reason beside its field."""
        self._first.error = self._last.error = ""
        first, last = (number_up_to(field, self._programme.books) for field in (self._first, self._last))
        if first and last and not first <= last < first + self._most:
            self._last.error = f"It must be from {first:,} to {min(first + self._most - 1, self._programme.books):,}."
            self._last.error += f" At most {self._most:,} books print at a time." * (last > first)
        return range(0) if self._first.error or self._last.error else range(first, last + 1)

    def _lay_out(self) -> None:
        programme, paper, books = self._programme, self._paper.paper, self._books()
        self._run: PrintRun | None = None
        self._presenters = self._latest_presenters()
        if not (paper and books and all(each.is_ready for each in self._presenters)):
            return
        makers = [
            card_maker(item.cards(programme.books), self._title(number, item, presenter), presenter, (), item.colour)
            for number, (item, presenter) in enumerate(zip(programme.items, self._presenters, strict=True), 1)
        ]
        are_tickets = all(isinstance(item.game.variety, Ninety) for item in programme.items)
        each_book = (pages_of([card(book) for card in makers], paper.per, are_tickets=are_tickets) for book in books)
        total = len(books) * ceil(len(makers) / paper.per)
        self._run = PrintRun(counted(len(books), "book"), chain.from_iterable(each_book), total, paper)

    def _title(self, number: int, item: Item, presenter: Presenter) -> str:
        language, title = presenter.language, shortened(self._programme.title.strip(), _LONGEST_TITLE_ON_A_CARD)
        game = language.gettext("Game {number}", number=number)
        return " · ".join(filter(None, (game, colour_name(item.colour, language), isolated(title))))

    def _catch_up(self) -> None:
        self._opened.catch_up()
        before, now = self._programme, self._opened.programme
        self._programme = now
        if (before.sheets, before.books, before.title) != (now.sheets, now.books, now.title):
            self._lay_out()
