"""The caller's screen. All that it does beyond calling is in `panels`, which are imported when opened."""

from collections.abc import Collection, Iterator, Mapping
from importlib import import_module
from typing import ClassVar

import htpy as h
from htpy import Node

from engine import IllegalMove, Table
from engine.bingo.caller import Called
from engine.words import counted
from ui.caller import dock, stage
from ui.caller.addresses import CALLER, GAME_OPTIONS, game_query, link_with
from ui.caller.desk import LINK_OPTIONS, SETTINGS, SLOT, Desk
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import tool
from ui.app.screen import Dialog, Screen, Timer
from ui.play.saved import GAME

PANELS = {
    "calling": "calling:Calling",
    "cards": "cards:Cards",
    "check": "check:Check",
    "embed": "sharing:Embed",
    "help": "menu:Help",
    "history": "menu:History",
    "menu": "menu:Menu",
    "new": "new_game:NewGame",
    "own-tab": "sharing:OwnTab",
    "pattern": "patterns:Patterns",
    "words": "new_game:OwnWords",
}
_MOST_NOTICES = 2


class CallerPanel(Dialog):
    """A dialog of the caller. Its fields are on the screen's form, so closing it loses nothing."""

    def __init__(self, screen: "CallerScreen") -> None:
        self.screen, self.page, self.form, self.desk = screen, screen.page, screen.form, screen.desk
        self.opened()

    def opened(self) -> None:
        """Set the panel's state and fill its fields."""

    def changed(self, field: str) -> None:
        """One of its fields was edited."""

    def received(self, filename: str, data: bytes) -> None:
        """A file was chosen."""


