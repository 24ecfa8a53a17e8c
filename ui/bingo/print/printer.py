"""What every print page has: the choices of paper, pages that are made in steps, and the button that prints."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine.bingo.cards.varieties import Variety
from engine.bingo.printing.paper import (
    DESIGN,
    DESIGNS,
    LANDSCAPE,
    LARGE,
    PER,
    PER_PAGE,
    Paper,
    paper_form,
    usual_layout,
)
from engine.client.timer import Timer
from engine.links import Link
from engine.words import counted
from ui.app.actions import Press
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import own_tab_offer
from ui.widgets import forms, strips
from ui.widgets.controls import button, icon

_CARDS_AT_A_TIME = 120


class PaperChoices:
    """How cards like those of `variety` go on paper. `changed` is called after each choice."""

    def __init__(self, page: Page, query: Mapping[str, str], variety: Variety, changed: Callable[[], object]) -> None:
        self._page, self._variety, self._changed = page, variety, changed
        self._form = paper_form(page.store, query, variety)

    @property
    def paper(self) -> Paper | None:
        """What is chosen, if all of it makes sense."""
        return Paper.on(self._form)

    def draw(self) -> Node:
        """Large print is always black on white."""
        per, design, landscape = (self._form.field(each, on_edit=self._chosen) for each in (PER, DESIGN, LANDSCAPE))
        large = self._form.field(LARGE, on_edit=self._resized)
        return [
            forms.switch(large, "Large print"),
            (not large.on or bool(design.error)) and forms.segments(design, "Design", DESIGNS),
            h.div(".print-pair")[
                forms.segments(per, "Cards to a page", {str(count): str(count) for count in PER_PAGE}),
                forms.segments(landscape, "Page", {"0": "Portrait", "1": "Landscape"}),
            ],
        ]

    def _resized(self) -> None:
        self._form.put(usual_layout(self._variety, large=self._form[LARGE]))
        self._chosen()

    def _chosen(self) -> None:
        if paper := self.paper:
            paper.remember(self._page.store)
        self._changed()


class PrintRun:
    """`total` pages, which are made in steps so that a large set can show its progress. `what` is on them."""

    def __init__(self, what: str, to_come: Iterator[Markup], total: int, paper: Paper) -> None:
        self.what, self.paper, self.total = what, paper, total
        self._to_come, self._step = to_come, _CARDS_AT_A_TIME // paper.per
        self.pages = list(islice(to_come, self._step))

    def timer(self) -> Timer | None:
        """The next step, until all the pages are made."""
        if len(self.pages) == self.total:
            return None
        return Timer(len(self.pages), 0, lambda: self.pages.extend(islice(self._to_come, self._step)))


def next_step(
    page: Page, run: PrintRun | None, lay_out: Callable[[], object], *, is_stale: bool
) -> tuple[Timer | None, bool]:
    """What the pages still need, and whether they can be printed. A run `is_stale` when a download has just come."""
    timer = Timer("arrived", 0, lay_out) if is_stale else run.timer() if run else None
    return timer, bool(run) and not timer and not page.downloads.is_awaited  # Or they might print in English.


def progress(page: Page, run: PrintRun | None, *, ready: bool) -> Node:
    """How far the pages are; or which download they wait for."""
    told: Node = None
    if page.downloads.is_awaited or (page.downloads.failure and not run):
        told = "Waiting for a download…"
    elif run and ready:
        told = f"{run.what} on {counted(run.total, 'page')}, for A4 or Letter."
    elif run:
        told = h.progress(value=len(run.pages), max=run.total, aria_label="Making the cards")
    return [h.p(role="status")[told], failure.remedy if (failure := strips.failed_download(page)) else None]


def print_button(press: Press, *, ready: bool) -> Element:
    """The gold button."""
    return button([icon("print"), "Print"], press, "primary big", id="print", disabled=not ready)


def print_or_say_why(page: Page, own_tab: Link | None) -> None:
    """Print. If a frame forbids that, offer `own_tab`, the link that prints the same anywhere."""

    def answered(began: bool) -> None:
        if not began and page.device.framed and own_tab:
            offer = "Print in its own tab", "This page doesn't allow printing."
            page.show(lambda: Dialog(offer[0], own_tab_offer(page, own_tab, offer[1]), makes_nothing=True))
        elif not began:  # A tab can inherit a frame's sandbox; but a phone is just slow to begin.
            page.notify("If nothing happens, choose Print in your browser's menu.")

    page.device.print(answered)
