"""The coach at the table: a hint with its runners-up, and the warning before a costly throw."""

from functools import cached_property
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from engine.cribbage.view import CribbageView, Phase
from ui.cribbage.pips import pips, with_pips
from ui.parts.cards import face
from ui.parts.controls import move_button
from ui.screen import Dialog

if TYPE_CHECKING:
    from engine.cribbage.coach import Choice

_RUNNERS_UP = 3


class Advice(Dialog):
    """What the expert makes of one view. It takes a moment, so the dialog opens first and `think` follows."""

    title = "Hint"

    def __init__(self, view: CribbageView) -> None:
        self.view = view
        self.ready = False

    @cached_property
    def choices(self) -> "list[Choice]":
        """Every move, the best first."""
        from engine.cribbage.coach import hint

        self.ready = True
        return hint(self.view)

    def think(self) -> str:
        """Work the hint out, and return it as a sentence."""
        best = self.choices[0]
        return f"{self._verb} the {' and the '.join(card.name for card in best.cards)}. {best.reason}"

    def warning(self, move: str) -> str | None:
        """What is wrong with a move, if it is costly."""
        from engine.cribbage.coach import warning

        return warning(self.view, move, self.choices)

    @property
    def _verb(self) -> str:
        return "Throw" if self.view.phase is Phase.DISCARD else "Play"

    def render(self) -> Node:
        """The best move with its reason, and the next few with what they cost."""
        if not self.ready:
            return h.p(".crib-thinking")["Thinking…"]
        best, *others = self.choices
        chance = None if best.chance is None else h.p(".hint")[f"Your chance to win: {best.chance:.0%}"]
        return [
            h.div(".crib-best")[h.div[[face(card) for card in best.cards]], h.div[h.p[with_pips(best.reason)], chance]],
            move_button([self._verb, pips(best.cards)], best.move, kind="primary"),
            [h.h3["Runners-up"], h.ul(".crib-choices")[map(_runner_up, others[:_RUNNERS_UP])]]
            if others
            else h.p(".hint")["No other card fits."],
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
