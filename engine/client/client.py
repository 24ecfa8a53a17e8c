"""The one boundary at which secrets are removed. Whatever shows a game is handed a `Client`, never the `Table`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from engine.catalog import rules_of
from engine.client.hot_seat import HotSeat
from engine.client.playback import WAIT, Playback
from engine.client.saved_game import SavedGame
from engine.client.timer import Timer
from engine.forms import Owner, Setting, for_each_seat
from engine.game import Event, Outcome
from engine.options import choice, flag
from engine.storage.settings import Settings
from engine.storage.store import Changes
from engine.table import Table

PACES = {"relaxed": 1.0, "brisk": 0.5, "instant": 0.0}
PACE = Setting[str]("pace", choice("The pace", *PACES))
OPEN_HANDS = Setting[bool]("open", flag("Open hands"), Owner.THIS_GAME)
SHOWN = for_each_seat("show", flag("An open hand"))

_THINKING_SECONDS = 0.7
_COVER_SECONDS = 0.6

View = TypeVar("View")


class Audience(Protocol):
    """Whoever a client tells its game to. Every event that it is handed is as the viewer may know it."""

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """The game came onto the screen. Return how many of its `events`, as a bystander sees them, count as told."""

    def moved(self) -> None:
        """Moves were made, here or in another tab. What came of them is in `Client.untold`."""

    def beat(self, event: Event) -> float:
        """An event's seconds on stage at a relaxed pace: 0 for none, or `WAIT` to stay until `Client.continue_`."""

    def tell(self, event: Event) -> None:
        """An event's moment has come: the time for sound and speech."""

    def refused(self, reason: str) -> None:
        """A move was not made."""

    def changed_hands(self) -> None:
        """The viewer has gone, so nothing that was meant for them alone may stay."""

    def covered(self, seat: int) -> None:
        """The screen is to be passed to a seat."""


