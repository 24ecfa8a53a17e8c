"""A run in figures: how far it is, how it ended, its plot, and the results before it."""

import shlex
from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine.arena import USUAL_SEED
from engine.words import counted, isolated
from engine.workshop.bots import filename_for
from engine.workshop.results import Result
from engine.workshop.runs import Run, standing
from ui.widgets.chart import line_chart
from ui.widgets.controls import name

_STANDINGS = {
    "ahead": "Your bot beats {}.",
    "behind": "Your bot loses to {}.",
    "level": "Too close to call against {}.",
}
_INVITATION = "A bot is a function that picks a move. Run plays yours many times, and counts its wins."


def verdict(run: Run) -> str:
    """How a run has ended, as a sentence."""
    if run.fault and not run.has_begun:
        return "Nothing was played."
    if run.fault:
        return f"There is a fault in {isolated(run.rival.name) if run.is_rivals_fault else 'your bot'}."
    if run.ending in _STANDINGS:
        return _STANDINGS[run.ending].format(isolated(run.rival.name))
    return f"Stopped after {len(run.games):,} of {counted(run.total, 'game')}."


def headline(run: Run | None, number: int) -> Element:
    """The share so far, with a progress bar; or how the run ended. A phone scrolls to it for each new `number`."""
    if not run:
        return h.p("#invitation.shop-headline.soft")[_INVITATION]
    share = None if run.fault else run.share
    figure = h.p(".shop-share")[h.b[f"{share.won:.1%}"], f" ({share.interval}) of the wins"] if share else None
    if run.ending:
        return h.div("#outcome.shop-headline", data_outcome=run.ending, data_follow=f"end {number}")[
            h.h2[verdict(run)], figure
        ]
    words = f"Played {len(run.games):,} of {run.total:,}" if run.has_begun else "Starting Python…"
    bar = h.label[words, h.progress(max=run.total, value=len(run.games))]
    return h.div("#progress.shop-headline", data_follow=number)[bar, figure]


def plot(run: Run) -> Node:
    """The share of wins as the games go by, inside its margin."""
    games, shares = list(run.curve), list(run.curve.values())
    if len(games) < 2:
        return None
    chart = line_chart(
        [share.won for share in shares],
        ("100%", "50%", "0%"),
        f"The interval went from {shares[0].interval} at first, to {shares[-1].interval}.",
        band=[(share.low, share.high) for share in shares],
        ticks={
            place: games[place] for place in range(len(games)) if (place + 1) % 10 == 0 and games[place] < games[-1]
        },
    )
    about = "The share of wins, game by game. The true share is inside the band, 19 times in 20."
    return h.div[chart, h.p(".hint")[about]]


def in_a_terminal(run: Run, filename: str) -> Element:
    """The command that plays the same games."""
    trial, rival = run.trial, run.rival.level or filename_for(run.rival.name)
    words = ["parlor", "arena", trial.game, filename, rival, "--games", str(trial.games)]
    words += [f"--seed={trial.seed}"] * (trial.seed != USUAL_SEED)
    return h.p(".hint")["In a terminal: ", h.code[shlex.join(words)]]


def results_table(results: Sequence[Result]) -> Node:
    """Each result as a bar over its interval, so that two can be compared by eye."""
    if not results:
        return h.p(".soft")["Each result stays here, so that you can see whether a change has helped."]
    head = h.tr[[h.th(scope="col")[words] for words in ("Code", "Against", "Share of wins")]]
    return h.table(".figures.shop-results")[h.thead[head], h.tbody[map(_row, results)]]


def _row(result: Result) -> Element:
    share = result.share
    ends = f"--low:{share.low:.1%};--high:{share.high:.1%}"
    seed = [", seed ", name(result.seed)] if result.seed != USUAL_SEED else None
    return h.tr[
        h.th(scope="row")[f"Version {result.version}"],
        h.td[name(result.rival), h.small[counted(result.games, "game"), seed]],
        h.td[h.b[f"{share.won:.1%}"], f" ({share.interval})", h.span(class_=["shop-bar", standing(share)], style=ends)],
    ]
