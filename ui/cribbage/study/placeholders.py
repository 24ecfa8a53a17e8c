"""What a screen shows in place of its content: why there is none, or how far the judging has come."""

from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Element

from engine.cribbage.links import DAILY, PLAY
from ui.app.screen import Drawing

if TYPE_CHECKING:
    from engine.cribbage.study.judging import Judging


def progress(judging: "Judging", words: str) -> Element:
    """A bar for the moves that have been judged."""
    return h.label(".crib-progress")[words, h.progress(max=len(judging.table.history), value=judging.reached)]


class Notice(NamedTuple):
    """A screen with only a heading, a sentence, and the links to a game."""

    title: str
    heading: str
    words: str

    def draw(self) -> Drawing:
        """One sheet."""
        links = [
            h.a(".button.primary", href=f"#{PLAY}")["Play a game"],
            h.a(".button", href=f"#{DAILY}")["Today's deal"],
        ]
        sheet = h.section(".column.sheet.stack")[h.h2[self.heading], h.p[self.words], h.div(".row")[links]]
        return Drawing(sheet, self.title)
