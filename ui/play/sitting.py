"""A game at the table, as anyone in the room may know it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from engine import Outcome, Table
from engine.storage.store import Changes
from ui.app.settings import Setting, Settings


class Begin(Protocol):
    """Puts another game on the screen and in the save."""

    def __call__(self, table: Table, also: Changes | None = None) -> None:
        """`also` is what else changes in the store, in the same step."""


class Sitting:
    """Who plays, by which options and settings, and the ways to another game. It holds no secret."""

    def __init__(self, table: Table, settings: Settings, begin: Begin, new_game: Callable[[], None]) -> None:
        self._table = table
        self.players, self.names, self.bots = table.players, table.isolated_names, table.bots
        self.people = [seat for seat, level in enumerate(table.bots) if level is None]
        self.options: Mapping[str, Any] = table.options
        self.settings = settings
        self.begin = begin
        self.new_game = new_game
        """Goes to the set-up form. The game stays saved until another starts."""

    def seats_with(self, setting: Setting[Sequence[bool]]) -> list[int]:
        """The seats for which a switch is on."""
        return [seat for seat, on in enumerate(self.settings[setting][: len(self.players)]) if on]

    @property
    def outcome(self) -> Outcome | None:
        """The result, once the last move is made. The table may not have told it yet."""
        return self._table.outcome()

    @property
    def finished(self) -> Table | None:
        """The whole game once it is over, when nothing in it is secret any more."""
        return self._table if self.outcome else None
