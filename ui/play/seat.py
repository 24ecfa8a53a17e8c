"""The one boundary at which secrets are removed. A card game's table is handed a `Seat`, never the `Table`."""

from collections.abc import Callable, Collection
from typing import Generic, TypeVar

from engine import Event, Table
from engine.options import choice, flag
from ui.app.page import Page
from ui.app.settings import Owner, Setting, for_each_seat
from ui.play.hot_seat import HotSeat
from ui.play.playback import WAIT, Playback
from ui.play.saved import SavedGame

PACES = {"relaxed": 1.0, "brisk": 0.5, "instant": 0.0}
PACE = Setting[str]("pace", choice("The pace", *PACES))
OPEN_HANDS = Setting[bool]("open", flag("Open hands"), Owner.THIS_GAME)
SHOWN = for_each_seat("show", flag("An open hand"))

View = TypeVar("View")


class Seat(Generic[View]):
    """The game as the person who holds the screen may know it. `View` is the game's own kind of view."""

    def __init__(self, page: Page, saved: SavedGame, table: Table, playback: Playback, hot_seat: HotSeat) -> None:
        self._page, self._saved, self._table, self._playback, self._hot_seat = page, saved, table, playback, hot_seat
        self.describe: Callable[[Event], str] = lambda event: event.describe(table.isolated_names)
        """What a screen reader says of an event. Set it if the table has words of its own."""
        self.cards_are_down = False
        """Set it while nobody holds a secret, so that the turn passes with no cover."""

    # What it knows

    @property
    def number(self) -> int | None:
        """Which seat this is now; None is a bystander."""
        return self._hot_seat.viewer

    @property
    def shared(self) -> bool:
        """Whether hands are kept from each other on this one screen."""
        return self._hot_seat.shared

    @property
    def open_hands(self) -> Collection[int]:
        """The seats that chose to let everyone see their cards."""
        return self._hot_seat.open_seats

    @property
    def covered_for(self) -> int | None:
        """The seat that the screen is being passed to."""
        return self._hot_seat.covered_for

    @property
    def can_lift_cover(self) -> bool:
        """Whether `continue_` would lift the cover now."""
        return self._hot_seat.can_lift

    @property
    def view(self) -> View:
        """The view after the last move, which may be ahead of the `story`."""
        view: View = self._table.view(self.number)
        return view

    @property
    def story(self) -> list[Event]:
        """The events told so far, the one on stage included."""
        return self._seen(slice(self._playback.told))

    @property
    def untold(self) -> list[Event]:
        """The events that are still to be told."""
        return self._seen(slice(self._playback.told, None))

    @property
    def stage(self) -> Event | None:
        """The event being shown; None once all have been."""
        return (event := self._playback.stage) and event.seen_by(self.number)

    @property
    def waiting(self) -> bool:
        """Whether the event on stage stays until `continue_`."""
        return self._playback.seconds == WAIT

    @property
    def caught_up(self) -> bool:
        """Whether the players have seen all there is, though the last event may linger."""
        return self._playback.finishing

    @property
    def moves(self) -> list[str]:
        """The moves to offer now."""
        return self._table.moves(self.number) if self.number is not None and self.caught_up else []

    @property
    def people_moves(self) -> int:
        """How many moves people have made. A bot may move while a person is choosing, and leaves the choice fresh."""
        return sum(self._table.bots[seat] is None for seat, _ in self._table.history)

    def suggest(self) -> str | None:
        """The expert's move in this seat, from its view alone."""
        return self._table.suggest(self.number) if self.number is not None and self.moves else None

    def _seen(self, part: slice) -> list[Event]:
        viewer, open_hands = self.number, self.open_hands

        def as_seen(event: Event) -> Event | None:
            is_open = open_hands and any(event.seen_by(seat) is event for seat in open_hands)
            return event if is_open else event.seen_by(viewer)

        return [seen for event in self._table.log[part] if (seen := as_seen(event))]

    # What it can do

    def play(self, move: str) -> None:
        """Make this seat's move. A refusal becomes a notice."""
        if self.number is not None and self.moves:
            self._playback.advance()
            if refusal := self._saved.play([(self.number, move)]):
                self._page.notify(refusal)

    def continue_(self) -> None:
        """Lift the cover; or go on from the event on stage and, once all is told, to whoever's turn it is."""
        if self.covered_for is not None:
            self._hot_seat.lift_cover()
            return
        self._playback.advance()
        self.hand_over()

    def put_down(self) -> None:
        """Hide the cards on a shared screen, so that the next person gets a cover."""
        viewer = self.number
        self._hot_seat.put_down()
        self._forget(viewer)

    def hand_over(self) -> None:
        """If all is told, give the screen to a person whose turn it is."""
        if self._playback.stage:
            return
        viewer, due = self.number, self._table.to_act()
        people = [seat for seat in due if not self._table.bots[seat]]
        self._hot_seat.hand_over(people, bot_is_due=len(people) < len(due), cards_are_down=self.cards_are_down)
        self._forget(viewer)
        if self.covered_for is not None:
            self._page.announce(f"Pass to {self._table.isolated_names[self.covered_for]}.")

    def _forget(self, last_viewer: int | None) -> None:
        """Leave nothing on the page that was meant for the last viewer alone."""
        if self.shared and last_viewer not in (None, self.number):
            self._page.close_all()
            self._page.notify("")
            self._page.announcements[:] = [" "]  # Replaces what the live region last said in private.
