"""The cribbage table: what it remembers between drawings, and what its controls do."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine import Event, Table
from engine.cribbage import CribbageHand, Kind, Score, events
from engine.cribbage.claims import claim_move
from engine.cribbage.deal import throw_size
from engine.cribbage.moves import discard_move
from engine.cribbage.view import Phase
from ui.cribbage import fairness
from ui.cribbage.counter import TOTAL, Counter, HandControls
from ui.cribbage.felt import Felt, recap
from ui.cribbage.form import CribbageForm
from ui.cribbage.hints import Advice
from ui.cribbage.records import Bookmark, Records
from ui.cribbage.scene import Scene
from ui.cribbage.show import Calling
from ui.widgets.controls import button, icon, tool
from ui.widgets.dialogs import Panel
from ui.app.screen import Timer
from ui.play.card_table import PACES
from ui.play.playback import WAIT

if TYPE_CHECKING:
    from ui.cribbage.review import GameReview

_BEATS: dict[type[Event], float] = {
    events.CutForDeal: 2.4,
    events.Dealt: 0.5,
    events.Threw: 0.5,
    events.StarterCut: 1.0,
    events.Played: 0.7,
    events.Go: 1.2,
    events.Scored: 1.5,
    events.NewCount: 0.6,
    events.Shown: WAIT,
}
_CALL_SECONDS = 1.1
_WATCHING_SECONDS = 2.0


class CribbageScreen(HandControls, CribbageForm):
    """Two to four players, people or bots, from the cut for deal to the review."""

    # Telling the game

    def seated(self, *, new: bool) -> None:
        """Forget the last game's screen."""
        self.counter, self.calling = Counter(self.form), None
        self._advice: Advice | None = None
        self._review: GameReview | None = None
        self._decided = self._decisions_made()
        self._near = next(iter(self.people), 0)
        self._bookmark = Bookmark(self.page.store, self.table.view(None).fingerprint)
        if new:
            self._bookmark.put(0)
        self._count_if_over()
        super().seated(new=new)

    def moved(self) -> None:
        """Tell what came of a move. Everyone gathers round for the show, so a shared hand is put down first."""
        if (decided := self._decisions_made()) != self._decided:
            self._decided, self._advice = decided, None
            self.counter.clear()
            if isinstance(self.page.dialog, Advice):
                self.page.dialog = None
        self._near = self.near
        if any(isinstance(event, events.Shown) for event in self.table.log[self.playback.told :]):
            self.put_down()
        self._count_if_over()
        super().moved()

    def _decisions_made(self) -> int:
        """A bot may throw while a person is choosing, so only people's moves make the choice stale."""
        return sum(self.table.bots[seat] is None for seat, _ in self.table.history)

    def _count_if_over(self) -> None:
        records = Records(self.page.store)  # Read in any case, so that damage is reported before the drawing.
        if self.table.outcome():
            records.count(self.table)

    def resume_at(self) -> int:
        """Come back to the first hand of the show that has not been looked at."""
        seen, shown = self._bookmark.read(), self._shows()
        return len(self.table.log) if seen is None or seen >= len(shown) else shown[seen]

    def _shows(self) -> list[int]:
        return [place for place, event in enumerate(self.table.log) if isinstance(event, events.Shown)]

    def beat(self, event: Event) -> float:
        """Each hand of the show waits for the player."""
        return _BEATS.get(type(event), 0)

    def staged(self, event: Event) -> None:
        """Start calling a hand, or make a sound."""
        match event:
            case events.Shown():
                self.calling = Calling(CribbageHand(event.starter, event.cards, event.is_crib), event.verdict)
                is_known = event.verdict is not None and event.verdict.is_right
                if is_known or not (self._pace or self.settings["step"]):
                    self.calling.finish()
            case events.Scored():
                self.page.sound("peg")
            case events.Played():
                self.page.sound("card")
            case events.GameOver():
                self.page.sound("win" if set(event.winners) & set(self.people) else "miss")

    @property
    def _pace(self) -> float:
        return PACES[self.settings["pace"]]

    @property
    def cards_are_down(self) -> bool:
        """The show is public."""
        return self.table.view(None).phase is Phase.SHOW

    def timer(self) -> Timer | None:
        """The coach's thinking comes first, then the calling of a hand, then the game."""
        if not self.playing:
            return None
        if self._review and self.page.dialog is self._review:
            return self._review.timer()
        if self._wants_advice() and (thinking := self.advice.timer()):
            return thinking
        if self.waiting and self.calling and self.page.visible and not self.page.dialog:
            return self._show_timer(self.calling)
        return super().timer()

    def _show_timer(self, calling: Calling) -> Timer | None:
        """The next call. The next hand waits for a person, if there is one."""
        key = ("call", self.playback.told, calling.lit, calling.done)
        if not calling.done and not (self.settings["step"] and self.people):
            return Timer(key, _CALL_SECONDS * self._pace, self._call_next)
        return None if self.people else Timer(key, _WATCHING_SECONDS * self._pace, lambda: self.on_continue(""))

    def _call_next(self) -> None:
        if self.calling:
            self.calling.step()
            self.page.sound("peg" if self.calling.done else "card")

    def on_continue(self, value: str) -> None:
        """Go on with the hand that is being called, or else with the game."""
        if self.playing and self.waiting and self.calling:
            if not self.calling.done:
                return self._call_next() if self.settings["step"] else self.calling.finish()
            seen = sum(place < self.playback.told for place in self._shows())
            self._bookmark.put(max(seen, self._bookmark.read() or 0))
        return super().on_continue(value)

    # Drawing

    @property
    def scene(self) -> Scene:
        """The table as told so far. A hand is pegged only once it has been called."""
        story = self.story
        is_calling = self.waiting and self.calling and not self.calling.done
        return Scene(self.table.names, self.viewer, story[:-1] if is_calling else story)

    @property
    def muggins(self) -> events.Scored | None:
        """What an opponent is about to take from the hand on stage."""
        match self.table.log[self.playback.told :]:
            case [events.Scored(reasons=[Score(kind=Kind.MUGGINS)]) as taken, *_]:
                return taken
        return None

    @property
    def near(self) -> int:
        """The seat at the bottom: the viewer's, or that of the last person to hold the screen."""
        return self._near if self.viewer is None else self.viewer

    @property
    def match(self) -> list[int]:
        """The games that each seat has won."""
        return Records(self.page.store).match(self.table)

    def render_cards(self) -> Node:
        """The table."""
        return Felt(self).render()

    def cover_details(self, seat: int) -> Node:
        """The scores, and the play so far."""
        return recap(self.scene)

    def tools(self) -> Node:
        """The log and the settings at the table, and the statistics beside the form."""
        if not self.playing:
            return [tool("chart", "Statistics", "statistics"), super().tools()]
        return [tool("log", "Log", "log"), tool("settings", "Options", "options"), super().tools()]

    # Choosing

    def on_select(self, card: str) -> None:
        """Pick up a card. One too many for the crib puts the earliest back."""
        super().on_select(card)
        if self.view.phase is Phase.DISCARD:
            del self.counter.chosen[: -throw_size(self.view.players)]
            if warning := self.warning:
                self.page.announce(warning)

    @property
    def throw(self) -> str | None:
        """The move that throws the chosen cards, once there are enough of them."""
        move = discard_move(self.counter.chosen)
        return move if move in self.moves else None

    def changed(self, field: str) -> None:
        """Take in a total, or a setting."""
        if field == TOTAL:
            self.counter.read_total()
        else:
            super().changed(field)

    def on_claim(self, _: str) -> None:
        """Claim the total that was typed."""
        if (claim := self.counter.claim) is not None:
            self.play(claim_move(claim))

    # The coach

    @property
    def advice(self) -> Advice:
        """The expert's thoughts on the viewer's move."""
        if self._advice is None or self._advice.view.seat != self.viewer:
            self._advice = Advice(self.view)
        return self._advice

    @property
    def warning(self) -> str | None:
        """What is wrong with the chosen throw, for a player who wants to be told."""
        return self.advice.warning(move) if self.settings["warn"] and (move := self.throw) else None

    def _wants_advice(self) -> bool:
        """A hint has been asked for, or a throw will soon need judging."""
        will_warn = self.settings["warn"] and self.moves and self.view.phase is Phase.DISCARD
        return bool(will_warn) or isinstance(self.page.dialog, Advice)

    def on_hint(self, _: str) -> None:
        """Show the expert's move."""
        self.page.dialog = self.advice

    def on_review(self, _: str) -> None:
        """Go over the finished game."""
        from ui.cribbage.review import GameReview

        self._review = self.page.dialog = self._review or GameReview(self.table, self.near)

    # Around the game

    def on_log(self, _: str) -> None:
        """Show every point so far."""
        from ui.cribbage.log import points_log

        self.page.dialog = Panel("Every point", lambda: points_log(self.story, self.table.names))

    def on_options(self, _: str) -> None:
        """Show what can be changed or looked up in the middle of a game."""
        more = h.div(".row")[button([icon("chart"), "Statistics"], "statistics"), button("Fair deals", "fairness")]
        self.page.dialog = Panel("Options", lambda: [self.pace_field(), self.comfort_fields(), more])

    def on_fairness(self, _: str) -> None:
        """Show the fingerprint, and at the end the seed."""
        self.page.dialog = Panel("Fair deals", lambda: fairness.explanation(self.view, ended=bool(self.scene.end)))

    def on_statistics(self, _: str) -> None:
        """Show the figures of finished games."""
        from ui.cribbage.statistics import Statistics

        self.page.dialog = Statistics(self.page, self.saved.table)

    def on_again(self, _: str) -> None:
        """Start the next game of the match."""
        self.begin(Table(self.game, self.table.players, None, {**self.table.options, "dealer": "cut"}))

    def on_other_seat(self, _: str) -> None:
        """Play the same deals with the other player's cards."""
        from engine.cribbage.match import other_seat

        self.begin(other_seat(self.table))