class Client(Generic[View]):
    """A saved game as the person who holds the screen may know it. `View` is the game's own kind of view.

    It tells the events one at a time, moves the bots, and passes the screen on. Nothing happens until `sit_down`.
    """

    _audience: Audience

    def __init__(self, saved: SavedGame, table: Table, settings: Settings) -> None:
        self._saved, self._table, self.settings = saved, table, settings
        self.players, self.names, self.bots = table.players, table.isolated_names, table.bots
        self.people = [seat for seat, level in enumerate(table.bots) if level is None]
        self.options: Mapping[str, Any] = table.options
        self.cards_are_down = False
        """Set it while nobody holds a secret, so that the turn passes with no cover."""
        open_seats = range(len(table.players)) if settings[OPEN_HANDS] else self.seats_with(SHOWN)
        has_secrets = rules_of(table.game).has_secrets and any(seat not in open_seats for seat in self.people)
        shared = has_secrets and len(self.people) > 1
        self._hot_seat = HotSeat(shared, None if shared else next(iter(self.people), None), open_seats=open_seats)
        self._playback = Playback(table.log, 0, self._seconds, self._tell)

    def sit_down(self, audience: Audience, *, new: bool) -> None:
        """Begin to tell the game. It is `new` unless it has been taken up from its save."""
        self._audience = audience
        self._playback.told = audience.sat_down([event.seen_by(None) for event in self._table.log], new=new)
        self.continue_()

    # What anyone in the room knows

    def seats_with(self, setting: Setting[Sequence[bool]]) -> list[int]:
        """The seats for which a switch is on."""
        return [seat for seat, on in enumerate(self.settings[setting][: len(self.players)]) if on]

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return self._table.to_act()

    @property
    def people_moves(self) -> int:
        """How many moves people have made. A bot may move while a person is choosing, and leaves the choice fresh."""
        return sum(self.bots[seat] is None for seat, _ in self._table.history)

    @property
    def outcome(self) -> Outcome | None:
        """The result, once the last move is made. It may not have been told yet."""
        return self._table.outcome()

    @property
    def finished(self) -> Table | None:
        """The whole game once it is over, when nothing in it is secret any more."""
        return self._table if self.outcome else None

    # Who holds the screen

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be shown now; None is a bystander."""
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

    # What the viewer knows

    @property
    def view(self) -> View:
        """The view after the last move, which may be ahead of the `story`."""
        view: View = self._table.view(self.viewer)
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
        return (event := self._playback.stage) and event.seen_by(self.viewer)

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
        return self._table.moves(self.viewer) if self.viewer is not None and self.caught_up else []

    def suggest(self) -> str | None:
        """The expert's move for the viewer, from that seat's view alone."""
        return self._table.suggest(self.viewer) if self.viewer is not None and self.moves else None

    # What can be done

    def play(self, move: str) -> None:
        """Make the viewer's move."""
        if self.viewer is not None and self.moves:
            self._playback.advance()
            self.play_all([(self.viewer, move)])

    def play_all(self, moves: Iterable[tuple[int, str]]) -> None:
        """Make several seats' moves as one act: one save, and one step back."""
        if refusal := self._saved.play(moves):
            self._audience.refused(refusal)

    def undo(self) -> str:
        """Take back the last act, or return the reason why not. Another client then takes this one's place."""
        return self._saved.go_back()

    def begin(self, table: Table, also: Changes | None = None) -> None:
        """Start another game, with this one's settings. `also` is what else changes in the store, in the same step."""
        self._saved.start(table, self._saved.settings, also)

    def continue_(self) -> None:
        """Lift the cover; or go on from the event on stage and, once all is told, to whoever's turn it is."""
        if self.covered_for is not None:
            self._hot_seat.lift_cover()
            return
        self._playback.advance()
        self._hand_over()

    def put_down(self) -> None:
        """Hide the cards on a shared screen, so that the next person gets a cover."""
        viewer = self.viewer
        self._hot_seat.put_down()
        self._part_with(viewer)

    # What happens around it

    def moved(self) -> None:
        """Start telling the new events, unless others are still being told."""
        self._hot_seat.covered_for = None
        self._audience.moved()
        if not self._playback.stage:
            self.continue_()

    def look_away(self) -> None:
        """The screen has gone out of sight, and whoever comes back to it may be someone else."""
        if self.shared:
            self.put_down()
            self._hand_over()

    @property
    def waits_for_bot(self) -> bool:
        """Whether a bot's move is the next thing to happen."""
        return not self._playback.stage and self._bot_due() is not None

    def timer(self) -> Timer | None:
        """The next event, a bot's move, or the moment when the cover can be lifted."""
        moment = (id(self._table), self._playback.told, len(self._table.history))
        if self._playback.stage:
            return None if self.waiting else Timer(("beat", moment[:2]), self._playback.seconds, self.continue_)
        if self.waits_for_bot:
            return Timer(("bot", moment), _THINKING_SECONDS * PACES[self.settings[PACE]], self._move_bot)
        if self.covered_for is not None and not self.can_lift_cover:
            return Timer(("cover", moment), _COVER_SECONDS, self._hot_seat.allow_lifting)
        return None

    def _bot_due(self) -> int | None:
        return next((seat for seat in self.due if self.bots[seat]), None)

    def _move_bot(self) -> None:
        if not self._saved.catch_up() and (seat := self._bot_due()) is not None:
            self._saved.play([(seat, self._table.suggest(seat, self.bots[seat] or ""))])

    def _seconds(self, event: Event) -> float:
        seconds = self._audience.beat(seen) if (seen := event.seen_by(self.viewer)) else 0
        return seconds if seconds == WAIT else seconds * PACES[self.settings[PACE]]

    def _tell(self, event: Event) -> None:
        if seen := event.seen_by(self.viewer):
            self._audience.tell(seen)

    def _seen(self, part: slice) -> list[Event]:
        viewer, open_hands = self.viewer, self.open_hands

        def as_seen(event: Event) -> Event | None:
            is_open = open_hands and any(event.seen_by(seat) is event for seat in open_hands)
            return event if is_open else event.seen_by(viewer)

        return [seen for event in self._table.log[part] if (seen := as_seen(event))]

    def _hand_over(self) -> None:
        """If all is told, give the screen to a person whose turn it is."""
        if self._playback.stage:
            return
        viewer, due = self.viewer, self.due
        people = [seat for seat in due if not self.bots[seat]]
        self._hot_seat.hand_over(people, bot_is_due=len(people) < len(due), cards_are_down=self.cards_are_down)
        self._part_with(viewer)
        if self.covered_for is not None:
            self._audience.covered(self.covered_for)

    def _part_with(self, last_viewer: int | None) -> None:
        if self.shared and last_viewer not in (None, self.viewer):
            self._audience.changed_hands()
