"""The Go Fish screen before the first card: its set-up form, and the settings that outlast it."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Node

from engine.gofish.rules import Rules
from engine.options import Option, flag
from ui.gofish.how_to_play import how_to_play
from ui.gofish.pieces import creature
from ui.widgets.dialogs import Panel
from ui.play.card_table import PACE, CardTableScreen


class GoFishForm(CardTableScreen):
    """Who plays, by which rules, and how the table behaves."""

    title = "Go Fish"
    game = "gofish"
    tagline = "Ask, catch and collect. Pass one screen around, or take on the bots."
    default_players = ("Player 1", "bot:steady")
    own_settings: ClassVar[Mapping[str, Option]] = PACE | {"speak": flag("Speech"), "open": flag("Open hands")}

    def seat_badge(self, seat: int) -> Node:
        """Each seat has its sea creature."""
        return creature(seat)

    def option_fields(self) -> Node:
        """The rules, and what helps the youngest."""
        length = "Until every card is down." if self.form["rules"] == "full" else "Until the pond or a hand is empty."
        return [
            self.form.segments("rules", "Game", {"quick": "Quick", "full": "Full"}, length),
            h.div[self.form.switch("pairs", "Collect pairs, not fours"), self._speech_field()],
        ]

    def more_fields(self) -> Node:
        """Teaching, pace, and who starts."""
        starters = {str(seat): f"Player {seat + 1}" for seat in self.setup.seats}
        return [
            self.form.switch("open", "Open hands", "Everyone sees every card, for teaching."),
            self.pace_field(),
            self.form.select("first", "Who starts", starters),
        ]

    def how_to_play(self) -> Node:
        """The rules of the game on the table, or else those on the form."""
        if self.playing:
            return how_to_play(self.view.rules, len(self.table.players))
        return how_to_play(Rules(self.form["rules"] != "full", self.form["pairs"] == "1"), len(self.setup.seats))

    def on_options(self, _: str) -> None:
        """Offer the pace and the speech."""
        self.form.fill(self.settings)
        self.page.dialog = Panel("Options", lambda: [self.pace_field(), self._speech_field()])

    def _speech_field(self) -> Node:
        return self.form.switch("speak", "Say the asks aloud")