class CallerScreen(Screen):
    """`countdown` is the seconds until the next automatic call, or None when paused. It is never saved."""

    title = "Bingo caller"
    shortcuts: ClassVar[Mapping[str, str]] = {" ": "call", "PageDown": "call"}  # A slide clicker sends PageDown.

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self.desk = Desk(page.store, link)
        self.countdown: int | None = None
        self.revealed = False
        self.form.fill(self.desk.settings)
        if self.device.framed and page.store.put("probe", ""):  # A frame should say at once that it can't save.
            page.store.remove("probe")
        if self.desk.ignored:
            page.notify(" ".join(self.desk.ignored[:_MOST_NOTICES]))
        if self.desk.problem:
            self.on_open("new")

    @classmethod
    def previews(cls, path: str) -> Iterator[tuple[Link, Mapping[str, str]]]:
        """The empty 75-ball caller, with its bar and without."""
        looks_different = " ".join(sorted({*GAME_OPTIONS, "manual", "title"} - {"seed"}))
        yield Link(path), {"unless-saved": GAME + SLOT, "unless-options": looks_different}
        yield Link(path, {"embed": "1"}), {"option": "embed", "unless-options": looks_different}

    @property
    def link_options(self) -> Collection[str]:
        """The game, the settings and the frame."""
        return LINK_OPTIONS

    @property
    def surface(self) -> str:
        """Night blue."""
        return "night"

    @property
    def bare(self) -> bool:
        """In a frame, the caller is alone."""
        return self.desk.embedded

    @property
    def stays_awake(self) -> bool:
        """From the first call on."""
        return bool(self.desk.view.calls)

    def own_tab_link(self) -> Link:
        """The game so far, with its settings."""
        view = self.desk.view
        calls = ",".join(map(str, view.calls))
        return link_with(CALLER, {**self.desk.settings_query(), "calls": calls, **game_query(view, view.pattern.key)})

    # Drawing

    def tools(self) -> Node:
        """The ways to another game. The menu has these and the rest."""
        return [
            tool("log", "Your own words", "open", "words"),
            tool("new", "New game", "open", "new"),
            tool("full-screen", "Full screen", "full-screen"),
        ]

    def render(self) -> Node:
        """The call, the facts of the game, the board, and the buttons."""
        view, manual = self.desk.view, self.desk.settings["manual"]
        calling = (
            dock.by_hand(view, self.form) if manual else dock.by_cage(view, self.countdown, self.desk.settings["speed"])
        )
        return h.div(class_=["caller", {"words": bool(view.variety.entries), "manual": manual}])[
            stage.current_call(view, revealed=self.revealed),
            stage.recent_balls(view),
            dock.facts(self.desk, view),
            stage.board(view, manual=manual),
            dock.dock(calling),
        ]

    # Playing

    def play(self, move: str) -> None:
        """Make a move. A refusal becomes a notice."""
        if refusal := self.attempt(move):
            self.page.notify(refusal)

    def attempt(self, move: str) -> str:
        """Make a move and tell the room; or return the reason why not."""
        try:
            [event] = self.desk.play(move)
        except IllegalMove as refusal:
            self.countdown = None
            return str(refusal)
        self.page.announce(event.describe(()))
        self.revealed &= not move.startswith(("call", "undo"))
        if isinstance(event, Called):
            self.say(event.words, chime=self.desk.settings["chime"])
        return ""

    def say(self, words: str, *, chime: bool = False) -> None:
        """Speak, if the settings ask for it."""
        settings = self.desk.settings
        if chime:
            self.device.sound("chime")
        if settings["speak"]:
            self.device.hush()
            for _ in range(2 if settings["twice"] else 1):
                self.device.speak(words, settings["voice"], settings["language"])

    def begin(self, table: Table) -> None:
        """Put a new game on the desk."""
        self.desk.saved.start(table)
        self.desk.problem = ""
        self.page.dialog = None
        self.revealed = False
        self.page.announce("A new game is ready.")

    def timer(self) -> Timer | None:
        """Each second of the countdown."""
        return None if self.countdown is None else Timer((len(self.desk.table.history), self.countdown), 1, self._tick)

    def _tick(self) -> None:
        if self.countdown and self.countdown > 1:
            self.countdown -= 1
        else:
            self.on_call("")

    def hidden(self) -> None:
        """Nobody is watching, so pause."""
        self.countdown = None

    def stored_elsewhere(self) -> None:
        """Follow the same game in another tab, and leave the calling to it."""
        self.desk.load_settings()
        if self.desk.saved.catch_up() or self.desk.settings["manual"]:
            self.countdown, self.revealed = None, False

    def changed(self, field: str) -> None:
        """A setting takes effect as it is typed. Other fields are the open panel's."""
        if field in SETTINGS:
            try:
                self.desk.choose(field, self.form[field])
            except ValueError as error:
                self.form.errors[field] = str(error)
        if isinstance(self.page.dialog, CallerPanel):
            self.page.dialog.changed(field)

    def received(self, field: str, filename: str, data: bytes) -> None:
        """Hand a file to the open panel."""
        if isinstance(self.page.dialog, CallerPanel):
            self.page.dialog.received(filename, data)

    # Actions

    def on_call(self, _: str) -> None:
        """Call the next ball, or the one that was typed."""
        if not self.desk.settings["manual"]:
            self.play("call")
            running = self.countdown is not None and self.desk.view.waiting
            self.countdown = self.desk.settings["speed"] if running else None
        elif typed := self.form["ball"].upper().lstrip("BINGO -"):
            if refusal := self.attempt(f"call {typed}"):
                self.page.notify(refusal)
            else:
                self.form.values["ball"] = ""

    def on_auto(self, _: str) -> None:
        """Start calling by the clock, or pause."""
        can_start = self.countdown is None and self.desk.view.waiting and not self.desk.settings["manual"]
        self.countdown = self.desk.settings["speed"] if can_start else None
        self.page.announce("Auto-call is on." if can_start else "Paused.")
        if can_start and not self.desk.view.calls:
            self.on_call("")

    def on_speed(self, seconds: str) -> None:
        """Change the time between automatic calls."""
        self.desk.choose("speed", seconds)
        self.countdown = self.countdown and self.desk.settings["speed"]
        self.page.notify(f"A call every {counted(int(seconds), 'second')}.")

    def on_reveal(self, _: str) -> None:
        """Show the answer to the clue."""
        view = self.desk.view
        if view.calls and view.variety.entries:
            self.revealed = True
            self.page.announce(answer := view.variety.label(view.calls[-1]))
            self.say(answer)

    def on_full_screen(self, _: str) -> None:
        """Fill the screen, or say why not and offer a tab of its own."""

        def answered(granted: bool) -> None:
            if not granted and self.device.framed:
                self.on_open("own-tab")
                self.page.notify("This page doesn't allow full screen.")
            elif not granted:
                self.page.notify("This browser doesn't allow full screen.")

        self.page.dialog = None
        self.device.toggle_full_screen(answered)

    def on_open(self, panel: str) -> None:
        """Open a panel. Calling pauses meanwhile."""
        module, _, name = PANELS[panel].partition(":")
        self.countdown = None
        self.form.errors.clear()
        self.form.fill(self.desk.settings)
        self.page.dialog = getattr(import_module(f"ui.caller.panels.{module}"), name)(self)
