"""The ways into the caller's dialogs. The first screen needs none of them, so each is imported when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.caller.links import CALLER
from engine.lazy import OnUse
from ui.app.actions import Action, action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.app.waiting import carry_on
from ui.bingo.caller.game import CallerGame
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from ui.bingo.caller.panels import cards, check, history, how_to_play, patterns, sharing, voice
    from ui.bingo.games import new_game, playing
else:
    cards, check = OnUse("ui.bingo.caller.panels.cards"), OnUse("ui.bingo.caller.panels.check")
    history, how_to_play = OnUse("ui.bingo.caller.panels.history"), OnUse("ui.bingo.caller.panels.how_to_play")
    patterns, sharing = OnUse("ui.bingo.caller.panels.patterns"), OnUse("ui.bingo.caller.panels.sharing")
    voice = OnUse("ui.bingo.caller.panels.voice")
    new_game, playing = OnUse("ui.bingo.games.new_game"), OnUse("ui.bingo.games.playing")

_WITH_LISTS = ("bingo-lists",)


class Panel(NamedTuple):
    """A dialog. `make` gives what draws it, once the zip of the panels is here, with any `other_zips`."""

    name: str
    make: Callable[["Menu"], Callable[[], Dialog]]
    other_zips: tuple[str, ...] = ()


def _new_game(menu: "Menu", kind: str = "", shared: str | None = None) -> Callable[[], Dialog]:
    return new_game.NewGame(menu.page, menu.game, menu.playing, kind, shared).draw


def _check(menu: "Menu") -> Callable[[], Dialog]:
    return check.Check(menu.page, menu.game, menu.playing, menu.opens(CARDS), menu.opens(NEW_GAME)).draw


def _share(menu: "Menu") -> Callable[[], Dialog]:
    return sharing.Share(menu.page, menu.game, menu.playing, menu.opens(CARDS)).draw


NEW_GAME = Panel("new-game", _new_game, _WITH_LISTS)
SHELF = Panel("shelf", lambda menu: _new_game(menu, new_game.SHELF), _WITH_LISTS)
WORDS = Panel("words", lambda menu: _new_game(menu, new_game.WORDS), _WITH_LISTS)
LESSONS = Panel("lessons", lambda menu: _new_game(menu, new_game.READY), _WITH_LISTS)
CARDS = Panel("cards", lambda menu: cards.Cards(menu.page, menu.game, menu.playing).draw)
CHECK = Panel("check", _check)
PATTERN = Panel("pattern", lambda menu: patterns.Patterns(menu.page, menu.game).draw)
VOICE = Panel("voice", lambda menu: voice.SpeedAndVoice(menu.page, menu.game).draw)
HISTORY = Panel("history", lambda menu: partial(history.history, menu.game))
SHARE = Panel("share", _share)
HELP = Panel("help", lambda menu: how_to_play.how_to_play)
OWN_TAB = Panel("own-tab", lambda menu: sharing.own_tab(menu.page, menu.game))

_LISTED = (
    (NEW_GAME, "new", "New game"),
    (SHELF, "grid", "My games"),
    (LESSONS, "picture", "Ready-made lessons"),
    (WORDS, "log", "Your own words"),
    (CARDS, "print", "Players' cards"),
    (PATTERN, "grid", "Winning pattern"),
    (VOICE, "sound", "Speed and voice"),
    (HISTORY, "undo", "History and undo"),
    (SHARE, "share", "Share"),
    (HELP, "help", "How to play"),
)


@dataclass
class Menu:
    """Opens each panel, and pauses the calling meanwhile. It is also the dialog that lists them."""

    page: Page
    game: CallerGame
    pause: Callable[[], None]

    @cached_property
    def playing(self) -> "playing.Playing":
        """The game as the shelf knows it."""
        return playing.Playing(self.page, self.game)

    def draw(self) -> Dialog:
        """Everything that the first screen leaves out."""
        buttons: list[Node] = [
            [button([icon(picture), label], self.opens(panel)) for panel, picture, label in _LISTED],
            button([icon("full-screen"), "Full screen"], self.full_screen),
            button([icon("update"), "Open in its own tab"], self.opens(OWN_TAB)) if self.page.device.framed else None,
        ]
        return Dialog("Menu", h.div(".caller-menu")[buttons])

    def open_menu(self) -> None:
        """List the panels."""
        self.pause()
        self.page.show(self.draw)

    def opens(self, panel: Panel) -> Action:
        """The press that opens a panel."""
        return action(self.open, panel).named(f"open-{panel.name}")

    async def open(self, panel: Panel, *, lasting: bool = False) -> None:
        """Show a panel, as soon as its code is here."""
        self.pause()
        await self.page.downloads.fetch("bingo-panels", *panel.other_zips, lasting=lasting)
        self.pause()
        self.playing.follow()
        self.page.show(panel.make(self))

    async def receive(self, packed: str) -> None:
        """Put the game in a colleague's link on the shelf, and show it there."""
        await self.open(SHELF._replace(make=lambda menu: _new_game(menu, new_game.SHELF, packed)), lasting=True)
        self.page.device.replace_link(f"#{CALLER}")  # Only now, so that a reload meanwhile keeps the link.

    def full_screen(self) -> None:
        """Fill the screen, or say why not and offer a tab of its own."""

        def answered(granted: bool) -> None:
            if not granted and self.page.device.framed:
                carry_on(self.open(OWN_TAB))
                self.page.notify("This page doesn't allow full screen.")
            elif not granted:
                self.page.notify("This browser doesn't allow full screen.")

        self.page.close_all()
        self.page.device.toggle_full_screen(answered)
