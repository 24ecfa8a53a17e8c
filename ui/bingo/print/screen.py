"""The print page. Its link carries the whole set, because a new tab can't see a frame's storage."""

from itertools import islice
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import CALLER, GAME_OPTIONS, PRINT, cards_link, link_with, linked_game
from engine.bingo.caller.settings import CHOICES, LANGUAGE, LONGEST_TITLE, TITLE, chosen_in
from engine.bingo.cards.names import read_names
from engine.bingo.cards.paper import (
    DESIGN,
    DESIGNS,
    LANDSCAPE,
    LARGE,
    PAPER,
    PER,
    PER_PAGE,
    Paper,
    paper_form,
    usual_layout,
)
from engine.bingo.cards.sets import CardSet
from engine.bingo.pictures.spotting import has_own_images
from engine.client.timer import Timer
from engine.forms import Setting
from engine.links import Link
from engine.options import flag
from engine.storage.drafts import Draft
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Dialog, Drawing, Screen
from ui.bingo.copying import own_tab_offer
from ui.bingo.entries.presenter import Presenter, presenter_of
from ui.bingo.languages import language_of
from ui.bingo.numbering import USUAL_COUNT, card_count, count_field
from ui.bingo.print.sheets import call_sheet, card_sheets, stack_of
from ui.widgets import forms
from ui.widgets.controls import button, icon

_HEADING = "Print bingo cards"
_SHEET = Setting[bool]("sheet", flag("The call sheet"))
_ABOUT_IMAGES = "Your own images print only from the device that has them. Elsewhere each shows its word."
_CARDS_AT_A_TIME = 120


def print_screen(page: Page, link: Link) -> Screen:
    """The print page for the cards that a link names, or the reason why there are none."""
    known = (
        "count",
        *(each.name for each in (*PAPER, _SHEET)),
        "names",
        *(each.name for each in CHOICES),
        *GAME_OPTIONS,
    )
    page.name_unknown_option(link, known)
    try:
        names = read_names(link.query.get("names", "").splitlines())
        return PrintScreen(page, link, linked_game(link.query).view(None), names)
    except ValueError as error:
        return _NoCards(str(error))


class _NoCards(NamedTuple):
    reason: str

    def draw(self) -> Drawing:
        way_on = h.div(".row")[h.a(".button.primary", href=f"#{PRINT}")["Make new cards"]]
        return Drawing(h.div(".column.sheet.stack")[h.p(".error", role="alert")[self.reason], way_on], _HEADING)


class PrintRun:
    """The pages of a set. They are made in steps, so that a large set can show its progress."""

    def __init__(self, cards: CardSet, title: str, paper: Paper, presenter: Presenter, names: tuple[str, ...]) -> None:
        self.paper, self.total, self._step = paper, ceil(len(cards) / paper.per), _CARDS_AT_A_TIME // paper.per
        self._to_come = card_sheets(cards, title, paper.per, presenter, names)
        self.pages = list(islice(self._to_come, self._step))

    def timer(self) -> Timer | None:
        """The next step, until all the pages are made."""
        if len(self.pages) == self.total:
            return None
        return Timer(len(self.pages), 0, lambda: self.pages.extend(islice(self._to_come, self._step)))


