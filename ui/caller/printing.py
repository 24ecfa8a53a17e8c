"""The print page. Its link carries the whole set, because a new tab can't see a frame's storage."""

from collections.abc import Collection, Iterator
from itertools import islice
from math import ceil

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine import BadSetup
from engine.bingo.cardset import CardSet
from engine.options import choice, flag, read_options
from engine.words import counted
from ui.caller.addresses import CALLER, GAME_OPTIONS, PRINT, cards_link, link_with, table_in
from ui.caller.copying import own_tab
from ui.caller.desk import LONGEST_TITLE, SETTINGS
from ui.caller.numbering import USUAL_COUNT, card_count, count_field
from ui.caller.sheets import PER_PAGE, call_sheet, card_sheets, usual_per_page
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import button, icon
from ui.widgets.dialogs import Panel
from ui.app.screen import Screen, Timer

_CHOICES = {"title": SETTINGS["title"], "per": choice("Cards to a page", *PER_PAGE), "sheet": flag("The call sheet")}
_CARDS_AT_A_TIME = 120


class PrintScreen(Screen):
    """Shows the first page, and holds the others for the printer. A large set is made in steps."""

    title = "Print bingo cards"

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        query = link.query
        self.cards: CardSet | None = None
        self._pages: list[Markup] = []
        self._to_come: Iterator[Markup] = iter(())
        self._page_count = self._pages_at_a_time = 0
        # The caller's cards keep their count, or their code would no longer be the one that it checks.
        self._own_set = "count" in query or not query.get("cards")
        try:
            view = table_in({name: query[name] for name in GAME_OPTIONS if name in query}).view(0)
        except BadSetup as error:
            self.form.errors[error.field] = str(error)
            return
        variety = view.variety
        self.cards = (
            CardSet.from_code(view.cards, variety)
            if view.cards
            else CardSet.of(variety, USUAL_COUNT, query.get("seed"))
        )
        usual = {"count": len(self.cards), "title": "", "per": usual_per_page(variety), "sheet": False}
        self.form.fill({name: query.get(name, value) for name, value in usual.items()})
        self.changed("")

    @property
    def link_options(self) -> Collection[str]:
        """The set, and how it is laid out."""
        return ("count", *_CHOICES, *GAME_OPTIONS)

    def changed(self, field: str) -> None:
        """Lay the pages out again, and keep the choices in the address."""
        self._pages, self._page_count = [], 0
        try:
            chosen = read_options(_CHOICES, {name: self.form[name] for name in _CHOICES})
        except BadSetup as error:
            self.form.errors[error.field] = str(error)
            return
        if not (self.cards and (count := card_count(self.form))):
            return
        self.cards = self.cards if count == len(self.cards) else self.cards.resized(count)
        self.form.fill({"sheet": chosen["sheet"]})
        self._page_count = ceil(count / chosen["per"])
        self._pages_at_a_time = _CARDS_AT_A_TIME // chosen["per"]
        self._to_come = card_sheets(self.cards, chosen["title"] or "Bingo", chosen["per"])
        self._make_more()
        own = {"count": str(count) * self._own_set, "per": self.form["per"], "sheet": "1" * chosen["sheet"]}
        self.link = link_with(PRINT, {**own, **self._link_to(self.cards, PRINT).query})
        self.device.replace_link(str(self.link))

    def timer(self) -> Timer | None:
        """The next pages, after the progress has been shown."""
        return Timer(len(self._pages), 0, self._make_more) if len(self._pages) < self._page_count else None

    def render(self) -> Node:
        """The choices, beside the paper."""
        if not self.cards:
            way_on = h.a(".button.primary", href=f"#{PRINT}")["Make new cards"]
            return h.div(".column.sheet.stack")[self.form.other_errors(), h.div(".row")[way_on]]
        ready = bool(self._pages) and not self.timer()
        with_sheet = ready and self.form["sheet"] == "1"
        return h.div(".printing", data_printable=ready)[
            self._choices(self.cards, ready=ready),
            h.div(".print-pages", role="img", aria_label="The first page")[
                self._pages if ready else self._pages[:1],
                call_sheet(self.cards, self.form["title"] or "Bingo") if with_sheet else None,
            ],
        ]

    def _choices(self, cards: CardSet, *, ready: bool) -> Node:
        form = self.form
        made = h.progress(value=len(self._pages), max=self._page_count, aria_label="Making the cards")
        summary = f"{counted(len(cards), 'card')} on {counted(self._page_count, 'page')}, for A4 or Letter."
        return h.div(".print-choices.sheet.stack")[
            form.text("title", "Title", placeholder="Bingo", maxlength=LONGEST_TITLE),
            count_field(form) if self._own_set else None,
            form.segments("per", "Cards to a page", {str(count): str(count) for count in PER_PAGE}),
            form.switch("sheet", "Add a call sheet for the teacher"),
            form.other_errors(),
            h.p(role="status")[made if self.timer() else ready and summary],
            button([icon("print"), "Print"], "print", kind="primary big", id="print", disabled=not ready),
            h.p(".hint")[
                f"The code of these cards is {cards.code}. ",
                h.a(href=str(self._link_to(cards, CALLER)))["Call a game with them"] if self._own_set else None,
            ],
        ]

    def on_print(self, _: str) -> None:
        """Print, or say why not."""
        offer = own_tab(self.device.site_url + str(self.link), "This page doesn't allow printing.")

        def answered(printed: bool) -> None:
            self.page.dialog = None if printed else Panel("Print in its own tab", lambda: offer)

        self.device.print(answered)

    def _make_more(self) -> None:
        self._pages += islice(self._to_come, self._pages_at_a_time)

    def _link_to(self, cards: CardSet, path: str) -> Link:
        return cards_link(path, cards.variety, cards.code, self.form["title"])
