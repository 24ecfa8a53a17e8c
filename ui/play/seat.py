"""The screen of a card game: paced events, bots, and hands kept private on a shared screen."""

from collections.abc import Mapping
from typing import Any, ClassVar

import htpy as h
from htpy import Node

from engine import Event
from engine.options import Option, choice
from ui.widgets.controls import button, name
from ui.app.screen import Timer
from ui.play.game_screen import GameScreen
from ui.play.playback import WAIT, Playback

PACES = {"relaxed": 1.0, "brisk": 0.5, "instant": 0.0}
PACE = {"pace": choice("The pace", *PACES)}
_THINKING_SECONDS = 0.7
_DOUBLE_TAP_SECONDS = 0.6


class CardTableScreen(GameScreen):
    """A subclass writes `render_cards` and `beat`, and draws only from `view`, `story` and `moves`.

    `viewer` is the seat whose secrets may be shown; None shows a bystander's table. With two or
    more people it is None from the end of one's turn until the next has lifted the cover.
    """

    own_settings: ClassVar[Mapping[str, Option]] = PACE

    viewer: int | None
    covered_for: int | None
    _holder: int | None
    """Who last lifted the cover, and so needs none if only bots have played since."""

    # What a card game's screen supplies

    def render_cards(self) -> Node:
        """The table as the viewer may see it, when it isn't covered."""
        raise NotImplementedError

    def beat(self, event: Event) -> float:
        """An event's seconds on stage at a relaxed pace: 0 for none, or `WAIT` for "continue"."""
        raise NotImplementedError

    def staged(self, event: Event) -> None:
        """An event's moment has come, as the viewer sees it: the time for sound and speech."""

    def cover_details(self, seat: int) -> Node:
        """What the cover shows to the player it waits for. It must be public."""
        return None

    def resume_at(self) -> int:
        """How many of the table's events count as already told when a save is opened."""
        return len(self.table.log)

    @property
    def shared(self) -> bool:
        """Whether hands must be kept from each other on this one screen."""
        return len(self.people) > 1

    @property
    def cards_are_down(self) -> bool:
        """Whether, for now, nobody holds a secret, so that the turn passes with no cover."""
        return False

    # What it draws from

    @property
    def people(self) -> list[int]:
        """The seats that aren't bots."""
        return [seat for seat, level in enumerate(self.table.bots) if level is None]

    @property
    def view(self) -> Any:
        """The viewer's view after the last move, which may be ahead of the `story`."""
        return self.table.view(self.viewer)

    @property
    def story(self) -> list[Event]:
        """The events told so far, the one on stage included, as the viewer saw them."""
        told = self.table.log[: self.playback.told]
        return [seen for event in told if (seen := event.seen_by(self.viewer))]

    @property
    def stage(self) -> Event | None:
        """The event being shown, as the viewer sees it; None once all have been."""
        return (event := self.playback.stage) and event.seen_by(self.viewer)

    @property
    def waiting(self) -> bool:
        """Whether the event on stage stays until a `data-action="continue"` is pressed."""
        return self.playback.seconds == WAIT

    @property
    def moves(self) -> list[str]:
        """The moves to offer now."""
        return self.table.moves(self.viewer) if self.viewer is not None and self.playback.finishing else []

    def pace_field(self) -> Node:
        """The set-up field for the pace."""
        return self.form.segments("pace", "Pace", {pace: pace.title() for pace in PACES})

    def put_down(self) -> None:
        """Hide the viewer's cards on a shared screen, so that the next person gets a cover."""
        self._turn_away()
        self._holder = None

    # How it works

    def seated(self, *, new: bool) -> None:
        """Tell a new game from its start. A shared screen always comes up covered."""
        self.viewer = None if self.shared or not self.people else self.people[0]
        self.covered_for = self._holder = None
        self._cover_armed = False
        self.playback = Playback(self.table.log, 0 if new else self.resume_at(), self._seconds, self._tell)
        self._advance()

    def moved(self) -> None:
        """Start telling the new events, unless others are still being told."""
        self.covered_for = None
        if not self.playback.stage:
            self._advance()

    def play(self, move: str) -> None:
        """Make the viewer's move."""
        if self.playing and self.viewer is not None and self.moves:
            self.playback.advance()
            self.play_for(self.viewer, move)

    def hidden(self) -> None:
        """Whoever comes back to the tab may be someone else."""
        if self.playing and self.shared:
            self.put_down()
            self._cover_armed = False
            if not self.playback.stage:
                self._hand_over()

    def on_continue(self, _: str) -> None:
        """Lift the cover, or go on from the event on stage."""
        if not self.playing:
            return
        if self.covered_for is None:
            self._advance()
        elif self._cover_armed:
            self.viewer = self._holder = self.covered_for
            self.covered_for = None

    def timer(self) -> Timer | None:
        """The next event, a bot's move, or the moment when the cover can be lifted."""
        if not self.playing or not self.page.visible or self.waiting:
            return None
        moment = (id(self.table), self.playback.told, len(self.table.history))
        if self.playback.stage:
            return Timer(("beat", moment[:2]), self.playback.seconds, self._advance)
        if self._due(bots=True):
            return Timer(("bot", moment), _THINKING_SECONDS * PACES[self.settings["pace"]], self._move_bot)
        if self.covered_for is not None and not self._cover_armed:
            return Timer(("cover", moment), _DOUBLE_TAP_SECONDS, self._arm_cover)
        return None

    def render_table(self) -> Node:
        """The cards, or the cover instead of them."""
        if (seat := self.covered_for) is None:
            return self.render_cards()
        player = name(self.table.names[seat])
        return h.section("#cover.cover", data_cover=seat)[
            self.seat_badge(seat),
            h.h2["Pass to ", player],
            self.cover_details(seat),
            button(
                h.span["I'm ", player, ": show my cards"],
                "continue",
                kind="primary big",
                id="lift-cover",
                disabled=not self._cover_armed,
                data_focus=True,
            ),
        ]

    def _seconds(self, event: Event) -> float:
        seconds = self.beat(seen) if (seen := event.seen_by(self.viewer)) else 0
        return seconds if seconds == WAIT else seconds * PACES[self.settings["pace"]]

    def _tell(self, event: Event) -> None:
        if seen := event.seen_by(self.viewer):
            self.page.announce(seen.describe(self.table.names))
            self.staged(seen)

    def _advance(self) -> None:
        self.playback.advance()
        if not self.playback.stage:
            self._hand_over()

    def _due(self, *, bots: bool) -> list[int]:
        return [seat for seat in self.table.to_act() if bool(self.table.bots[seat]) == bots]

    def _hand_over(self) -> None:
        """All is told: give the screen to a person whose turn it is."""
        due = self._due(bots=False)
        if self.viewer in due:
            return
        self._turn_away()
        if not due:
            return
        if not self.shared or self._holder in due or self.cards_are_down:
            self.viewer = self._holder if self._holder in due else due[0]
        elif not self._due(bots=True):
            self.covered_for, self._cover_armed, self._holder = due[0], False, None
            self.page.announce(f"Pass to {self.table.names[due[0]]}.")

    def _turn_away(self) -> None:
        if self.shared and self.viewer is not None:
            self.viewer = None
            self.page.dialog, self.page.notice = None, ""
            self.page.announcements[:] = [" "]  # Replaces what the live region last said in private.

    def _move_bot(self) -> None:
        self.stored_elsewhere()
        if self.playing and not self.playback.stage and (due := self._due(bots=True)):
            self.play_for(due[0], self.table.suggest(due[0], self.table.bots[due[0]] or ""))

    def _arm_cover(self) -> None:
        self._cover_armed = True
