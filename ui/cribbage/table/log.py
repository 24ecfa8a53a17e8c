"""The log: every point of the game with its reason, the latest deal first."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine import Event
from engine.cribbage import events
from engine.cribbage.board import lane_of
from engine.cribbage.calls import play_call, show_call
from ui.cribbage.pips import pips
from ui.cribbage.show import claimed
from ui.widgets.caching import cached_html
from ui.widgets.controls import owner

# A game has a hundred rows, and a template draws them several times as fast as elements do.
_ROW = Markup(
    '<tr data-seat="{}"><td><b><i class="crib-mark"></i><bdi>{}</bdi>:</b> {}</td><td>+{}</td><td>{}</td></tr>'
)


def points_log(story: Iterable[Event], names: tuple[str, ...]) -> Node:
    """The log of the events told so far."""
    cuts: list[Node] = []
    deals: list[tuple[events.Dealt, list[events.Scored]]] = []
    for event in story:
        if isinstance(event, events.CutForDeal):
            cuts.append(h.p(".hint")[event.describe(names)])
        elif isinstance(event, events.Dealt):
            deals.append((event, []))
        elif isinstance(event, events.Scored):
            deals[-1][1].append(event)
    return [[_deal(dealt.number, names[dealt.dealer], scores, names) for dealt, scores in reversed(deals)], cuts]


def _deal(number: int, dealer: str, scores: Sequence[events.Scored], names: tuple[str, ...]) -> Node:
    heading = h.tr[h.th["Deal ", number, ": ", owner(dealer), " crib"], h.th["Points"], h.th["Score"]]
    rows = [_row(event, names) for event in scores] or h.tr[h.td(".soft", colspan=3)["No points yet."]]
    return h.table(".figures.crib-log")[h.thead[heading], h.tbody[rows]]


@cached_html
def _row(event: events.Scored, names: tuple[str, ...]) -> Markup:
    return _ROW.format(
        lane_of(event.seat, len(names)), names[event.seat], _reason(event), event.points, event.after[event.seat]
    )


def _reason(event: events.Scored) -> str:
    if not isinstance(event, events.Shown):
        return play_call(event.reasons)
    made: Node = ""
    if event.claim is not None:
        made = h.span["; claimed ", claimed(event.claim)]
    what, cards, starter = "crib" if event.is_crib else "hand", pips(event.cards), pips([event.starter])
    return Markup("{} {} with {}: {}{}").format(what, cards, starter, show_call(event.reasons), made)
