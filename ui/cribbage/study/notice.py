"""A screen with nothing to show but why."""

from typing import NamedTuple

import htpy as h

from engine.cribbage.links import DAILY, PLAY
from ui.app.screen import Drawing


class Notice(NamedTuple):
    """A heading and a sentence, and the ways to a game."""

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
