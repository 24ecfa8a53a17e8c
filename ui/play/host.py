"""How a game with no secrets is played: one host moves for every seat, and may go back."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from htpy import Node

from engine import Event, Table
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.play.saved import SavedGame
from ui.play.sitting import Sitting
from ui.widgets.controls import tool

View = TypeVar("View")


class Host(Generic[View]):
    """The game as its host sees it. `View` is the game's own kind of view."""

    def __init__(self, page: Page, saved: SavedGame, table: Table) -> None:
        self._page, self._saved, self._table = page, saved, table

    @property
    def view(self) -> View:
        """The game as it stands."""
        view: View = self._table.view(None)
        return view

    @property
    def events(self) -> Sequence[Event]:
        """All that has happened."""
        return self._table.events(None)

    @property
    def moves_made(self) -> int:
        """How many moves there have been."""
        return len(self._table.history)

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that may move now. `play` is for the first of them."""
        return self._table.to_act()

    def suggest(self) -> str:
        """The expert's move."""
        return self._table.suggest(self.due[0])

    def attempt(self, move: str) -> str:
        """Make a move, or return the reason why not."""
        return self._saved.play([(next(iter(self.due), 0), move)])

    def play(self, move: str) -> None:
        """Make a move. A refusal becomes a notice."""
        self._explain(self.attempt(move))

    def play_all(self, moves: Iterable[tuple[int, str]]) -> None:
        """Make several seats' moves as one act: one save, and one step back."""
        self._explain(self._saved.play(moves))

    def undo(self) -> None:
        """Take back the last act."""
        refusal = self._saved.go_back()
        self._page.announce(refusal or "Taken back.")
        self._explain(refusal)

    def restarted(self) -> Table:
        """The same game before its first move."""
        return self._table.restarted()

    def play_instead(self, seat: int, move: str, *, since: str) -> None:
        """Make a move in place of all that followed the last move `since`, or of all moves if there was none."""
        made = (count for count, (_, text) in enumerate(self._table.history, 1) if text == since)
        self._explain(self._saved.play_instead(max(made, default=0), seat, move))

    def _explain(self, refusal: str) -> None:
        if refusal:
            self._page.notify(refusal)


class OpenTable(Protocol):
    """The table of a game with no secrets."""

    def draw(self) -> Drawing:
        """The table as it is now."""

    def moved(self, events: Sequence[Event]) -> None:
        """Moves were made, here or in another tab."""


def hosted(
    make_table: Callable[[Page, Sitting, Host[View]], OpenTable],
) -> Callable[[Page, Sitting, SavedGame, Table, bool], OpenTable]:
    """For `GameParts.play`: the game is played on an open table."""

    def sit_down(page: Page, sitting: Sitting, saved: SavedGame, table: Table, new: bool) -> OpenTable:
        return make_table(page, sitting, Host(page, saved, table))

    return sit_down


def undo_tool(host: Host[View]) -> Node:
    """The button that takes back the last act."""
    return tool("undo", "Undo", host.undo, id="undo", disabled=not host.moves_made)
