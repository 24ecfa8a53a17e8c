"""The teacher's own games on the page: listing them, taking one in, and what else can be done with one."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine.bingo.library.earlier_games import take_in_earlier_games
from engine.bingo.library.listings import Listing
from engine.bingo.library.records import KeptGame
from engine.bingo.library.travelling import LARGEST_FILE, Arriving, read_file, read_link, receive
from engine.bingo.pictures.quick_check import has_own_images
from engine.errors import quoted
from engine.forms import Field
from engine.lazy import OnUse
from engine.storage.keys import SHELF
from ui.app.actions import action
from ui.app.downloads import FILE_DROPPED
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.games.tiles import about_set
from ui.bingo.handing_out.sending import Sending
from ui.bingo.my_games import games_on
from ui.widgets import forms
from ui.widgets.binning import throw_away
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from engine.bingo.pictures import own_images
else:
    own_images = OnUse("engine.bingo.pictures.own_images")


class OwnGames:
    """They are listed when the store changes, and each is read whole only when it is shown.

    `show` is handed the id of a game that has just come, to bring it into sight.
    """

    def __init__(self, page: Page, show: Callable[[str], None]) -> None:
        self._page, self._games, self._show = page, games_on(page), show
        self._file = Field("game-file")
        self.read = cache(self._games.get)
        self.listings: list[Listing] = []
        self.deleted: dict[str, KeptGame] = {}
        """A game that is deleted keeps its tile, so that no other slides into its place."""
        self.load()

    def load(self) -> None:
        """List the games afresh."""
        take_in_earlier_games(self._games)
        self.listings, self.deleted = self._games.listings(), {}
        self.read.cache_clear()

    def note(self, kept: KeptGame) -> None:
        """A game has been changed in a dialog. The others are read again only if its name or its cards are new."""
        self.read.cache_clear()
        codes = tuple(each.code for each in kept.game.sets)
        if not any((each.id, each.codes) == (kept.id, codes) and each.name == kept.game.name for each in self.listings):
            self.load()

    def file_button(self) -> Node:
        """The way to open a game's file, and why the last one was refused."""
        return forms.file(self._file, "Open a game's file", ".json,application/json", LARGEST_FILE, self._receive_file)

    def receive_link(self, packed: str) -> None:
        """Take in the game in a colleague's link."""
        try:
            self._receive(read_link(packed))
        except ValueError as error:
            self._page.notify(str(error))

    def more(self, listing: Listing, kept: KeptGame) -> None:
        """Show a game's sets of cards, and what is seldom done with it."""

        def draw() -> Dialog:
            sets = [h.li[about_set(each, kept.game)] for each in kept.game.sets]
            buttons = [
                button([icon("copy"), "Make a copy"], action(self.copy_game, kept).spelled("")),
                button([icon("download"), "Download the game"], action(self.export_game, kept).spelled("")),
                button([icon("bin"), "Delete"], action(self.delete_game, listing, kept).spelled(""), "danger"),
            ]
            cards = [h.h3["Its cards"], h.ul(".game-sets.soft")[sets]] if sets else None
            return Dialog(listing.name, [h.div(".menu.caller-menu")[buttons], cards])

        self._page.show(draw)

    def copy_game(self, kept: KeptGame) -> None:
        """Make a game like this one, without its cards."""
        self._page.close_all()
        copy = self._games.copy(self._games.get(kept.id) or kept)
        self.load()
        self._show(copy.id)
        self._page.notify(f"{quoted(copy.game.name)} is in My games.")

    async def export_game(self, kept: KeptGame) -> None:
        """Offer the game as a file."""
        await Sending(self._page, (self._games.get(kept.id) or kept).game).offer_file()

    def delete_game(self, listing: Listing, kept: KeptGame) -> None:
        """Move a game to the bin."""
        self._page.close_all()
        throw_away(self._page, SHELF + kept.id, f"{quoted(listing.name)} is in the bin.", self.load)
        self.deleted[kept.id] = kept

    async def _receive_file(self, filename: str, data: bytes) -> None:
        self._file.error = ""
        try:
            arriving = read_file(data)
        except ValueError as error:
            self._file.error = str(error)
            return
        if with_images := has_own_images(arriving.kept.game.entries):
            await self._page.downloads.fetch("bingo-pictures", if_dropped=FILE_DROPPED)
        self._receive(arriving)
        try:
            if with_images:
                own_images.OwnImages(self._page.store).add_records(arriving.images)
        except ValueError as error:
            self._file.error = f"The game came without its images. {error}"

    def _receive(self, arriving: Arriving) -> None:
        kept, news = receive(self._games, arriving.kept)
        self.load()
        self._show(kept.id)
        self._page.notify(news)
