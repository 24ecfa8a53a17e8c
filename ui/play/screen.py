"""The screen of a game: it holds either the set-up form or a game in play."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from engine.client.client import Client
from engine.client.setup import Choices, Setup
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Dialog, Drawing
from ui.app.waiting import carry_on
from ui.play.setup_form import SetupFields, setup_form
from ui.play.sitting import Sitting
from ui.play.table import GameTable
from ui.widgets.binning import bin_button
from ui.widgets.controls import button, tool
from ui.widgets.dialogs import confirm
from ui.widgets.layout import mute_tool


class GameParts(NamedTuple):
    """All that a game supplies. A route names it, and calls it to make the screen."""

    title: str
    tagline: str
    choices: Choices
    fields: Callable[[Page, Setup], SetupFields]
    how_to_play: Callable[[Mapping[str, object], int], Node]
    """The rules in short, for these options and this many players."""
    table: Callable[[Page, Client[Any], Callable[[], None]], GameTable[Any]]
    opens_ready: bool = False
    """Whether a game begins by itself, as the form would have it, when that would end no other."""

    def __call__(self, page: Page, link: Link) -> "GameScreen":
        """The game's screen."""
        return GameScreen(page, link, self)


class GameScreen:
    """A plain link opens the saved game, if there is one. A link with known options opens the form, as a rule."""

    def __init__(self, page: Page, link: Link, parts: GameParts) -> None:
        self._page, self._link, self._parts = page, link, parts
        choices = parts.choices
        self._setup = Setup(page.store, link, choices)
        self._sitting = Sitting(page, choices.game, choices.game, choices.settings_of, self._make_table, self.new_game)
        self._saved = self._sitting.saved
        page.name_unknown_option(link, choices.link_options)
        if not link.only(choices.link_options).query:
            self._sitting.resume()
        is_ready = parts.opens_ready and not (self._sitting.table or self._saved.for_the_bin())
        if (is_ready or self._setup.deals_at_once) and not self._saved.problem:
            carry_on(self.start())

    def draw(self) -> Drawing:
        """The table, or the form."""
        help_tool = tool("help", "How to play", self.help)
        if drawing := self._sitting.draw():
            tools = [drawing.tools, help_tool, mute_tool(self._page)]
            drawing = drawing._replace(new_game=self.new_game)
        else:
            own = self._parts.fields(self._page, self._setup)
            back = "Back to the saved game" if self._saved.unfinished else "Back to the last game"
            way_back = button(back, self._sitting.resume, "big") if self._saved.table else None
            own = own._replace(usual=[own.usual, h.div(".row")[to_bin] if (to_bin := bin_button(self._page)) else None])
            drawing = Drawing(
                setup_form(self._setup, own, self._parts.tagline, self._saved.problem, self.start, way_back)
            )
            tools = [own.tools, help_tool]
        return drawing._replace(title=self._parts.title, tools=tools, on_stored_elsewhere=self._saved.catch_up)

    async def start(self) -> None:
        """Start the game on the form, asking first if that would end another."""
        if (table := self._setup.table()) is None:
            return
        detail = "The game that you were playing isn't finished. It will go to the bin."
        if not self._saved.for_the_bin() or await confirm(self._page, "Start a new game?", detail, "Start a new game"):
            self._setup.start(table, self._saved)

    def new_game(self) -> None:
        """Go to the form. The game stays saved until another starts."""
        self._sitting.leave()
        self._setup = Setup(self._page.store, self._link, self._parts.choices)
        self._page.close_all()

    def help(self) -> None:
        """Show how to play the game on the table, or else the one on the form."""
        game = self._sitting.table and self._sitting.table.client
        options, players = (game.options, game.players) if game else (self._setup.values(), self._setup.seats)
        rules = h.div(".prose")[self._parts.how_to_play(options, len(players))]
        self._page.show(lambda: Dialog("How to play", rules))

    def _make_table(self, client: Client[Any]) -> GameTable[Any]:
        if self._link.query:  # So that a reload comes back to the game, not to the form.
            self._link = Link(self._link.path)
            self._page.device.replace_link(str(self._link))
        return self._parts.table(self._page, client, self.new_game)
