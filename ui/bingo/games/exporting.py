"""The choice of what goes with a game when it is shared or saved as a file."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from engine.forms import Field
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.games.shelved_game import Extras, ShelvedGame
from ui.bingo.games.travelling import export
from ui.widgets import forms
from ui.widgets.controls import button, icon

_ABOUT_EARLIER = "They have answers that you have since taken out of the list."


class Sending:
    """A game, and a switch for each private thing that it has. The switches start off."""

    def __init__(self, page: Page, game: ShelvedGame) -> None:
        self._page, self.game = page, game
        self._names, self._earlier = Field("with-names"), Field("with-earlier-cards")
        self._has_earlier = False
        with suppress(ValueError):  # A damaged set is named when the game is sent.
            self._has_earlier = bool(game.earlier_sets())

    @property
    def extras(self) -> Extras:
        """What the switches say."""
        return Extras(self._names.on, self._earlier.on)

    def switches(self) -> Node:
        """Those that apply to this game."""
        return [
            self.game.has_names and forms.switch(self._names, "With the pupils' names"),
            self._has_earlier and forms.switch(self._earlier, "With the cards of earlier lists", _ABOUT_EARLIER),
        ]

    async def export_game(self) -> None:
        """Offer the game as a file, as the switches say."""
        await export(self._page, self.game, self.extras)

    async def offer_file(self) -> None:
        """Offer the game as a file, showing the switches first if it has any."""
        if not (self.game.has_names or self._has_earlier) or await self._page.ask(self._question):
            await self.export_game()

    def _question(self, answer: Callable[[bool], None]) -> Dialog:
        press = action(answer, True).named("export-file")
        download = button([icon("download"), "Download"], press, "primary", data_focus=True)
        detail = h.p["It has the list, your choices and the cards. Whoever gets the file can read all that is in it."]
        return Dialog("What goes in the file?", [detail, self.switches(), h.div(".row.end")[download]])
