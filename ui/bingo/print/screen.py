"""The print page. It has the choices of paper, beside the first page as it will print."""

from math import ceil

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CALLER, GAMES, PRINT, cards_link, link_with
from engine.bingo.caller.settings import LONGEST_TITLE, TITLE, Languages, chosen_in
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Ninety
from engine.bingo.pictures.quick_check import has_own_images
from engine.bingo.printing.links import CALL_SHEET, PRINT_OPTIONS, PrintRequest
from engine.links import Link
from engine.storage.drafts import Draft
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Drawing, Screen
from ui.bingo.entries.presenter import Presenter, presenter_of
from ui.bingo.languages import language_of
from ui.bingo.my_games import UNUSED_CARDS, games_on
from ui.bingo.numbering import card_count, count_field
from ui.bingo.print.printer import PaperChoices, PrintRun, next_step, print_button, print_or_say_why, progress
from ui.bingo.print.sheets import call_sheet, card_maker, pages_of, stack_of
from ui.widgets import forms
from ui.widgets.controls import link_tool
from ui.widgets.refusal import Refusal

_HEADING = "Print bingo cards"
_ABOUT_IMAGES = "Your own images print only from the device that has them. Elsewhere each shows its word."


def print_screen(page: Page, link: Link) -> Screen:
    """The print page for the cards that a link names, or the reason why there are none."""
    page.name_unknown_option(link, PRINT_OPTIONS)
    try:
        return PrintScreen(page, link, PrintRequest.of(link))
    except ValueError as error:
        return Refusal(_HEADING, str(error), "Make new cards", Link(PRINT), "error")


class PrintScreen:
    """Shows the first page, and holds the others for the printer. Choices that make sense are kept in the address."""

    def __init__(self, page: Page, link: Link, request: PrintRequest) -> None:
        query, variety = link.query, request.cards.variety
        self._page, self._link, self._request = page, link, request
        self._form = Draft(page.store, "print", request.cards.resized(1).code, query)
        self._count = self._form.field("count", len(self._cards), self._lay_out)
        self._title, self._sheet = (self._form.field(each, on_edit=self._lay_out) for each in (TITLE, CALL_SHEET))
        self._paper, self._languages = PaperChoices(page, query, variety, self._lay_out), Languages.of(query)
        self._id = query.get("id", "")
        """The game in My games that the cards were just made for, if the link came from there."""
        self._unused: str = page.memory.pop(UNUSED_CARDS, "")
        self._run: PrintRun | None = None
        self._lay_out()

    def draw(self) -> Drawing:
        """The choices, beside the paper."""
        timer, ready = next_step(
            self._page, self._run, self._lay_out, is_stale=self._latest_presenter() != self._presenter
        )
        sheets = self._sheets(self._run, ready=ready) if self._run else None
        body = h.div(".printing", data_printable=ready)[self._choices(ready=ready), sheets]
        way_on = self._id and link_tool("grid", "My games", Link(GAMES))
        return Drawing(
            body,
            _HEADING,
            way_on,
            labelled_tools=True,
            timer=timer,
            on_printing=self._note_printing if ready else None,
            own_tab_link=lambda: self._link,
        )

    @property
    def _cards(self) -> CardSet:
        return self._request.cards

    def _sheets(self, run: PrintRun, *, ready: bool) -> Node:
        calls = ready and self._sheet.on and call_sheet(self._cards, self._title.text or "Bingo", self._presenter)
        return stack_of([run.pages if ready else run.pages[:1], calls], run.paper, self._presenter.language)

    def _choices(self, *, ready: bool) -> Node:
        cards = self._cards
        caller = h.a(href=str(cards_link(CALLER, cards, self._game_choices())))["Call a game with them"]
        return h.div(".print-choices.sheet.stack")[
            h.div(".print-pair")[
                forms.text(self._title, "Title", placeholder="Bingo", maxlength=LONGEST_TITLE),
                self._request.is_own_set and count_field(self._count),
            ],
            self._paper.draw(),
            forms.switch(self._sheet, "Add a call sheet for the caller"),
            has_own_images(cards.variety.entries) and h.p(".hint")[_ABOUT_IMAGES],
            progress(self._page, self._run, ready=ready),
            print_button(self.print, ready=ready),
            h.p(".hint")[
                f"The code of these cards is {cards.code}. ", self._request.is_own_set and not self._id and caller
            ],
        ]

    def print(self) -> None:
        """Print, or say why not."""
        self._note_printing()
        print_or_say_why(self._page, self._link)

    def _note_printing(self) -> None:
        games_on(self._page).note_printing(self._id, self._cards, self._form[TITLE], self._unused)
        self._unused = ""

    def _game_choices(self) -> dict[str, str]:
        return chosen_in({**self._link.query, "title": self._title.text})

    def _latest_presenter(self) -> Presenter:
        return presenter_of(self._page, self._cards.variety, language_of(self._page, self._languages))

    def _lay_out(self) -> None:
        self._run, self._presenter, paper = None, self._latest_presenter(), self._paper.paper
        if not (paper and self._presenter.is_ready) or self._title.error or self._sheet.error:
            return
        if not (count := card_count(self._count) if self._request.is_own_set else len(self._cards)):
            return
        self._request = request = self._request.resized(count)
        card = card_maker(request.cards, self._form[TITLE] or "Bingo", self._presenter, request.names)
        pages = pages_of(map(card, range(1, count + 1)), paper.per, are_tickets=isinstance(self._cards.variety, Ninety))
        self._run = PrintRun(counted(count, "card"), pages, ceil(count / paper.per), paper)
        link = request.link(self._game_choices(), paper, call_sheet=self._sheet.on)
        self._link = link_with(PRINT, {**link.query, "id": self._id})
        self._page.device.replace_link(str(self._link))
        self._form.used()
