"""The cribbage screen before the first card: its set-up form, and the settings that outlast it."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Node

from engine.options import Option, choice, flag
from ui.cribbage.how_to_play import how_to_play
from ui.cribbage.seats import lane_of
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import numbered_badge
from ui.play.card_table import PACE, CardTableScreen

_BY_HAND = "hand"


class CribbageForm(CardTableScreen):
    """Asks only whether the people count by hand, and tells the engine their seats. A link may name the seats."""

    title = "Cribbage"
    game = "cribbage"
    tagline = "Fifteen two, fifteen four, and a pair is six."
    default_players = ("Player 1", "bot:steady")
    own_settings: ClassVar[Mapping[str, Option]] = {
        **PACE,
        "counting": choice("Counting", "auto", _BY_HAND),
        "step": flag("Stepping through the show"),
        "warn": flag("The warning"),
    }

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self._named_seats = link.query.get("by_hand", "")
        asks_for_muggins = "muggins" in link.query and self.form["muggins"] == "1"
        if "counting" not in link.query and (self._named_seats or asks_for_muggins):
            self.form.values["counting"] = _BY_HAND

    def option_fields(self) -> Node:
        """The target, the counting and the pace. The style sheet hides muggins until it applies."""
        form = self.form
        return [
            h.p(".hint")["Players 1 and 3 are partners against 2 and 4."] if len(self.setup.seats) == 4 else None,
            form.segments("target", "Play to", {"121": "121", "61": "61"}),
            form.segments("counting", "Counting", {"auto": "Count for me", _BY_HAND: "I count by hand"}),
            form.switch("muggins", "Muggins: the opponent takes what you miss"),
            self.pace_field(),
        ]

    def more_fields(self) -> Node:
        """The show, the coach and the first deal."""
        dealers = {"cut": "Cut for it"} | {str(seat): f"Player {seat + 1}" for seat in self.setup.seats}
        return [self.comfort_fields(), self.form.select("dealer", "First deal", dealers)]

    def comfort_fields(self) -> Node:
        """What, like the pace, may also be changed in the middle of a game."""
        return [
            self.form.switch("step", "Wait for me at each combination in the show"),
            self.form.switch("warn", "Warn me before a costly throw"),
        ]

    def seat_badge(self, seat: int) -> Node:
        """Partners share a colour."""
        players = len(self.table.players if self.playing else self.setup.seats)
        return numbered_badge(seat, colour=lane_of(seat, players))

    def how_to_play(self) -> Node:
        """The rules, with the target that is in force."""
        return how_to_play(self.view.target if self.playing else self.form["target"])

    def on_start(self, value: str) -> None:
        """Start the game, with the people's seats counting by hand if they chose to."""
        people = ",".join(str(seat) for seat in self.setup.seats if not self.form[f"bot-{seat}"])
        self.form.values["by_hand"] = (self._named_seats or people) if self.form["counting"] == _BY_HAND else ""
        super().on_start(value)

    def on_remove_player(self, seat: str) -> None:
        """If the first dealer's seat has gone, cut for the deal."""
        super().on_remove_player(seat)
        if self.form["dealer"] == str(len(self.setup.seats)):
            self.form.values["dealer"] = "cut"

    def changed(self, field: str) -> None:
        """Choosing how to count overrules the seats that a link named."""
        if field == "counting":
            self._named_seats = ""
        super().changed(field)
