"""The choice of what goes with a game when it is shared or saved as a file."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine.bingo.library.game import BingoGame
from engine.bingo.library.travelling import write_file
from engine.bingo.pictures.quick_check import has_own_images
from engine.forms import Field
from engine.lazy import OnUse
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets import forms
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from engine.bingo.pictures import own_images
else:
    own_images = OnUse("engine.bingo.pictures.own_images")

_ABOUT_EARLIER = "They have answers that you have since taken out of the list."


class Sending:
    """A game, and a switch for each private thing that it has. The switches start off."""

    def __init__(self, page: Page, game: BingoGame) -> None:
        self._page, self._game = page, game
        self._names, self._earlier = Field("with-names"), Field("with-earlier-cards")
        self._has_names, self._has_earlier = any(each.names for each in game.sets), bool(game.earlier_sets())

    def shared(self) -> BingoGame:
        """What the switches say to send, or `ValueError`."""
        return self._game.to_share(with_names=self._names.on, with_earlier_cards=self._earlier.on)

    def switches(self) -> Node:
        """Those that apply to this game."""
        return [
            self._has_names and forms.switch(self._names, "With the players' names"),
            self._has_earlier and forms.switch(self._earlier, "With the cards of earlier lists", _ABOUT_EARLIER),
        ]

    async def export_game(self) -> None:
        """Offer the game as a file, as the switches say."""
        page, entries = self._page, self._game.entries
        images: Sequence[object] = ()
        if has_own_images(entries):
            await page.downloads.fetch("bingo-pictures")
            images = own_images.OwnImages(page.store).records_for(entries)
        try:
            text = write_file(self.shared(), images)
        except ValueError as error:
            page.notify(str(error))
        else:
            page.device.download(f"{self._game.name}.bingo.json", text, "application/json")

    async def offer_file(self) -> None:
        """Offer the game as a file, showing the switches first if it has any."""
        if not (self._has_names or self._has_earlier) or await self._page.ask(self._question):
            await self.export_game()

    def _question(self, answer: Callable[[bool], None]) -> Dialog:
        press = action(answer, True).named("export-file")
        download = button([icon("download"), "Download"], press, "primary", data_focus=True)
        detail = h.p["It has the list, your choices and the cards. Whoever gets the file can read all that is in it."]
        return Dialog("What goes in the file?", [detail, self.switches(), h.div(".row.end")[download]])
