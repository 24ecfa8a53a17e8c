"""Telling a game at the table's pace: how long each event stays, and how far a hand of the show has been called."""

from collections.abc import Sequence
from dataclasses import dataclass

from htpy import Element

from engine import Event
from engine.client.client import PACE, PACES, Client
from engine.client.playback import WAIT
from engine.client.timer import Timer
from engine.cribbage import events
from engine.cribbage.playing.bookmark import Bookmark
from engine.cribbage.playing.calling import Calling
from engine.cribbage.playing.characters import names_at
from engine.cribbage.playing.choices import STEP
from engine.cribbage.playing.position import Position
from engine.cribbage.view import CribbageView
from ui.app.page import Page
from ui.widgets.controls import button

_SECONDS: dict[type[Event], float] = {
    events.CutForDeal: 2.4, events.Dealt: 0.5, events.Threw: 0.5, events.StarterCut: 1.0, events.Played: 0.7,
    events.Go: 1.2, events.Scored: 1.5, events.NewCount: 0.6, events.Shown: WAIT,
}  # fmt: skip
_CALL_SECONDS = 1.1
_WATCHING_SECONDS = 2.0


@dataclass
class Narrator:
    """Tells the events of a game or of the lesson. `calling` is the last hand to have come up in the show."""

    page: Page
    client: Client[CribbageView]
    bookmark: Bookmark
    calling: Calling | None = None

    @property
    def story(self) -> Sequence[Event]:
        """The events told so far. A hand is among them only once it has been called."""
        is_calling = self.client.waiting and self.calling and not self.calling.done
        return self.client.story[: -1 if is_calling else None]

    def position(self) -> Position:
        """The table as told so far."""
        return Position(self.story, len(self.client.names), viewer=self.client.viewer)

    def resume(self, log: Sequence[Event | None], *, new: bool) -> int:
        """How many events count as told: a saved game comes back to the first hand that has not been looked at."""
        if new:
            self.bookmark.rewind()
        return 0 if new else self.bookmark.place_in(log)

    def beat(self, event: Event) -> float:
        """Each hand of the show waits for the player."""
        return _SECONDS.get(type(event), 0)

    def tell(self, event: Event) -> None:
        """Say an event to a screen reader; and start calling a hand, or make a sound."""
        self.page.announce(event.describe(names_at(self.client.players)))
        match event:
            case events.Shown():
                self.calling = Calling(event.hand, event.verdict)
                is_known = event.verdict is not None and event.verdict.is_right
                if is_known or not (self._pace or self._steps):
                    self.calling.finish()
            case events.Scored():
                self.page.sound("peg")
            case events.Played():
                self.page.sound("card")
            case events.GameOver():
                self.page.sound("win" if set(event.winners) & set(self.client.people) else "miss")

    def timer(self) -> Timer | None:
        """The next call. The next hand waits for a person, if there is one."""
        calling, people = self.calling, self.client.people
        if not (calling and self.client.waiting and self.page.visible) or self.page.dialogs:
            return None
        key = (calling, calling.lit, calling.done)
        if not calling.done and not (self._steps and people):
            return Timer(key, _CALL_SECONDS * self._pace, lambda: self._call_next(calling))
        return None if people else Timer(key, _WATCHING_SECONDS * self._pace, self.continue_)

    def continue_(self) -> None:
        """Go on with the hand that is being called, or else with the game."""
        if not self.calling or self.calling.done:
            self.bookmark.move_past(self.client.story)
            self.client.continue_()
        elif self._steps:
            self._call_next(self.calling)
        else:
            self.calling.finish()

    def onward(self) -> Element:
        """The button that goes on from a hand of the show."""
        label = "Continue" if not self.calling or self.calling.done else "Next" if self._steps else "Count it all"
        return button(label, self.continue_, "primary", id="continue", data_focus=True)

    @property
    def _pace(self) -> float:
        return PACES[self.client.settings[PACE]]

    @property
    def _steps(self) -> bool:
        return self.client.settings[STEP]

    def _call_next(self, calling: Calling) -> None:
        calling.step()
        self.page.sound("peg" if calling.done else "card")
