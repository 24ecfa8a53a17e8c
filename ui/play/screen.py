"""The screen of a game: its set-up form, and then its table, saved after every move."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar

import htpy as h
from htpy import Node

from engine import IllegalMove, Table
from engine.catalog import rules_of
from engine.options import Option
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import button, numbered_badge, tool
from ui.widgets.dialogs import Confirm, Panel
from ui.widgets.forms import folded
from ui.widgets.layout import mute_tool
from ui.app.screen import Screen
from ui.play.saved import GAME, SavedGame
from ui.play.setup import SETUP, Setup

_MOST_SEATS_PREVIEWED = 7


class GameScreen(Screen):
    """A subclass names its `game` and writes `render_table` and `how_to_play`. The rest has defaults."""

    game: ClassVar[str]
    tagline: ClassVar[str] = ""
    default_players: ClassVar[Sequence[str]] = ("Player 1",)
    own_settings: ClassVar[Mapping[str, Option]] = {}
    """Options of the screen, such as the pace. Links and the form treat them like the game's."""
    columns: ClassVar[Mapping[str, str]] = {}
    """The game's options that have a value for each seat, with that value's default."""
    table_surface: ClassVar[str] = "felt"

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self.setup = Setup(self.form, page.store, self.game, self.default_players, self.own_settings, self.columns)
        self.settings = self.setup.settings()
        self.saved = SavedGame(page.store, self.game)
        self.setup.follow(link.query)
        self.playing = False
        if self.saved.table and not link.query:
            self._sit_down(new=False)

    @classmethod
    def previews(cls, path: str) -> Iterator[tuple[Link, Mapping[str, str]]]:
        """The set-up form, once for each number of players, so that no row appears late."""
        conditions = {"unless-saved": GAME + cls.game, "setup": SETUP + cls.game}
        yield Link(path), conditions
        for count in rules_of(cls.game).seats[:_MOST_SEATS_PREVIEWED]:
            players = [*cls.default_players, *(f"Player {n + 1}" for n in range(len(cls.default_players), count))]
            yield Link(path, {"players": ",".join(players[:count])}), conditions | {"seats": str(count)}

    @property
    def table(self) -> Table:
        """The game on the screen."""
        if self.saved.table is None:
            raise LookupError("No game has been started.")
        return self.saved.table

    @property
    def link_options(self) -> Collection[str]:
        """The form's fields."""
        return self.setup.link_options

    @property
    def surface(self) -> str:
        """Forms lie on paper."""
        return self.table_surface if self.playing else "paper"

    # What a game's screen supplies

    def render_table(self) -> Node:
        """The game in progress, or its end."""
        raise NotImplementedError

    def how_to_play(self) -> Node:
        """The rules in short."""
        raise NotImplementedError

    def option_fields(self) -> Node:
        """The fields for the options that most players choose."""
        return None

    def more_fields(self) -> Node:
        """The fields for rare options, which are folded away."""
        return None

    def seat_badge(self, seat: int) -> Node:
        """What stands before a player's name on the form."""
        return numbered_badge(seat)

    def seat_fields(self, seat: int) -> Node:
        """The fields of a seat's `columns`."""
        return None

    def seated(self, *, new: bool) -> None:
        """A table came onto the screen, just started or out of a save: set the screen's own state."""

    def moved(self) -> None:
        """Moves were made on the same table, here or in another tab."""

    # Drawing

    def render(self) -> Node:
        """The table, or the form."""
        return self.render_table() if self.playing else self._render_setup()

    def tools(self) -> Node:
        """Help always; sound and a new game at the table."""
        at_table = [mute_tool(self), tool("new", "New game", "new-game")] if self.playing else None
        return [tool("help", "How to play", "help"), at_table]

    def _render_setup(self) -> Node:
        form, rules = self.form, self.setup.rules
        solitary = rules.seats[-1] == 1 and len(self.setup.seats) == 1 and "name-0" not in form.errors
        seed = form.text("seed", "Seed", "The same seed deals the same game. Leave it empty for a new one.")
        shown = [None if solitary else self.setup.player_rows(self.seat_badge, self.seat_fields), self.option_fields()]
        rare_is_wrong = any(not field.startswith(("name-", "players", *self.columns)) for field in form.errors)
        more = folded("more-options", "More options", self.more_fields(), seed, unfold=rare_is_wrong)
        return h.div(".setup", data_enter="start")[
            h.div(".setup-art", data_art=self.game)[h.p[self.tagline]],
            h.div(".sheet.stack")[
                h.p(".error", role="alert")[self.saved.problem] if self.saved.problem else None,
                shown,
                more,
                form.other_errors(),
                h.div(".setup-go")[
                    button("Start", "start", kind="primary big", id="start"),
                    button("Back to the saved game", "resume", kind="big") if self.saved.unfinished else None,
                ],
            ],
        ]

    # Playing

    def play(self, move: str) -> None:
        """Make a move for whoever's turn it is."""
        if self.playing and (due := self.table.to_act()):
            self.play_for(due[0], move)

    def play_for(self, seat: int, move: str) -> bool:
        """Make a seat's move and say whether it was allowed. A refusal becomes a notice."""
        table, allowed = self.table, True
        before = len(table.history)
        try:
            self.saved.play(seat, move)
        except IllegalMove as refusal:
            self.page.notify(str(refusal))
            allowed = False
        self._follow(table, before)
        return allowed

    def begin(self, table: Table) -> None:
        """Put a new game on the screen and in the save."""
        self.saved.start(table)
        self._sit_down(new=True)

    def changed(self, field: str) -> None:
        """One of `own_settings` that is changed at the table holds at once."""
        if self.playing and field in self.own_settings:
            self.settings = self.setup.settings()
            self.setup.remember_settings()

    def stored_elsewhere(self) -> None:
        """Follow the same game in another tab."""
        table = self.saved.table
        before = len(table.history) if table else 0
        if self.saved.catch_up() and self.playing:
            self._follow(table, before)

    def _follow(self, table: Table | None, moves_before: int) -> None:
        if self.saved.table is None:
            self.on_new_game("")
        elif self.saved.table is not table:
            self._sit_down(new=False)
        elif len(self.table.history) != moves_before:
            self.moved()

    def _sit_down(self, *, new: bool) -> None:
        self.playing = True
        self.page.dialog = None  # It would be about another game.
        if self.link.query:  # So that a reload comes back to the game, not to the form.
            self.link = Link(self.link.path)
            self.device.replace_link(str(self.link))
        self.seated(new=new)

    # Actions

    def on_start(self, _: str) -> None:
        """Start the game on the form, asking first if that would end another."""
        if self.playing or (table := self.setup.table()) is None:
            return

        def start() -> None:
            self.settings = self.setup.settings()
            self.setup.remember()
            self.form.values["seed"] = ""
            self.begin(table)

        self.saved.catch_up()
        if self.saved.unfinished and self.table.history:
            lost = "The game that you were playing isn't finished, and will be lost."
            self.page.dialog = Confirm(self.page, "Start a new game?", lost, "Start a new game", start)
        else:
            start()

    def on_new_game(self, _: str) -> None:
        """Go to the form. The game stays saved until another starts."""
        self.playing = False
        self.page.dialog = None

    def on_resume(self, _: str) -> None:
        """Go back from the form to the saved game."""
        if self.saved.table:
            self.form.fill(self.settings)  # What was chosen on the form was for a game that never began.
            self._sit_down(new=False)

    def on_help(self, _: str) -> None:
        """Show how to play."""
        self.page.dialog = Panel("How to play", lambda: h.div(".prose")[self.how_to_play()])

    def on_add_player(self, _: str) -> None:
        """Add a seat to the form."""
        self.setup.add_seat()

    def on_remove_player(self, seat: str) -> None:
        """Take a seat off the form."""
        self.setup.remove_seat(int(seat))
