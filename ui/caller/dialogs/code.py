"""Putting printed cards in play by their code."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from ui.app.actions import entering
from ui.caller.game import CallerGame
from ui.caller.numbering import NO_CODE
from ui.widgets import forms
from ui.widgets.controls import button


class CodeEntry:
    """The field for a code, and its button. `then` is called once the cards are in play."""

    def __init__(self, game: CallerGame, then: Callable[[], None] = lambda: None) -> None:
        self._game, self._then, self.field = game, then, game.form("code").field("code")

    def draw(self, *, focus: bool = False) -> Node:
        """The two side by side."""
        return h.div(".field-row", **entering(self.use_code))[
            forms.text(self.field, "The code on the cards", kind="grow", autocapitalize="characters", data_focus=focus),
            button("Use this code", self.use_code),
        ]

    def use_code(self) -> None:
        """Put the cards whose code was typed in play."""
        self.field.error = self._game.attempt(f"cards {self.field.text}") if self.field.text.strip() else NO_CODE
        if not self.field.error:
            self.field.fill("")
            self._then()