class PrintScreen:
    """Shows the first page, and holds the others for the printer. Choices that make sense are kept in the address."""

    def __init__(self, page: Page, link: Link, game: CallerView, names: tuple[str, ...]) -> None:
        query, variety = link.query, game.variety
        self._page, self._link, self._names = page, link, names
        self._cards = (
            CardSet.from_code(game.cards, variety)
            if game.cards
            else CardSet.of(variety, USUAL_COUNT, query.get("seed"))
        )
        # The caller's cards keep their count, or their code would no longer be the one that it checks.
        self._own_set = "count" in query or not game.cards
        self._form = Draft(page.store, "print", self._cards.resized(1).code, query)
        self._count = self._form.field("count", len(self._cards), self._lay_out)
        self._title, self._sheet = (self._form.field(each, on_edit=self._lay_out) for each in (TITLE, _SHEET))
        self._paper, self._tag = paper_form(page.store, query, variety), LANGUAGE.read(query)
        self._run: PrintRun | None = None
        self._lay_out()

    def draw(self) -> Drawing:
        """The choices, beside the paper."""
        pages, timer = (self._run.pages, self._run.timer()) if self._run else ([], None)
        if self._latest_presenter() != self._presenter:  # A download has just come.
            timer = Timer("arrived", 0, self._lay_out)
        ready = bool(pages) and not timer
        sheets = self._sheets(self._run, ready=ready) if self._run else None
        body = h.div(".printing", data_printable=ready)[self._choices(ready=ready), sheets]
        return Drawing(body, _HEADING, timer=timer, own_tab_link=lambda: self._link)

    def _sheets(self, run: PrintRun, *, ready: bool) -> Node:
        calls = ready and self._sheet.on and call_sheet(self._cards, self._title.text or "Bingo", self._presenter)
        return stack_of([run.pages if ready else run.pages[:1], calls], run.paper, self._presenter.language)

    def _choices(self, *, ready: bool) -> Node:
        cards, run = self._cards, self._run
        progress = run is not None and (
            f"{counted(len(cards), 'card')} on {counted(run.total, 'page')}, for A4 or Letter."
            if ready
            else h.progress(value=len(run.pages), max=run.total, aria_label="Making the cards")
        )
        caller = h.a(href=str(cards_link(CALLER, cards, self._game_choices())))["Call a game with them"]
        return h.div(".print-choices.sheet.stack")[
            h.div(".print-pair")[
                forms.text(self._title, "Title", placeholder="Bingo", maxlength=LONGEST_TITLE),
                self._own_set and count_field(self._count),
            ],
            self._paper_fields(),
            forms.switch(self._sheet, "Add a call sheet for the teacher"),
            has_own_images(cards.variety.entries) and h.p(".hint")[_ABOUT_IMAGES],
            h.p(role="status")[progress if self._presenter.is_ready else "Waiting for a download…"],
            button([icon("print"), "Print"], self.print, "primary big", id="print", disabled=not ready),
            h.p(".hint")[f"The code of these cards is {cards.code}. ", self._own_set and caller],
        ]

    def _paper_fields(self) -> Node:
        """Large print is always black on white."""
        per, design, landscape = (self._paper.field(each, on_edit=self._chosen) for each in (PER, DESIGN, LANDSCAPE))
        large = self._paper.field(LARGE, on_edit=self._resized)
        return [
            forms.switch(large, "Large print"),
            (not large.on or bool(design.error)) and forms.segments(design, "Design", DESIGNS),
            h.div(".print-pair")[
                forms.segments(per, "Cards to a page", {str(count): str(count) for count in PER_PAGE}),
                forms.segments(landscape, "Page", {"0": "Portrait", "1": "Landscape"}),
            ],
        ]

    def print(self) -> None:
        """Print, or say why not."""

        def offer() -> Dialog:
            reason = "This page doesn't allow printing."
            return Dialog("Print in its own tab", own_tab_offer(self._page, self._link, reason), makes_nothing=True)

        def answered(began: bool) -> None:
            if not began and self._page.device.framed:
                self._page.show(offer)
            elif not began:  # A tab can inherit a frame's sandbox; but a phone is just slow to begin.
                self._page.notify("If nothing happens, choose Print in your browser's menu.")

        self._page.device.print(answered)

    def _game_choices(self) -> dict[str, str]:
        return chosen_in({**self._link.query, "title": self._title.text})

    def _latest_presenter(self) -> Presenter:
        return presenter_of(self._page, self._cards.variety, language_of(self._page, self._tag))

    def _resized(self) -> None:
        self._paper.put(usual_layout(self._cards.variety, large=self._paper[LARGE]))
        self._chosen()

    def _chosen(self) -> None:
        if paper := Paper.on(self._paper):
            paper.remember(self._page.store)
        self._lay_out()

    def _lay_out(self) -> None:
        self._run, self._presenter, paper = None, self._latest_presenter(), Paper.on(self._paper)
        if not (paper and self._presenter.is_ready) or self._title.error or self._sheet.error:
            return
        if not (count := card_count(self._count) if self._own_set else len(self._cards)):
            return
        self._cards = self._cards if count == len(self._cards) else self._cards.resized(count)
        self._run = PrintRun(self._cards, self._form[TITLE] or "Bingo", paper, self._presenter, self._names)
        own = {"count": str(count) * self._own_set, **paper.as_query(), "sheet": "1" * self._sheet.on}
        own["names"] = "\n".join(self._names)
        self._link = link_with(PRINT, {**own, **cards_link(PRINT, self._cards, self._game_choices()).query})
        self._page.device.replace_link(str(self._link))
        self._form.used()
