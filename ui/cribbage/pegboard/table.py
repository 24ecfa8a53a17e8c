"""The board with a pad of buttons for each track."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine import Event, next_game
from engine.client.matches import carrying, match_after, match_before
from engine.cribbage.pegboard.choices import FACING
from engine.cribbage.pegboard.game import PegboardView, Pegged
from engine.cribbage.pegboard.moves import DEAL, PEG, Move
from engine.forms import Field
from engine.match import Match
from engine.words import counted
from ui.app.actions import action, move
from ui.app.screen import Dialog, Drawing
from ui.cribbage.pegboard.dialogs import AnyScore, CountForMe, log
from ui.cribbage.table.board import both_boards
from ui.cribbage.table.seats import shortened
from ui.play.table import GameTable
from ui.widgets import forms
from ui.widgets.controls import button, confetti, icon, name, status, tool

_COMMON_SCORES = (1, 2, 3, 4, 5, 6, 8, 10, 12)
_SIDES = {2: ("near", "far"), 3: ("near", "left", "far")}
"""Where each player sits, clockwise round a tablet that lies flat."""


def facing_field(field: Field) -> Element:
    """The switch that turns the pads, on the form and at the board."""
    return forms.switch(field, "On a tablet, turn each player's buttons to face them")


@dataclass
class PegboardTable(GameTable[PegboardView]):
    """One tap pegs a common score, and a dialog has the others."""

    def __post_init__(self) -> None:
        self.names = shortened(self.client.names)
        self.match = Match()

    def sat_down(self, events: Sequence[Event | None], *, new: bool) -> int:
        """The match comes with the game."""
        self._follow_match()
        return len(events)

    def moved(self) -> None:
        """Say what happened. A dialog that was open has done its work."""
        self._follow_match()
        self.page.close_all()
        self.page.announce(" ".join(event.describe(self.names) for event in self.client.untold))
        self.page.sound("win" if self.client.outcome else "peg")

    def _follow_match(self) -> None:
        store, finished = self.page.store, self.client.finished
        self.match = match_after(store, finished) if finished else match_before(store, "pegboard", self.client.players)

    # Actions

    def more(self, track: int) -> None:
        """Offer every score."""
        self.page.show(AnyScore(track, self.names[track], self._side(track), self.client.play).draw)

    def count(self, track: int) -> None:
        """Ask for a hand's cards."""
        self.page.show(CountForMe(self.page, track, self.names[track], self._side(track), self.client).draw)

    def again(self) -> None:
        """Start the next game of the match."""
        if finished := self.client.finished:
            self.client.begin(next_game(finished), carrying(finished.game, self.match))

    def log(self) -> None:
        """Show all that has been pegged."""
        self.page.show(lambda: log(self.client.story, self.names))

    def options(self) -> None:
        """Show what can be changed in the middle of a game."""
        self.page.show(lambda: Dialog("Options", facing_field(self.client.settings.field(FACING))))

    # Drawing

    def draw(self) -> Drawing:
        """The board, the pads, and under them what happened last."""
        view, story = self.client.view, self.client.story
        body = h.div(class_=["pegboard", {"facing": self.client.settings[FACING]}], data_tracks=len(self.names))[
            both_boards(view.target, view.pegs, self.names),
            [self._pad(view, track, story) for track in range(len(self.names))],
            self._foot(view, story),
        ]
        tools = [tool("log", "Log", self.log), tool("settings", "Options", self.options)]
        return Drawing(body, tools=tools, surface="felt", stays_awake=True)

    def _side(self, track: int) -> str:
        return _SIDES[len(self.names)][track if self.client.settings[FACING] else 0]

    def _pad(self, view: PegboardView, track: int, story: Sequence[Event]) -> Element:
        is_over, wins, latest = bool(self.client.outcome), self.match.wins, story[-1] if story else None
        has_just_pegged = isinstance(latest, Pegged) and latest.move.track == track
        head = h.div(".peg-head")[
            h.h2(id=f"track-{track}")[
                h.span(".peg-name")[h.i(".crib-mark"), name(self.names[track])],
                h.small[
                    h.span(".peg-crib")["Crib"] if track == view.dealer else None,
                    h.span[" ", counted(wins[track], "game"), " won"] if any(wins) else None,
                ],
            ],
            h.b(id=f"score-{track}", class_=["peg-score", {"fresh": has_just_pegged}])[str(view.scores[track])],
            button("Count it for me", action(self.count, track), "peg-count", disabled=is_over),
        ]
        keys = [
            button(points, move(self.client.play, str(Move(PEG, track, points))), disabled=is_over)
            for points in _COMMON_SCORES
        ]
        more = button("More", action(self.more, track), "peg-more", id=f"more-{track}", disabled=is_over)
        return h.div(".peg-place", data_side=_SIDES[len(self.names)][track])[
            h.section(".peg-pad", data_seat=track, aria_labelledby=f"track-{track}")[
                head, h.div(".peg-keys")[keys, more]
            ]
        ]

    def _foot(self, view: PegboardView, story: Sequence[Event]) -> Element:
        line: Node = status(story[-1].describe(self.names) if story else "Tap a number to peg it")
        passing = move(self.client.play, str(Move(DEAL, (view.dealer + 1) % len(self.names))))
        onward = button("Pass the crib", passing, id="pass-the-crib")
        if self.client.outcome:
            line = [h.div(data_outcome=True)[line], confetti()]
            onward = button("Next game", self.again, "primary", id="again", data_focus=True)
        undo = button([icon("undo"), "Undo"], self.undo, id="undo")
        return h.div(".peg-foot")[undo if story else button("Change players", self.new_game, id="names"), line, onward]
