"""The ways into the caller's dialogs. The first screen needs none of them, so each is imported when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

import htpy as h

from ui.app.lazy import OnUse
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.game import CallerGame
from ui.caller.links import CALLER
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from ui.caller.dialogs import cards, check, looking_up, new_game, patterns, sharing, voice
    from ui.caller.shelf import playing
else:
    playing = OnUse("ui.caller.shelf.playing")
    cards, check, looking_up, new_game, patterns, sharing, voice = (
        OnUse(f"ui.caller.dialogs.{name}")
        for name in ("cards", "check", "looking_up", "new_game", "patterns", "sharing", "voice")
    )


@dataclass
class Menu:
    """Opens each dialog, and pauses the calling meanwhile. It is also the dialog that lists them."""

    page: Page
    game: CallerGame
    pause: Callable[[], None]

    @cached_property
    def _playing(self) -> "playing.Playing":
        return playing.Playing(self.page, self.game)

    def draw(self) -> Dialog:
        """Everything that the first screen leaves out."""
        items = [
            ("new", "New game", self.open_new_game),
            ("grid", "My games", self.open_shelf),
            ("picture", "Ready-made lessons", self.open_lessons),
            ("log", "Your own words", self.open_words),
            ("print", "Players' cards", self.open_cards),
            ("grid", "Winning pattern", self.open_pattern),
            ("sound", "Speed and voice", self.open_voice),
            ("undo", "History and undo", self.open_history),
            ("share", "Share", self.open_share),
            ("help", "How to play", self.open_help),
            ("full-screen", "Full screen", self.full_screen),
        ]
        if self.page.device.framed:
            items.append(("update", "Open in its own tab", self.open_own_tab))
        buttons = [button([icon(picture), label], press) for picture, label, press in items]
        return Dialog("Menu", h.div(".caller-menu")[buttons])

    def open_menu(self) -> None:
        """List the dialogs."""
        self.pause()
        self.page.show(self.draw)

    def open_new_game(self) -> None:
        """Choose what is called next."""
        self._open(lambda: new_game.NewGame(self.page, self.game, self._playing).draw, "bingo-lists")

    def open_shelf(self) -> None:
        """Go straight to the kept games."""
        self._open(lambda: new_game.NewGame(self.page, self.game, self._playing, new_game.SHELF).draw, "bingo-lists")

    def open_shared_game(self, packed: str) -> None:
        """Put the game in a colleague's link on the shelf, and show it there."""

        def receive() -> Callable[[], Dialog]:
            self.page.device.replace_link(f"#{CALLER}")  # Only now, so that a reload meanwhile keeps the link.
            return new_game.NewGame(self.page, self.game, self._playing, new_game.SHELF, packed).draw

        self._open(receive, "bingo-lists", lasting=True)

    def open_words(self) -> None:
        """Go straight to a new game's word list."""
        self._open(lambda: new_game.NewGame(self.page, self.game, self._playing, new_game.WORDS).draw, "bingo-lists")

    def open_lessons(self) -> None:
        """Go straight to the ready-made lessons."""
        self._open(lambda: new_game.NewGame(self.page, self.game, self._playing, new_game.READY).draw, "bingo-lists")

    def open_cards(self) -> None:
        """Make cards, or hand them out."""
        self._open(lambda: cards.Cards(self.page, self.game, self._playing).draw)

    def open_check(self) -> None:
        """Check a winner."""
        self._open(lambda: check.Check(self.page, self.game, self._playing, self.open_cards, self.open_new_game).draw)

    def open_pattern(self) -> None:
        """Choose what wins."""
        self._open(lambda: patterns.Patterns(self.game, self.page.close).draw)

    def open_voice(self) -> None:
        """Set the speed and the voice."""
        self._open(lambda: voice.SpeedAndVoice(self.page, self.game).draw)

    def open_history(self) -> None:
        """List the calls so far."""
        self._open(lambda: partial(looking_up.history, self.game))

    def open_help(self) -> None:
        """Say how to play."""
        self._open(lambda: looking_up.how_to_play)

    def open_share(self) -> None:
        """Give the game to pupils, a colleague or the class page."""
        self._open(lambda: sharing.Share(self.page, self.game, self._playing, self.open_cards).draw)

    def open_own_tab(self) -> None:
        """Offer a way out of a frame."""
        self.game.renew_tab_id()
        self._open(lambda: lambda: sharing.own_tab(self.page, self.game.own_tab_link()))

    def full_screen(self) -> None:
        """Fill the screen, or say why not and offer a tab of its own."""

        def answered(granted: bool) -> None:
            if not granted and self.page.device.framed:
                self.open_own_tab()
                self.page.notify("This page doesn't allow full screen.")
            elif not granted:
                self.page.notify("This browser doesn't allow full screen.")

        self.page.close_all()
        self.page.device.toggle_full_screen(answered)

    def _open(self, make: Callable[[], Callable[[], Dialog]], *bundles: str, lasting: bool = False) -> None:
        def show() -> None:
            self.pause()
            self._playing.follow()
            self.page.show(make())

        self.pause()
        self.page.downloads.fetch("bingo-panels", *bundles, then=show, lasting=lasting)
