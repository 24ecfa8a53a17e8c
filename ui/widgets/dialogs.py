"""The question that any screen may need to ask."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from ui.app.actions import action
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets.controls import button


async def confirm(page: Page, question: str, detail: Node, yes: str, language: Language = ENGLISH) -> bool:
    """Whether the person means it. Either answer goes back to the dialog that asked, if one did."""

    def draw(answer: Callable[[bool], None]) -> Dialog:
        cancel = button(language.gettext("Cancel"), page.close, data_focus=True)
        answers = [cancel, button(yes, action(answer, True).named("confirm"), "primary")]
        return Dialog(question, [h.p[detail], h.div(".row.end")[answers]], language=language)

    return bool(await page.ask(draw))
