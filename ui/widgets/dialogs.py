"""The question that any screen may need to ask."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets.controls import button


def ask(
    page: Page, question: str, detail: Node, yes: str, then: Callable[[], object], language: Language = ENGLISH
) -> None:
    """Ask before doing what can't be undone. Either answer goes back to the dialog that asked, if one did."""
    page.dialogs.append(_Question(page, question, detail, yes, then, language).draw)


class _Question(NamedTuple):
    page: Page
    question: str
    detail: Node
    yes: str
    then: Callable[[], object]
    language: Language

    def draw(self) -> Dialog:
        cancel = button(self.language.gettext("Cancel"), self.page.close, data_focus=True)
        answers = [cancel, button(self.yes, self.confirm, "primary")]
        return Dialog(self.question, [h.p[self.detail], h.div(".row.end")[answers]], language=self.language)

    def confirm(self) -> None:
        self.page.close()
        self.then()
