"""The dialogs that any screen may need."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from ui.app.page import Page
from ui.widgets.controls import button
from ui.app.screen import Dialog


class Panel(Dialog):
    """A dialog drawn by a function. Its controls are the screen's."""

    def __init__(self, title: str, draw: Callable[[], Node], *, wide: bool = False) -> None:
        self.title, self.wide = title, wide
        self._draw = draw

    def render(self) -> Node:
        """Whatever the function draws now."""
        return self._draw()


class Confirm(Dialog):
    """Asks first, so that nothing is lost by one tap."""

    def __init__(self, page: Page, question: str, detail: Node, yes: str, then: Callable[[], None]) -> None:
        self.title = question
        self._page, self._detail, self._yes, self._then = page, detail, yes, then
        self._asked_from = page.dialog

    def render(self) -> Node:
        """The safe answer has the focus."""
        return [
            h.p[self._detail],
            h.div(".row.end")[button("Cancel", "close", data_focus=True), button(self._yes, "confirm", kind="primary")],
        ]

    def on_close(self, _: str) -> None:
        """Go back to the dialog that asked, if one did."""
        self._page.dialog = self._asked_from

    def on_confirm(self, _: str) -> None:
        """Go ahead."""
        self._page.dialog = None
        self._then()
