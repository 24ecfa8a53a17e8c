"""The coach at the table: a hint with its runners-up, and the warning before a costly throw."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from engine.cribbage.view import CribbageView, Phase
from ui.cribbage.pips import pips, with_pips
from ui.widgets.cards import face
from ui.widgets.controls import move_button
from ui.app.screen import Dialog, Timer

if TYPE_CHECKING:
    from engine.cribbage.coach import Choice

_RUNNERS_UP = 3
_AFTER_THE_PAINT = 0.05


class Advice(Dialog):
    """What the expert makes of one view. That takes a moment, so the screen is drawn first and a timer thinks."""

    title = "Hint"

    def __init__(self, view: CribbageView) -> None:
        self.view = view
        self._choices: list[Choice] = []

    def timer(self) -> Timer | None:
        """The thinking, until it is done."""
        return None if self._choices else Timer(self, _AFTER_THE_PAINT, self._think)

    def _think(self) -> None:
        from engine.cribbage.coach import hint

        self._choices = self._choices or hint(self.view)

    def warning(self, move: str) -> str | None:
        """What is wrong with a move, if it is costly."""
        from engine.cribbage.coach import warning

        self._think()
        return warning(self.view, move, self._choices)

    def render(self) -> Node:
        """The best move with its reason, and the next few with what they cost."""
        answer = h.div("#advice", aria_live="polite")
        if not self._choices:
            return answer[h.p(".crib-thinking")["Thinking…"]]
        best, *others = self._choices
        chance = None if best.chance is None else h.p(".hint")[f"Your chance to win: {best.chance:.0%}"]
        verb = "Throw" if self.view.phase is Phase.DISCARD else "Play"
        runners_up = [h.h3["Runners-up"], h.ul(".crib-choices")[map(_runner_up, others[:_RUNNERS_UP])]]
        return [
            answer[h.div(".crib-best")[h.div[map(face, best.cards)], h.div[h.p[with_pips(best.reason)], chance]]],
            move_button([verb, pips(best.cards)], best.move, kind="primary"),
            runners_up if others else h.p(".hint")["No other card can be played."],
        ]


def _runner_up(choice: "Choice") -> Element:
    return h.li[h.p(".row")[pips(choice.cards), h.b[cost_of(choice)]], h.p(".hint")[with_pips(choice.reason)]]


def cost_of(choice: "Choice") -> str:
    """How far a move falls short of the best, in whichever measures show it."""
    costs = []
    if round(choice.chance_cost or 0, 3) > 0:
        costs.append(f"−{choice.chance_cost:.1%} to win")
    if round(choice.points_cost, 1) > 0:
        costs.append(f"−{choice.points_cost:.1f} points")
    return ", ".join(costs) or "just as good"
