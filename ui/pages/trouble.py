"""The screens for when something has gone wrong."""

import htpy as h
from htpy import Node

from engine import __version__
from engine.errors import quoted
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import button
from ui.widgets.forms import folded
from ui.app.screen import Screen

_HOME = h.a(".button.primary", href="#/")["See all the games"]


class NotFound(Screen):
    """A route that doesn't exist."""

    title = "No such page"

    def render(self) -> Node:
        """Name the route, and offer a way on."""
        return h.div(".column.sheet.stack")[
            h.p(role="alert")[
                f"There is no page called {quoted(self.link.path)}. The link may be mistyped or cut short."
            ],
            h.div(".row")[_HOME],
        ]


class Crash(Screen):
    """An error that nobody expected. `link` is the screen that it happened on."""

    title = "Something went wrong"

    def __init__(self, page: Page, link: Link, error: Exception) -> None:
        from traceback import format_exception

        super().__init__(page, link)
        self.details = f"Parlor {__version__} at #{link.path}\n{''.join(format_exception(error))}"

    def render(self) -> Node:
        """A calm word, two ways on, and the details for a report."""
        afresh = Link(self.link.path, {"seed": ""})  # Any option brings up the form instead of the save.
        return h.div(".column.sheet.stack", data_crash=True)[
            h.p(role="alert")["Sorry: Parlor ran into a fault of its own. Your games are saved up to the last move."],
            h.div(".row")[
                button("Try again", "reopen", str(self.link), kind="primary"),
                button("Set up a new game", "reopen", str(afresh)) if self._had_a_game() else None,
                h.a(".button", href="#/")["See all the games"],
            ],
            folded("details", "Details", h.pre(tabindex=0)[self.details]),
            h.div(".row")[button("Copy the details", "copy", self.details)],
        ]

    def _had_a_game(self) -> bool:
        return any(self.page.store.keys(f"setup/{word}") for word in self.link.path.split("/") if word)
