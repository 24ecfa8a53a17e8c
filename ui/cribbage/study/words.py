"""A move and its cost, as the screens all write them."""

import htpy as h
from htpy import Element, Node

from engine.cribbage.claims import read_claim
from engine.cribbage.coach import Choice
from engine.cribbage.review import SLIGHT, Decision
from engine.cribbage.view import CribbageView, Phase
from ui.cribbage.pips import pips
from ui.cribbage.show import claimed
from ui.widgets.controls import icon

KINDS = {Phase.DISCARD: "Throw", Phase.PLAY: "Play", Phase.SHOW: "Count"}


def signed(points: float) -> str:
    """A gain or a loss, to a tenth."""
    return f"{points:+z.1f}".replace("-", "−")


def move_of(choice: Choice) -> Node:
    """The cards thrown or played, or what was really claimed."""
    verb, _, rest = choice.move.partition(" ")
    return claimed(read_claim(rest)) if verb == "claim" else pips(choice.cards)


def cost(decision: Decision) -> Element:
    """The points that a decision gave away, or a tick. A mistake that cost no points is named for what it did."""
    if not decision.is_mistake:
        return tick()
    if decision.given_away:
        words = f"−{decision.given_away:.1f}"
    else:
        words = "Miscount" if decision.is_miscount else f"−{decision.made.chance_cost:.1%} to win"
    return h.b(class_=["crib-cost", {"serious": decision.is_serious}])[words]


def tick() -> Element:
    """The mark of a move that gave nothing away."""
    return h.b(".crib-cost.sound")[icon("check"), h.span(".visually-hidden")["Nothing given away"]]


def chances(decision: Decision) -> str:
    """What a mistake did to the chance to win, if that can be seen in whole numbers."""
    made, best = decision.made.chance, decision.best.chance
    if made is None or best is None or best - made < SLIGHT or f"{made:.0%}" == f"{best:.0%}":
        return ""
    return f"The chance to win falls from {best:.0%} to {made:.0%}."


def situation(view: CribbageView) -> Node:
    """What a seat had before it when it decided."""
    if view.counting:
        return [pips(view.counting.cards), " with ", pips([view.counting.starter])]
    if view.phase is Phase.DISCARD:
        return [pips(view.hand), " own crib" if view.own_crib else " their crib"]
    return [pips(view.hand), [" after ", pips(play.card for play in view.pile)] if view.pile else " to lead"]
