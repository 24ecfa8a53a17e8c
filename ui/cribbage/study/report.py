"""One seat's game in figures: what it gave away, how the game went, and each decision."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine import Table
from engine.cribbage.playing.characters import names_at
from engine.cribbage.review import COSTLIEST, Decision, given_away, margin, review, slips_of
from engine.words import counted
from ui.app.actions import action, pressing
from ui.cribbage.study.tiles import given_away_tiles
from ui.cribbage.study.verdicts import KINDS, cost, move_of, signed, situation
from ui.widgets.chart import line_chart
from ui.widgets.controls import name

# A game has forty rows, which are drawn again at every step.
_ROW = Markup('<button class="crib-decision" data-action="{}" data-value="{}" aria-current="{}">{}</button>')


class Report:
    """The figures for `seat`. A press on a decision hands its move's number to `go_to`."""

    def __init__(self, table: Table, seat: int, judged: Sequence[Decision], go_to: Callable[[int], None]) -> None:
        self._go_to, self._summary = go_to, review(table, seat, judged)
        own = self._summary.decisions
        self._costliest = slips_of(own, seat)[:COSTLIEST]
        self._cells = {each.number: Markup(h.fragment[_cells(each)]) for each in own}
        deals, result = table.view(None).deal, table.log[-1].describe(names_at(table.players))
        remark = f"In {counted(deals, 'deal')}, against the best moves. {result}"
        self.headline = Markup(_headline(table, seat, judged, deals, remark))
        self._course = lru_cache(maxsize=1)(lambda number: Markup(self._chart(number)))

    def draw(self, number: int, of_both_sides: Node) -> Node:
        """All below the headline, with move `number` pointed out. `of_both_sides` needs every seat judged."""
        worst = [
            self._row(each, number, h.span(".chart-mark")[rank]) for rank, each in enumerate(self._costliest, start=1)
        ]
        deals = groupby(self._summary.decisions, lambda each: each.view.deal)
        return [
            self._course(number),
            h.section[h.h3["The costliest decisions"], worst or h.p["None that cost much. Well played."]],
            of_both_sides,
            h.section[
                h.h3["Every decision"],
                h.p(".hint")["Each is judged only on what the player could know at the time."],
                [[h.h4[f"Deal {deal}"], [self._row(each, number) for each in made]] for deal, made in deals],
            ],
        ]

    def _row(self, decision: Decision, current: int, rank: Element | None = None) -> Markup:
        press = action(self._go_to, decision.number)
        pressing(press)
        is_current = "step" if decision.number == current else "false"
        return _ROW.format(press.name, press.value, is_current, Markup(rank or "") + self._cells[decision.number])

    def _chart(self, number: int) -> Element:
        series = self._summary.series
        if series[0].chance is None:
            reach = max(10, *(abs(moment.lead) for moment in series))
            title, scale = "Lead over the best other side", (f"+{reach}", "0", f"−{reach}")
            heights = [0.5 + moment.lead / reach / 2 for moment in series]
            label = f"The lead ran from {min(m.lead for m in series)} to {max(m.lead for m in series)}."
        else:
            title, scale = "Chance to win", ("100%", "50%", "0%")
            heights = [moment.chance or 0 for moment in series]
            label = f"It began at {heights[0]:.0%}, and ran from {min(heights[:-1]):.0%} to {max(heights[:-1]):.0%}."
        numbers = [moment.number for moment in series]
        firsts = {moment.deal: place for place, moment in reversed(list(enumerate(series)))}
        chart = line_chart(
            heights,
            scale,
            label,
            ticks={place: deal for deal, place in sorted(firsts.items())},
            marks={bisect_right(numbers, each.number) - 1: rank for rank, each in enumerate(self._costliest, 1)},
            cursor=bisect_right(numbers, number) - 1,
        )
        return h.section[h.h3[title, h.small(".soft")[" by deal"]], chart]


def _cells(decision: Decision) -> Node:
    best = [" · best ", move_of(decision.best)] if decision.is_mistake else None
    chosen = h.span[h.b[KINDS[decision.view.phase]], " ", move_of(decision.made), best]
    return [h.span(".grow")[chosen, h.small[situation(decision.view)]], cost(decision)]


def headline_so_far(table: Table, seat: int, judged: Collection[Decision]) -> Node:
    """The figures while a seat's moves are being judged, from the first of them on."""
    reached = max((each.view.deal for each in judged if each.seat == seat), default=0)
    remark = f"So far, in {reached} of {counted(table.view(None).deal, 'deal')}."
    return _headline(table, seat, judged, reached, remark) if reached else None


def _headline(table: Table, seat: int, judged: Collection[Decision], deals: int, remark: str) -> Element:
    given = given_away(judged, seat)
    return h.section(".stack")[
        h.div[h.h2[name(names_at(table.players)[seat]), f" gave away {given.total:.1f} points"], h.p(".hint")[remark]],
        given_away_tiles(given, deals, with_counts=seat in table.options["by_hand"]),
    ]


def cards_or_play(table: Table, seat: int, judged: Collection[Decision]) -> Element:
    """How much of the lead at the end was the cards, and how much each side's play."""
    split = margin(table, seat, judged)
    parts = {"The cards": split.cards, "Own play": split.own_play, "Their slips": split.their_play}
    largest = max(map(abs, parts.values())) or 1

    def row(label: str, points: float) -> Element:
        bar = h.i(class_={"loss": points < 0}, style=f"width:{50 * abs(points) / largest:.0f}%")
        return h.tr[h.th(scope="row")[label], h.td(".crib-swing")[bar], h.td[signed(points)]]

    end = h.tr[h.th(scope="row", colspan=2)["Lead at the end"], h.td[h.b[signed(split.lead).removesuffix(".0")]]]
    rows = [row(label, points) for label, points in parts.items()]
    return h.section[
        h.h3["Cards or play?", h.small(".soft")[" in points"]], h.table(".figures.crib-figures")[h.tbody[rows, end]]
    ]
