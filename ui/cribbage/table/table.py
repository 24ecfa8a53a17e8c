"""The cribbage table: what it remembers between drawings, and what its controls do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h
from htpy import Node

from engine import Event, Table, next_game
from engine.client.client import PACE
from engine.client.timer import Timer
from engine.cribbage import events
from engine.cribbage.links import review_link, same_deals_link
from engine.cribbage.match import other_seat
from engine.cribbage.moves import discard_move
from engine.cribbage.packing import pack_game
from engine.cribbage.playing.bookmark import IN_THE_DAILY, IN_THE_GAME, Bookmark
from engine.cribbage.playing.characters import cast_of, names_at
from engine.cribbage.playing.choices import STEP, WARN
from engine.cribbage.playing.move_drafts import AT_THE_TABLE, MoveDraft
from engine.cribbage.playing.past_games import PastGames
from engine.cribbage.playing.position import Position
from engine.cribbage.playing.records import Records
from engine.cribbage.setup import seed_to_replay
from engine.cribbage.view import CribbageView, Phase
from ui.app.actions import Press
from ui.app.screen import Dialog, Drawing
from ui.cribbage import EXPERT_TABLES, decision
from ui.cribbage.table import fairness, middle, seats
from ui.cribbage.table.felt import Felt
from ui.cribbage.table.form_parts import badge, help_fields
from ui.cribbage.table.hints import Advice
from ui.cribbage.table.log import points_log
from ui.cribbage.table.narrator import Narrator
from ui.cribbage.table.statistics import Statistics
from ui.play.card_parts import cover, pace_field
from ui.play.table import GameTable
from ui.widgets.controls import button, confetti, icon, owner, tool


class Contest(NamedTuple):
    """What the daily deal does at the end: it stores the game in its own way, and leads on to its `result`."""

    add_to_past_games: Callable[[Table], object]
    result: Press


@dataclass
class CribbageTable(GameTable[CribbageView]):
    """Two to four players, people or bots, from the cut for deal to the result."""

    bots_need = (EXPERT_TABLES,)

    contest: Contest | None = None
    """Given for the daily deal, which has no coach and is no part of a match."""

    def __post_init__(self) -> None:
        page, client = self.page, self.client
        self.settings, self.cast, self.names = client.settings, cast_of(client.players), names_at(client.players)
        self.last_viewer = next(iter(client.people), 0)
        bookmark = Bookmark(page.store, IN_THE_DAILY if self.contest else IN_THE_GAME, client.view)
        self.narrator = Narrator(page, client, bookmark)
        self.records = Records(page.store, client.players, self._add_to_past_games)
        self.figures = Statistics(page, self.records)
        self._start_choosing()

    def _start_choosing(self) -> None:
        store, client = self.page.store, self.client
        self.advice = Advice(self.page, client)
        self.draft = MoveDraft(store, AT_THE_TABLE, client.view, client.people_moves, client.play, self._speak_warning)

    @property
    def _near(self) -> int:
        """The seat at the bottom: the viewer's, or that of the last person to hold the screen."""
        return self.last_viewer if self.client.viewer is None else self.client.viewer

    # What the client tells it

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """A saved game comes back to the first hand of the show that has not been looked at."""
        self.moved()
        if new:
            self.draft.count.used()
        told = self.narrator.resume(events, new=new)
        if told == len(events) or not self.client.finished:
            self._settle()
        return told

    def moved(self) -> None:
        """Everyone gathers round for the show, so a shared hand is put down first."""
        if self.client.people_moves != self.draft.moves:
            if self.advice.draw in self.page.dialogs:
                self.page.close_all()
            self.draft.count.used()
            self._start_choosing()
        self.last_viewer = self._near
        self.client.cards_are_down = self.client.view.phase is Phase.SHOW
        if any(isinstance(event, events.Shown) for event in self.client.untold):
            self.client.put_down()
        if finished := self.client.finished:
            if not self.contest:
                self.records.hold(finished)
            self._add_to_past_games(finished)  # At once, for the player may leave on the winning hand.

    def beat(self, event: Event) -> float:
        """Each hand of the show waits for the player."""
        return self.narrator.beat(event)

    def tell(self, event: Event) -> None:
        """The statistics, which open at the table, take a game in only when its end is told."""
        self.narrator.tell(event)
        if isinstance(event, events.GameOver):
            self._settle()

    def _add_to_past_games(self, finished: Table) -> None:
        if self.contest:
            self.contest.add_to_past_games(finished)
        else:
            PastGames(self.page.store).add_once(finished, self.page.device.now())

    def _settle(self) -> None:
        """No result is a secret any more: this game's has been told, and any earlier game has left the table."""
        if not self.contest:
            self.records.settle()

    def _timer(self) -> Timer | None:
        """Thinking ahead for the warning, or the next call."""
        if self.settings[WARN] and self.client.moves and self.client.view.phase is Phase.DISCARD:
            return self.advice.timer()
        return self.narrator.timer()

    @property
    def _may_warn(self) -> bool:
        """Whether a whole throw is chosen, by a player who wants to be told if it is costly."""
        return self.settings[WARN] and not self.contest and self.draft.throw.is_full

    def _warning(self) -> str | None:
        return self.advice.warning(discard_move(self.draft.throw.cards)) if self._may_warn else None

    def _speak_warning(self) -> None:
        if self._may_warn:
            self.advice.think()  # The player may have been quicker than the timer.
        if warning := self._warning():
            self.page.announce(warning)

    # Actions

    def hint(self) -> None:
        """Show the expert's move."""
        self.page.show(self.advice.draw)

    def log(self) -> None:
        """Show every point so far."""
        self.page.show(lambda: Dialog("Every point", points_log(self.narrator.story, self.names)))

    def options(self) -> None:
        """Show what can be changed or looked up in the middle of a game."""
        self.page.show(self._draw_options)

    def fairness(self) -> None:
        """Show the fingerprint, and once the end has been told, the seed."""
        self.page.show(self._draw_fairness)

    def again(self) -> None:
        """Start the next game of the match."""
        if finished := self.client.finished:
            self.client.begin(next_game(finished))

    def other_seat(self) -> None:
        """Play the same deals with the other player's cards."""
        if finished := self.client.finished:
            self.client.begin(other_seat(finished))

    # Drawing

    def draw(self) -> Drawing:
        """The table, or the cover instead of it."""
        if (next_up := self.client.covered_for) is None:
            body = self._moment(self.narrator.position(), self.client.view)
        else:
            names = seats.shortened(self.names)
            recap = middle.recap(self.narrator.position(), names)
            body = cover(self.client, names[next_up], badge(next_up, len(self.names)), recap)
        tools = [tool("log", "Log", self.log), tool("settings", "Options", self.options)]
        return Drawing(body, tools=tools, surface="felt", timer=self._timer())

    def _moment(self, position: Position, view: CribbageView) -> Node:
        client, stage, calling, wins = self.client, self.client.stage, self.narrator.calling, self.records.match.wins
        due = (stage.seat,) if isinstance(stage, events.Shown) else view.to_act if client.caught_up else ()
        match = h.p(".crib-match")[seats.match_score(seats.shortened(self.names), wins)]
        note = [h.p[h.b[f"Deal {position.deal}"]], match if any(wins) else None]
        note.append(None if position.starter or self.contest else fairness.seal(self.fairness))
        felt = Felt(position, self.cast, view.target, self._near, due, note)
        if position.end:
            return self._result(felt, position.end, match)
        if position.cut:
            return felt.cutting(position.cut)
        if calling and isinstance(stage, events.Shown):
            return felt.showing(stage, calling, self.narrator.onward())
        if not client.moves:
            return felt.watching(stage, view, calling)
        can_hint = not (self.contest or view.counting)
        hint = button([icon("hint"), h.span["Hint"]], self.hint, id="hint") if can_hint else None
        return felt.asking(decision.in_a_game(view, felt.names, self.draft, self._warning()), hint)

    def _result(self, felt: Felt, end: events.GameOver, match: Node) -> Node:
        if self.contest:
            return felt.ended(end, button("See the points given away", self.contest.result, "primary"), None, None)
        # Play again takes neither the place nor the focus of Continue, or one press too many would lose the result.
        buttons = h.div(".row.centre")[
            button("Play again", self.again, "primary"),
            self._review_link(),
            button(h.span["Replay with ", owner(felt.names[self._near - 1]), " cards"], self.other_seat),
        ]
        details = [match, buttons, fairness.seal(self.fairness)]
        cheer = confetti() if set(end.winners) & set(self.client.people) else None
        return felt.ended(end, details, cheer, button("Statistics", self.figures.statistics, id="statistics"))

    def _review_link(self) -> Node:
        finished = self.client.finished
        link = finished and review_link(pack_game(finished), self._near)
        return h.a("#review.button", href=str(link))[icon("chart"), "Review"]

    def _link_to_replay(self, end: events.GameOver) -> str:
        players, view = len(self.names), self.client.view
        seed = seed_to_replay(end.seed, players, view.first_dealer)
        return self.page.device.site_url + str(same_deals_link(seed, players, view.target))

    def _draw_fairness(self) -> Dialog:
        end = self.narrator.position().end
        seed, replay = (end.seed, self._link_to_replay(end)) if end else (None, None)
        return fairness.explanation(self.client.view.fingerprint, seed, replay, self.page.copy)

    def _draw_options(self) -> Dialog:
        field = self.settings.field
        if self.contest:
            return Dialog("Options", [pace_field(field(PACE)), help_fields(field(STEP), None)])
        more = [button([icon("chart"), "Statistics"], self.figures.statistics), button("Fair deals", self.fairness)]
        return Dialog("Options", [pace_field(field(PACE)), help_fields(field(STEP), field(WARN)), h.div(".row")[more]])
