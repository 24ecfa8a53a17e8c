"""What a game's table starts from. It draws from a `Client`, and overrides what it wants to be told of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from htpy import Node

from engine import Event
from engine.client.client import Client, View
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.widgets.controls import tool


@dataclass
class GameTable(Generic[View]):
    """The `Audience` of a game. As it is, it shows each move at once."""

    bots_need: ClassVar[tuple[str, ...]] = ()
    """The zips that must be here before a bot can move."""

    page: Page
    client: Client[View]
    new_game: Callable[[], None]
    """Leaves the table. The game stays saved until another starts."""

    def draw(self) -> Drawing:
        """The table as it is now. A timer of its own goes before the next event or bot."""
        raise NotImplementedError

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """All that has happened counts as told."""
        return len(events)

    def moved(self) -> None:
        """Moves were made, here or in another tab."""

    def beat(self, event: Event) -> float:
        """No event stays on stage."""
        return 0

    def tell(self, event: Event) -> None:
        """An event's moment has come."""

    def refused(self, reason: str) -> None:
        """A refusal becomes a notice."""
        self.page.notify(reason)

    def changed_hands(self) -> None:
        """Leave nothing on the page that was meant for the last viewer alone."""
        self.page.close_all()
        self.page.notify("")
        self.page.announcements[:] = [" "]  # Replaces what the live region last said in private.

    def covered(self, seat: int) -> None:
        """Say whose turn it is to hold the screen."""
        self.page.announce(f"Pass to {self.client.names[seat]}.")

    def undo(self) -> None:
        """Take back the last act."""
        refusal = self.client.undo()
        self.page.announce(refusal or "Taken back.")
        self.page.notify(refusal)

    def undo_tool(self) -> Node:
        """The button for `undo`, which a game with no secrets may offer."""
        return tool("undo", "Undo", self.undo, id="undo", disabled=not self.client.people_moves)
