"""The review of a finished game: its course, cards against play, and each decision beside the best."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from engine import Table
from engine.cribbage.coach import Choice
from engine.cribbage.review import Decision, Review, decisions, review
from engine.cribbage.view import CribbageView, Phase
from ui.app.actions import action
from ui.app.screen import Dialog, Timer
from ui.cribbage.coach.chart import course_chart
from ui.cribbage.coach.hints import cost_of
from ui.cribbage.pips import pips, with_pips
from ui.widgets.controls import button, icon, name, pressed

_STEPS = {Phase.DISCARD: "Throw", Phase.PLAY: "Play", Phase.SHOW: "Count"}
_BREATH_SECONDS = 0.01


class GameReview:
    """Judges a move at a time, between which the page stays live, and then shows any seat's game."""

    def __init__(self, finished: Table, seat: int) -> None:
        self._table, self._seat = finished, seat
        self._to_judge = decisions(finished)
        self._judged: list[Decision] = []
        self._report = cache(lambda seat: Markup(report(review(finished, seat, self._judged))))

    def _judge_some(self) -> None:
        """Judge up to the next move that took thought. A forced one takes none."""
        for decision in self._to_judge:
            self._judged.append(decision)
            if not decision.is_forced:
                return

    def review_seat(self, seat: int) -> None:
        """Turn to another player's game."""
        self._seat = seat

    def draw(self) -> Dialog:
        """The progress, or the review."""
        news = h.p("#review-news.visually-hidden", role="status")
        if (judged := len(self._judged)) < (moves := len(self._table.history)):
            progress = h.label(".crib-thinking")["Going over every move…", h.progress(max=moves, value=judged)]
            next_slice = Timer((self, judged), _BREATH_SECONDS, self._judge_some)
            return Dialog("Review", [progress, news], wide=True, timer=next_slice)
        tabs = h.div(".row.crib-tabs", role="group", aria_label="Whose game")[
            (
                button(name(player), action(self.review_seat, seat), aria_pressed=pressed(seat == self._seat))
                for seat, player in enumerate(self._table.names)
            )
        ]
        return Dialog("Review", [tabs, self._report(self._seat), news["The review is ready."]], wide=True)


def report(summary: Review) -> Element:
    """One seat's game, judged."""
    costliest = h.ol(".crib-costliest")[[_mistake(rank, each) for rank, each in enumerate(summary.costliest, 1)]]
    sound = sum(not each.is_mistake for each in summary.decisions)
    return h.div("#review.crib-review")[
        _course(summary),
        _cards_and_play(summary),
        h.section(".crib-across")[
            h.h3["The costliest decisions"], costliest if summary.costliest else h.p["None: the expert found no fault."]
        ],
        h.section(".crib-across")[
            h.h3["Every decision"],
            h.p(".hint")[
                f"{sound} of {len(summary.decisions)} were as good as the best. "
                "Each is judged only on what the player could know at the time."
            ],
            _every_decision(summary),
        ],
    ]


def _course(summary: Review) -> Element:
    series = summary.series
    if series[0].chance is None:
        reach = max(10, *(abs(moment.lead) for moment in series))
        title, scale = "Lead over the best other side", (f"+{reach}", "0", f"−{reach}")
        heights = [0.5 + moment.lead / reach / 2 for moment in series]
        label = f"The lead ran from {min(m.lead for m in series)} to {max(m.lead for m in series)}."
    else:
        title, scale = "Chance to win", ("100%", "50%", "0%")
        heights = [moment.chance or 0 for moment in series]
        label = f"It began at {heights[0]:.0%}, and ran from {min(heights[:-1]):.0%} to {max(heights[:-1]):.0%}."
    firsts = {moment.deal: place for place, moment in reversed(list(enumerate(series)))}
    places = {moment.number: place for place, moment in enumerate(series)}
    marks = {places[each.number]: rank for rank, each in enumerate(summary.costliest, 1)}
    deals = {place: deal for deal, place in sorted(firsts.items())}
    return h.section[h.h3[title, h.small(".soft")[" by deal"]], course_chart(heights, scale, deals, marks, label)]


def _cards_and_play(summary: Review) -> Element:
    in_chances = summary.series[0].chance is not None
    parts = {"The cards": summary.cards, "Own play": summary.own_play, "Opponents' slips": summary.their_play}
    largest = max(map(abs, parts.values())) or 1

    def figure(amount: float, sign: str = "+") -> str:
        return format(amount, f"{sign}z.0%" if in_chances else f"{sign}z.1f").replace("-", "−")

    def row(label: str, amount: float) -> Element:
        bar = h.i(class_={"loss": amount < 0}, style=f"width:{50 * abs(amount) / largest:.0f}%")
        return h.tr[h.th(scope="row")[label], h.td(".crib-swing")[bar], h.td[figure(amount)]]

    def end(label: str, amount: float) -> Element:
        return h.tr(".soft")[h.td(colspan=2)[label], h.td[figure(amount, "-")]]

    return h.section[
        h.h3["Cards or play?"],
        h.table(".figures.crib-figures")[
            h.tbody[
                end("Chance at the start" if in_chances else "Lead at the start", summary.start),
                [row(label, amount) for label, amount in parts.items()],
                end("At the end", summary.result),
            ]
        ],
    ]


def _mistake(rank: int, decision: Decision) -> Element:
    def option(label: str, choice: Choice) -> Node:
        return [h.p[h.b[label], " ", _move(decision, choice)], h.p(".hint")[with_pips(choice.reason)]]

    view = decision.view
    return h.li[
        h.p(".row")[h.span(".crib-slip")[rank], h.b(".crib-cost")[cost_of(decision.made)]],
        h.p(".hint")[f"Deal {view.deal}, with a score of {view.scores[decision.seat]}. ", _situation(view)],
        option("Chosen:", decision.made),
        option("Best:", decision.best),
    ]


def _situation(view: CribbageView) -> Node:
    if view.counting:
        return ["Counting ", pips(view.counting.cards), " with ", pips([view.counting.starter])]
    if view.phase is Phase.DISCARD:
        return ["Own crib" if view.own_crib else "Their crib", ", holding ", pips(view.hand)]
    after = ["After ", pips(play.card for play in view.pile)] if view.pile else "Leading"
    return [after, ", holding ", pips(view.hand)]


def _move(decision: Decision, choice: Choice) -> Node:
    if (counting := decision.view.counting) is None:
        return pips(choice.cards)
    return "the full count" if not choice.points_cost else f"less than {counting.hand.tally()}"


def _every_decision(summary: Review) -> Element:
    no_cost: Node = [icon("check"), h.span(".visually-hidden")["None"]]

    def row(decision: Decision) -> Element:
        return h.tr(class_={"slip": decision.is_mistake})[
            h.td[_STEPS[decision.view.phase], h.span(".crib-situation")[_situation(decision.view)]],
            h.td[_move(decision, decision.made)],
            h.td[_move(decision, decision.best)],
            h.td[cost_of(decision.made) if decision.is_mistake else no_cost],
        ]

    def deal(number: int, made: Iterable[Decision]) -> Element:
        headings = [h.th(scope="col")[words] for words in (f"Deal {number}", "Chosen", "Best", "Cost")]
        return h.tbody[h.tr[headings], [row(decision) for decision in made]]

    deals = groupby(summary.decisions, lambda each: each.view.deal)
    return h.table(".figures.crib-figures.crib-decisions")[[deal(number, made) for number, made in deals]]
