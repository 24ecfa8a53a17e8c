"""The screen of a game: it holds either the set-up form or a game in play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from engine import Event, Table
from engine.storage.store import Changes, record_text
from ui.app.links import Link
from ui.app.page import Page
from ui.app.screen import Dialog, Drawing
from ui.app.settings import Owner, Record, Settings
from ui.play.host import OpenTable
from ui.play.saved import SavedGame
from ui.play.setup import SETUP, Choices, Setup
from ui.play.setup_form import SetupFields, setup_form
from ui.play.sitting import Sitting
from ui.widgets.binning import bin_button
from ui.widgets.controls import button, tool
from ui.widgets.dialogs import ask
from ui.widgets.layout import mute_tool


class GameParts(NamedTuple):
    """All that a game supplies. A route names it, and calls it to make the screen."""

    title: str
    tagline: str
    choices: Choices
    fields: Callable[[Page, Setup], SetupFields]
    how_to_play: Callable[[Mapping[str, object], int], Node]
    """The rules in short, for these options and this many players."""
    play: Callable[[Page, Sitting, SavedGame, Table, bool], OpenTable]
    """`hosted(...)` for a game with no secrets, or `seated(...)` for a card game."""

    def __call__(self, page: Page, link: Link) -> "GameScreen":
        """The game's screen."""
        return GameScreen(page, link, self)


class _OwnSettings(NamedTuple):
    """The place of the settings that belong to one game: its save. Format 1 began with them in the set-up's record."""

    saved: SavedGame
    earlier: Record

    def read(self) -> Mapping[str, str]:
        return self.earlier.read() if self.saved.settings is None else self.saved.settings

    def write(self, values: Mapping[str, str]) -> None:
        self.saved.change_settings(values)


class GameScreen:
    """A plain link opens the saved game, if there is one. A link with known options opens the form."""

    def __init__(self, page: Page, link: Link, parts: GameParts) -> None:
        self._page, self._link, self._parts = page, link, parts
        self._setup = Setup(page.store, link, parts.choices)
        self._saved = SavedGame(page, parts.choices.game)
        self._saved.on_moved, self._saved.on_replaced = self._moved, self._replaced
        self._in_play: OpenTable | None = None
        page.name_unknown_option(link, parts.choices.link_options)
        if not link.only(parts.choices.link_options).query:
            self.resume()

    def draw(self) -> Drawing:
        """The table, or the form."""
        help_tool = tool("help", "How to play", self.help)
        if self._in_play:
            drawing = self._in_play.draw()
            tools = [drawing.tools, help_tool, mute_tool(self._page), tool("new", "New game", self.new_game)]
        else:
            own = self._parts.fields(self._page, self._setup)
            back = "Back to the saved game" if self._saved.unfinished else "Back to the last game"
            way_back = button(back, self.resume, "big") if self._saved.table else None
            own = own._replace(usual=[own.usual, h.div(".row")[to_bin] if (to_bin := bin_button(self._page)) else None])
            drawing = Drawing(
                setup_form(self._setup, own, self._parts.tagline, self._saved.problem, self.start, way_back)
            )
            tools = [own.tools, help_tool]
        return drawing._replace(title=self._parts.title, tools=tools, on_stored_elsewhere=self._saved.catch_up)

    # Actions

    def start(self) -> None:
        """Start the game on the form, asking first if that would end another."""
        if (table := self._setup.table()) is None:
            return
        if self._saved.for_the_bin():
            detail = "The game that you were playing isn't finished. It will go to the bin."
            ask(self._page, "Start a new game?", detail, "Start a new game", partial(self._start, table))
        else:
            self._start(table)

    def resume(self) -> None:
        """Go to the saved game, if there is one."""
        if self._saved.table:
            self._sit_down(self._saved.table, new=False)

    def new_game(self) -> None:
        """Go to the form. The game stays saved until another starts."""
        self._in_play = None
        self._setup = Setup(self._page.store, self._link, self._parts.choices)
        self._page.close_all()

    def help(self) -> None:
        """Show how to play the game on the table, or else the one on the form."""
        table = self._saved.table if self._in_play else None
        options, players = (table.options, table.players) if table else (self._setup.values(), self._setup.seats)
        rules = h.div(".prose")[self._parts.how_to_play(options, len(players))]
        self._page.show(lambda: Dialog("How to play", rules))

    # From game to game

    def _start(self, table: Table) -> None:
        remembered = {SETUP + table.game: record_text({"values": self._setup.remembered()})}
        self._saved.start(table, self._setup.values(Owner.THIS_GAME), {**self._saved.for_the_bin(), **remembered})
        self._setup.used()
        self._sit_down(table, new=True)

    def _begin(self, table: Table, also: Changes | None = None) -> None:
        """Another game for the same players, as they have the table now."""
        self._saved.start(table, self._saved.settings, also)
        self._sit_down(table, new=True)

    def _sit_down(self, table: Table, *, new: bool) -> None:
        page, last_time = self._page, Record(self._page.store, SETUP + table.game)
        page.close_all()  # A dialog would be about another game.
        if self._link.query:  # So that a reload comes back to the game, not to the form.
            self._link = Link(self._link.path)
            page.device.replace_link(str(self._link))
        own = [setting for setting in self._parts.choices.settings if setting.name not in table.options]
        settings = Settings(own, {Owner.NEXT_GAME: last_time, Owner.THIS_GAME: _OwnSettings(self._saved, last_time)})
        sitting = Sitting(table, settings, self._begin, self.new_game)
        self._in_play = self._parts.play(page, sitting, self._saved, table, new)

    def _moved(self, events: Sequence[Event]) -> None:
        if self._in_play:
            self._in_play.moved(events)

    def _replaced(self) -> None:
        if self._in_play and self._saved.table:
            self.resume()
        elif self._in_play:
            self.new_game()
