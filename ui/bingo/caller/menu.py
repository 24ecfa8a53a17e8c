"""The ways into the caller's dialogs. The first screen needs none of them, so each is imported when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.caller.links import DISPLAY, EDITOR, GAMES, PROGRAMME, RESULTS, link_from_caller
from engine.lazy import OnUse
from engine.links import Link
from engine.storage import keys
from ui.app.actions import Action, action
from ui.app.language import ENGLISH
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.app.waiting import carry_on
from ui.bingo.caller.game import CallerGame
from ui.widgets.controls import button, icon, link_button

if TYPE_CHECKING:
    from ui.bingo.caller.panels import check, code, history, how_to_play, own_tab, patterns, recap, voice, winners
    from ui.bingo.handing_out import cards, sharing
else:
    check, code = OnUse("ui.bingo.caller.panels.check"), OnUse("ui.bingo.caller.panels.code")
    history, how_to_play = OnUse("ui.bingo.caller.panels.history"), OnUse("ui.bingo.caller.panels.how_to_play")
    own_tab, patterns = OnUse("ui.bingo.caller.panels.own_tab"), OnUse("ui.bingo.caller.panels.patterns")
    recap, voice = OnUse("ui.bingo.caller.panels.recap"), OnUse("ui.bingo.caller.panels.voice")
    winners = OnUse("ui.bingo.caller.panels.winners")
    cards, sharing = OnUse("ui.bingo.handing_out.cards"), OnUse("ui.bingo.handing_out.sharing")


class Panel(NamedTuple):
    """A dialog. `make` gives what draws it, once the zip of the panels is here."""

    name: str
    make: Callable[["Menu"], Callable[[], Dialog]]


def _cards(menu: "Menu") -> Callable[[], Dialog]:
    if evening := menu.game.evening:
        return partial(winners.books, menu.game, evening)
    return cards.Cards(menu.page, menu.game, lambda then: code.CodeEntry(menu.page, menu.game, then, ENGLISH)).draw


CARDS = Panel("cards", _cards)
RECAP = Panel("recap", lambda menu: recap.Recap(menu.page, menu.game).draw)
CHECK = Panel("check", lambda menu: check.Check(menu.page, menu.game, menu.opens(CARDS), menu.opens(RECAP)).draw)
PATTERN = Panel("pattern", lambda menu: patterns.Patterns(menu.page, menu.game).draw)
VOICE = Panel("voice", lambda menu: voice.SpeedAndVoice(menu.page, menu.game).draw)
HISTORY = Panel("history", lambda menu: partial(history.history, menu.game))
SHARE = Panel(
    "share", lambda menu: sharing.Share(menu.page, menu.game, menu.opens(CARDS), menu.page_of_game(RESULTS)).draw
)
HELP = Panel("help", lambda menu: how_to_play.how_to_play)
OWN_TAB = Panel("own-tab", lambda menu: own_tab.own_tab(menu.page, menu.game))


@dataclass
class Menu:
    """Opens each panel, and pauses the calling meanwhile. It is also the dialog that lists them."""

    page: Page
    game: CallerGame
    pause: Callable[[], None]

    @cached_property
    def my_games(self) -> Link:
        """The way to My games, and back to this caller."""
        return link_from_caller(self.game.link, GAMES)

    def page_of_game(self, path: str) -> Link:
        """The way to the editor or the results of the game that is being called."""
        game = self.game
        return link_from_caller(game.link, path, **({"id": game.kept.id} if game.is_kept else {"start": "round"}))

    def draw(self) -> Dialog:
        """Everything that the first screen leaves out."""
        game, language = self.game, self.game.language
        panels = [
            (CARDS, "print", language.gettext("Players' cards")),
            (PATTERN, "target", language.gettext("Winning pattern")),
            (VOICE, "sound", language.gettext("Speed and voice")),
            (HISTORY, "undo", language.gettext("History and undo")),
            *[(RECAP, "flag", language.gettext("Recap"))] * bool(game.view.variety.entries and game.view.calls),
            (SHARE, "share", language.gettext("Share")),
            (HELP, "help", language.gettext("How to play")),
            *[(OWN_TAB, "update", language.gettext("Open in its own tab"))] * self.page.device.framed,
        ]
        buttons: list[Node] = [
            winners.way_on(self.page, game, game.evening) if game.evening else None,
            button([icon("new"), language.gettext("Play again")], game.again),
            link_button([icon("grid"), language.gettext("My games")], self.my_games),
            not game.evening
            and link_button([icon("edit"), language.gettext("Edit this game")], self.page_of_game(EDITOR)),
            button([icon("full-screen"), language.gettext("Full screen")], self.full_screen),
            button([icon("display"), language.gettext("Display")], self.open_display),
            link_button([icon("log"), language.gettext("Programme")], self._programme()),
            [button([icon(picture), label], self.opens(panel)) for panel, picture, label in panels],
        ]
        return Dialog(language.gettext("Menu"), h.div(".menu.caller-menu")[buttons], language=language)

    def _programme(self) -> Link:
        """The one that is on; or else those in My games, or a new one."""
        game = self.game
        if game.evening:
            return link_from_caller(game.link, PROGRAMME, id=game.programme_id)
        return self.my_games if self.page.store.keys(keys.PROGRAMME) else link_from_caller(game.link, PROGRAMME)

    def way_on_if_won(self) -> Node:
        """In a programme, the button to what comes next, once this stage has a winner."""
        evening = self.game.evening
        return winners.way_on(self.page, self.game, evening) if evening and evening.wins else None

    def open_menu(self) -> None:
        """List the panels."""
        self.pause()
        self.page.show(self.draw)

    def opens(self, panel: Panel) -> Action:
        """The press that opens a panel."""
        return action(self.open, panel).named(f"open-{panel.name}")

    async def open(self, panel: Panel) -> None:
        """Show a panel, as soon as its code is here."""
        self.pause()
        await self.page.downloads.fetch("bingo-panels")
        self.pause()
        self.page.show(panel.make(self))

    def open_display(self) -> None:
        """Open a window for the room. A frame can't reach one, so there the game must first move to its own tab."""
        page, language = self.page, self.game.language
        page.close_all()
        if page.device.framed:
            carry_on(self.open(OWN_TAB))
            page.notify(language.gettext("A display needs the caller in its own tab."), language=language)
        else:
            page.device.open_window(str(Link(DISPLAY, {"of": self.game.slot})))
            advice = language.gettext("Drag the new window to the projector or the television, and make it fill that.")
            page.notify(advice, language=language)

    def full_screen(self) -> None:
        """Fill the screen, or say why not and offer a tab of its own."""

        def answered(granted: bool) -> None:
            language = self.game.language
            if not granted and self.page.device.framed:
                carry_on(self.open(OWN_TAB))
                self.page.notify(language.gettext("This page doesn't allow full screen."), language=language)
            elif not granted:
                self.page.notify(language.gettext("This browser doesn't allow full screen."), language=language)

        self.page.close_all()
        self.page.device.toggle_full_screen(answered)
