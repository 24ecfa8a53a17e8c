"""How a card game is played: its events are told at a pace, bots take their turns, and the screen is passed on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Protocol

from engine import Event, Table
from ui.app.page import Page
from ui.app.screen import Drawing, Timer
from ui.play.hot_seat import HotSeat
from ui.play.playback import WAIT, Playback
from ui.play.saved import SavedGame
from ui.play.seat import OPEN_HANDS, PACE, PACES, SHOWN, Seat, View
from ui.play.sitting import Sitting

_THINKING_SECONDS = 0.7
_COVER_SECONDS = 0.6


class CardTable(Protocol):
    """The table of a card game. Every event that it is handed is as its seat sees it."""

    def draw(self) -> Drawing:
        """The table as it is now. A timer of its own goes before the next event or bot."""

    def beat(self, event: Event) -> float:
        """An event's seconds on stage at a relaxed pace: 0 for none, or `WAIT` to stay until `Seat.continue_`."""

    def tell(self, event: Event) -> None:
        """An event's moment has come: the time for sound and speech."""

    def moved(self) -> None:
        """Moves were made, here or in another tab. What came of them is in `Seat.untold`."""

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """The game came onto the screen. Return how many of its `events`, as a bystander sees them, count as told."""


class CardPlay(Generic[View]):
    """A card game in play: a save, a playback and a hot seat, behind the `Seat` that its table draws from."""

    def __init__(
        self,
        make_table: Callable[[Page, Sitting, Seat[View]], CardTable],
        page: Page,
        sitting: Sitting,
        saved: SavedGame,
        table: Table,
        new: bool,
        bots_need: tuple[str, ...] = (),
    ) -> None:
        self._bots_need = bots_need
        self._page, self._settings, self._saved, self._table = page, sitting.settings, saved, table
        shown = sitting.seats_with(SHOWN)
        open_seats = range(len(table.players)) if sitting.settings[OPEN_HANDS] else shown
        shared = len(sitting.people) > 1 and any(seat not in open_seats for seat in sitting.people)
        self._hot_seat = HotSeat(shared, None if shared else next(iter(sitting.people), None), open_seats=open_seats)
        self._playback = Playback(table.log, 0, self._seconds, self._tell)
        self._seat = Seat[View](page, saved, table, self._playback, self._hot_seat)
        self._cards = make_table(page, sitting, self._seat)
        self._playback.told = self._cards.sat_down([event.seen_by(None) for event in table.log], new=new)
        self._seat.continue_()

    def draw(self) -> Drawing:
        """The game's own table, with what happens next by itself."""
        drawing = self._cards.draw()
        return drawing._replace(timer=drawing.timer or self._timer(), on_hidden=partial(self._hide, drawing.on_hidden))

    def moved(self, events: Sequence[Event]) -> None:
        """Start telling the new events, unless others are still being told."""
        self._hot_seat.covered_for = None
        self._cards.moved()
        if not self._playback.stage:
            self._seat.continue_()

    def _hide(self, then: Callable[[], object] | None) -> None:
        """Whoever comes back to the tab may be someone else."""
        if self._seat.shared:
            self._seat.put_down()
            self._seat.hand_over()
        if then:
            then()

    def _timer(self) -> Timer | None:
        """The next event, a bot's move, or the moment when the cover can be lifted."""
        if not self._page.visible or self._seat.waiting:
            return None
        moment = (id(self._table), self._playback.told, len(self._table.history))
        if self._playback.stage:
            return Timer(("beat", moment[:2]), self._playback.seconds, self._seat.continue_)
        if self._bot_due() is not None:
            thinking = Timer(("bot", moment), _THINKING_SECONDS * PACES[self._settings[PACE]], self._move_bot)
            return thinking if self._page.downloads.has(*self._bots_need) else None
        if self._hot_seat.covered_for is not None and not self._hot_seat.can_lift:
            return Timer(("cover", moment), _COVER_SECONDS, self._hot_seat.allow_lifting)
        return None

    def _bot_due(self) -> int | None:
        return next((seat for seat in self._table.to_act() if self._table.bots[seat]), None)

    def _move_bot(self) -> None:
        if not self._saved.catch_up() and (seat := self._bot_due()) is not None:
            self._saved.play([(seat, self._table.suggest(seat, self._table.bots[seat] or ""))])

    def _seconds(self, event: Event) -> float:
        seconds = self._cards.beat(seen) if (seen := event.seen_by(self._seat.number)) else 0
        return seconds if seconds == WAIT else seconds * PACES[self._settings[PACE]]

    def _tell(self, event: Event) -> None:
        if seen := event.seen_by(self._seat.number):
            self._page.announce(self._seat.describe(seen))
            self._cards.tell(seen)


def seated(
    make_table: Callable[[Page, Sitting, Seat[View]], CardTable], *bots_need: str
) -> Callable[[Page, Sitting, SavedGame, Table, bool], CardPlay[View]]:
    """For `GameParts.play`: the game is played on a card table. `bots_need` names the zips that its bots use."""
    return partial(CardPlay, make_table, bots_need=bots_need)
