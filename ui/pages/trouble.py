"""The screens for when something has gone wrong."""

from collections.abc import Callable

import htpy as h

from engine import __version__
from engine.errors import quoted
from engine.links import Link
from engine.storage.keys import SETUP
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.widgets import strips
from ui.widgets.controls import button
from ui.widgets.forms import folded
from ui.widgets.refusal import Refusal


class NotFound:
    """A route that doesn't exist."""

    def __init__(self, _: Page, link: Link) -> None:
        self._link = link

    def draw(self) -> Drawing:
        """Name the route, and offer a way on."""
        sentence = f"There is no page called {quoted(self._link.path)}. The link may be mistyped or cut short."
        return Refusal("No such page", sentence, "See all the games", Link("/")).draw()


class NotHereYet:
    """A screen whose code is still to be downloaded. It opens by itself once that has come."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self) -> Drawing:
        """Nothing while it is coming; and if it has failed, why."""
        if not (strip := strips.failed_download(self._page)):
            return Drawing(None)
        ways_on = [strip.remedy, h.a(".button", href="#/")["See all the games"]]
        body = h.div(".column.sheet.stack")[h.p(role="alert")[strip.words], h.div(".row")[ways_on]]
        return Drawing(body, "Not downloaded")


class Crash:
    """An error that nobody expected. `link` is the screen that it happened on."""

    def __init__(self, page: Page, link: Link, error: Exception, reopen: Callable[[str], None]) -> None:
        from traceback import format_exception  # Slow to import.

        self._page, self._link, self._reopen = page, link, reopen
        self.details = f"Parlor {__version__} at #{link.path}\n{''.join(format_exception(error))}"

    def draw(self) -> Drawing:
        """A calm word, two ways on, and the details for a report."""
        afresh = Link(self._link.path, {"seed": ""})  # Any option brings up the form instead of the save.
        had_a_game = any(self._page.store.keys(SETUP + word) for word in self._link.path.split("/") if word)
        saved = not self._page.store.problem and " Your games are saved up to the last move."
        body = h.div(".column.sheet.stack", data_crash=True)[
            h.p(role="alert")["Sorry: Parlor ran into a fault of its own.", saved],
            h.div(".row")[
                button("Try again", action(self._reopen, str(self._link)), "primary"),
                button("Set up a new game", action(self._reopen, str(afresh))) if had_a_game else None,
                h.a(".button", href="#/")["See all the games"],
            ],
            folded("details", "Details", h.pre(tabindex=0)[self.details]),
            h.div(".row")[button("Copy the details", action(self._page.copy, self.details))],
        ]
        return Drawing(body, "Something went wrong")
