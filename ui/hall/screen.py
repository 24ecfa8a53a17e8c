"""The bingo hall: buy cards, draw balls, check the winner, pay out."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Node

from engine.bingo.hall import MOST_CARDS
from engine.bingo.hall_view import Bought, HallView, Phase
from engine.bingo.money import in_dollars
from engine.words import listed
from ui.caller import hall_parts as parts
from ui.widgets.controls import button, confetti, move_button, name, status
from ui.widgets.dialogs import Confirm
from ui.play.game_screen import GameScreen


class HallScreen(GameScreen):
    """One host runs the evening for everybody, so nothing is hidden."""

    title = "Bingo hall"
    game = "bingo"
    tagline = "An evening of bingo for play money."
    default_players = ("Player 1", "Player 2")
    columns: ClassVar[Mapping[str, str]] = {"dollars": "$50"}
    table_surface = "night"

    def seat_fields(self, seat: int) -> Node:
        """The money that a player starts with."""
        label = f"Money of player {seat + 1}"
        return self.form.text(f"dollars-{seat}", label, kind="unlabelled money", inputmode="decimal")

    def more_fields(self) -> Node:
        """The house's money."""
        return self.form.text("house", "The house starts with", inputmode="decimal")

    def how_to_play(self) -> Node:
        """A round, step by step."""
        return [
            h.ol[
                h.li[f"Each player buys up to {MOST_CARDS} cards at $1, or sits out. Half goes to the pot."],
                h.li["Draw one ball at a time, or until somebody has bingo. The cards mark themselves."],
                h.li["Any row, column or diagonal wins. The centre is free."],
                h.li["Check the winning card and pay out. Several winners share the pot."],
            ],
            h.p["The evening ends when you say so, or when nobody plays. It is all play money."],
        ]

    def seated(self, *, new: bool) -> None:
        """Only what happens from now on is announced."""
        self._told = len(self.table.log)
        self._news = ""

    def moved(self) -> None:
        """Tell what has just happened."""
        events, self._told = self.table.log[self._told :], len(self.table.log)
        sentences = [event.describe(self.table.names) for event in events]
        self.page.announce(" ".join(sentences[-2:]))
        self._news = sentences[-1]
        self.page.sound("win" if self.table.view(None).winners else "card")

    def on_repeat(self, _: str) -> None:
        """Everyone who has yet to choose does as in their last round."""
        wishes = self._last_wishes()
        for seat in self.table.to_act():
            if not self.play_for(seat, f"buy {wishes.get(seat, 0)}"):
                return

    def on_end(self, _: str) -> None:
        """End the evening, if the host means it."""
        detail = "There will be no more rounds, and the standings are final."
        self.page.dialog = Confirm(self.page, "End the evening?", detail, "End the evening", lambda: self.play("end"))

    def _last_wishes(self) -> dict[int, int]:
        return {event.seat: event.asked for event in self.table.log if isinstance(event, Bought)}

    def render_table(self) -> Node:
        """The money at the top, the players in the middle, and the next step at the bottom."""
        view: HallView = self.table.view(None)
        floor, controls = {
            Phase.BUYING: self._buying,
            Phase.DRAWING: self._drawing,
            Phase.CHECKING: self._checking,
            Phase.OVER: self._over,
        }[view.phase](view)
        return h.div(".hall")[
            h.div(".hall-top")[parts.figures(view), parts.balls(view.balls)],
            h.div(f"#floor-{view.phase}.hall-floor", tabindex=0, role="group", aria_label="The players")[floor],
            h.div(".hall-controls")[controls],
        ]

    def _buying(self, view: HallView) -> tuple[Node, Node]:
        seat = self.table.to_act()[0]
        moves = self.table.moves(seat)
        purchases = [
            move_button(n, f"buy {n}", "primary big", id=f"buy-{n}", aria_label=f"Buy {n}", data_focus=n == 1)
            for n in range(1, MOST_CARDS + 1)
        ]
        later_round = view.round > 1
        return parts.purses(view, seat), [
            h.p(".hall-news")[self._news],
            status(name(view.players[seat].name), ": how many cards, at $1 each?", yours=True),
            h.div(".row.centre")[purchases],
            h.div(".row.centre")[
                move_button("Sit out", "sit out", id="sit-out"),
                button("All the same again", "repeat", id="repeat") if later_round else None,
                button("End", "end", id="end", aria_label="End the evening")
                if later_round and "end" in moves
                else None,
            ],
        ]

    def _drawing(self, view: HallView) -> tuple[Node, Node]:
        return parts.all_cards(view), [
            status("No bingo yet. Draw again." if view.balls else "Eyes down! Draw the first ball.", yours=True),
            h.div(".row.centre")[
                move_button("Draw a ball", "draw", "primary big", id="draw", data_focus=True),
                move_button("Until bingo", "draw until bingo", "big", id="draw-on"),
            ],
        ]

    def _checking(self, view: HallView) -> tuple[Node, Node]:
        winners = listed(view.players[seat].name for seat in view.winners)
        each = " each" if len(view.winners) > 1 else ""
        return parts.winning_cards(view), [
            status("Bingo for ", name(winners), "! Check the line, then pay.", yours=True),
            move_button(f"Pay {in_dollars(view.prize)}{each}", "pay", "primary big", id="pay", data_focus=True),
            confetti(),
        ]

    def _over(self, view: HallView) -> tuple[Node, Node]:
        outcome = self.table.outcome()
        leaders = [view.players[seat].name for seat in outcome.winners] if outcome else []
        verb = " ends" if len(leaders) == 1 else " end"
        return parts.standings(view), [
            h.div(data_outcome=True)[status(name(listed(leaders)), f"{verb} the evening with the most.")],
            button("New evening", "new-game", kind="primary big", data_focus=True),
        ]
