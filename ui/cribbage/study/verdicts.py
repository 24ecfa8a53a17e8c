"""A decision that has been judged, as the screens all write it: the move, its cost, and the reason."""

import htpy as h
from htpy import Element, Node

from engine.cribbage.claims import read_claim
from engine.cribbage.coach import Choice
from engine.cribbage.review import SLIGHT, Decision
from engine.cribbage.view import CribbageView, Phase
from ui.cribbage.pips import pips, with_pips
from ui.cribbage.show import claimed
from ui.widgets.controls import icon, name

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


def _chances(decision: Decision) -> str:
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


def verdict(label: Node, decision: Decision, beside: Decision | None = None, *, said_to: str = "") -> Node:
    """A move with its cost and its reason; the move made in the game, if that is `beside` it; and the best one.

    The coach's reasons say "your crib", so name whom they are `said_to` if that may not be the reader.
    """
    made, best = decision.made, decision.best

    def reason(choice: Choice) -> Node:
        words = with_pips(choice.reason)
        return ["The coach to ", name(said_to), ": “", words, "”"] if said_to else words

    return [
        _line([label, " ", move_of(made)], cost(decision), [reason(made), " ", _chances(decision)]),
        beside and _line(["In the game: ", move_of(beside.made)], cost(beside)),
        _line(["Best: ", move_of(best)], tick(), None if decision.view.counting else reason(best))
        if decision.is_mistake
        else None,
    ]


def _line(move: Node, mark: Node, reason: Node = None) -> Element:
    return h.div(".crib-weighed")[h.p[h.b[move], mark], reason and h.p(".hint")[reason]]
