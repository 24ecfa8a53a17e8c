"""The coach at the table: a hint with its runners-up, and the warning before a costly throw."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Element

from engine.client.client import Client
from engine.client.timer import Timer
from engine.cribbage.view import CribbageView, Phase
from engine.lazy import OnUse
from ui.app.actions import move
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.cribbage import EXPERT_TABLES
from ui.cribbage.pips import pips, with_pips
from ui.widgets.cards import face
from ui.widgets.controls import button

if TYPE_CHECKING:
    from engine.cribbage import coach, reasons
else:
    coach = OnUse("engine.cribbage.coach")
    reasons = OnUse("engine.cribbage.reasons")

_RUNNERS_UP = 3


class Advice:
    """What the expert makes of one decision. That takes a moment, so the screen is drawn first and a timer thinks."""

    def __init__(self, page: Page, client: Client[CribbageView]) -> None:
        self._page, self._client = page, client
        self._by_viewer: dict[int | None, list[coach.Choice]] = {}

    @property
    def _choices(self) -> "list[coach.Choice] | None":
        """The viewer's moves, the best first, once the thinking is done."""
        return self._by_viewer.get(self._client.viewer)

    @property
    def _can_think(self) -> bool:
        return self._choices is None and self._page.downloads.has(EXPERT_TABLES)

    def timer(self) -> Timer | None:
        """The thinking, until it is done."""
        return Timer((self, self._client.viewer), 0, self.think) if self._can_think else None

    def think(self) -> None:
        """Weigh the moves now, unless that is done or the expert's tables have yet to come."""
        if self._can_think:
            self._by_viewer[self._client.viewer] = coach.hint(self._client.view)

    def warning(self, throw: str) -> str | None:
        """What is wrong with a throw, if it is known to be costly."""
        return coach.warning(self._client.view, throw, self._choices) if self._choices else None

    def draw(self) -> Dialog:
        """The best move with its reason, and the next few with what they cost."""
        answer = h.div("#advice", aria_live="polite")
        if not self._choices:
            return Dialog("Hint", answer[h.p(".crib-thinking")["Thinking…"]], timer=self.timer())
        best, *others = self._choices
        chance = None if best.chance is None else h.p(".hint")[f"Your chance to win: {reasons.percent(best.chance)}"]
        verb = "Throw" if self._client.view.phase is Phase.DISCARD else "Play"
        runners_up = [h.h3["Runners-up"], h.ul(".crib-choices")[map(_runner_up, others[:_RUNNERS_UP])]]
        body = [
            answer[h.div(".crib-best")[h.div[map(face, best.cards)], h.div[h.p[with_pips(best.reason)], chance]]],
            button([verb, pips(best.cards)], move(self._client.play, best.move), "primary"),
            runners_up if others else h.p(".hint")["No other card can be played."],
        ]
        return Dialog("Hint", body)


def _runner_up(choice: "coach.Choice") -> Element:
    return h.li[h.p(".row")[pips(choice.cards), h.b[_cost_of(choice)]], h.p(".hint")[with_pips(choice.reason)]]


def _cost_of(choice: "coach.Choice") -> str:
    """How far a move falls short of the best, in whichever measures show it."""
    costs = []
    if round(choice.chance_cost or 0, 3) > 0:
        costs.append(f"−{choice.chance_cost:.1%} to win")
    if round(choice.points_cost, 1) > 0:
        costs.append(f"−{choice.points_cost:.1f} points")
    return ", ".join(costs) or "just as good"
