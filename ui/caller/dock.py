"""The caller's buttons: the facts of the game, which open their panels, and the dock below them."""

import htpy as h
from htpy import Element, Node

from engine.bingo.caller import CallerView
from engine.words import counted
from ui.caller.desk import FASTEST, SLOWEST, Desk
from ui.caller.stage import pattern_picture
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, icon, move_button
from ui.widgets.forms import Form


def facts(desk: Desk, view: CallerView) -> Element:
    """How far the game is, what wins, and how near the cards are. Who has won is not for the room to see."""
    done, total = len(view.calls), len(view.calls) + len(view.waiting)
    progress = f"All {total} called" if done == total else f"{done} of {total}" if done else f"{total} to call"
    cards = "Get cards"
    if view.cards:
        tracker = desk.tracker(view)
        close = len(tracker.standing(view.pattern, view.calls).one_away)
        cards = f"{close:,} one away" if done else counted(len(tracker.cards), "card")
    labels: dict[str, Node] = {
        "history": [
            icon("log"),
            h.span(data_outcome=not view.waiting)[progress],
        ],
        "pattern": [pattern_picture(view.variety, view.pattern), h.span[view.pattern.name]],
        "cards": [icon("grid"), h.span[cards]],
    }
    return h.div(".caller-facts")[
        [button(label, "open", panel, "caller-fact", id=f"fact-{panel}") for panel, label in labels.items()]
    ]


def dock(calling: Node) -> Element:
    """The way to call, and then the ways to everything else."""
    return h.div(".caller-dock")[calling, _opener("check", "check", "Check a card"), _opener("menu", "more", "Menu")]


@cached_html
def _opener(panel: str, picture: str, label: str) -> Element:
    return button(_labelled(picture, label), "open", panel, id=panel, title=label)


def by_cage(view: CallerView, countdown: int | None, speed: int) -> Node:
    """The big button, and the clock."""
    if not view.waiting:
        return button("New game", "open", "new", "primary caller-next", id="again", data_focus=True)
    entries = view.variety.entries
    noun = "clue" if any(entry.clue for entry in entries) else "word" if entries else "ball"
    left = (
        countdown
        and h.span(".caller-countdown", style=f"--left:{countdown / speed:.3f}", data_countdown=countdown)[countdown]
    )
    picture, label = ("pause", "Pause") if countdown else ("play", "Auto-call")
    return [
        button([f"Next {noun}", left], "call", kind="primary caller-next", id="next", data_focus=True),
        button(_labelled(picture, label), "auto", id="auto", title=label),
        countdown
        and [
            button(icon("minus"), "speed", speed + 1, id="slower", title="Slower", disabled=speed == SLOWEST),
            button(icon("plus"), "speed", speed - 1, id="faster", title="Faster", disabled=speed == FASTEST),
        ],
    ]


def by_hand(view: CallerView, form: Form) -> Node:
    """For a real cage: a field for the ball, and Undo."""
    typed = [
        form.text("ball", "The ball's number", kind="unlabelled grow", inputmode="numeric", placeholder="Ball"),
        button("Call", "call", kind="primary", id="next"),
    ]
    return [
        h.div(".caller-next", data_enter="call")[h.p["Tap what you drew"] if view.variety.entries else typed],
        move_button(_labelled("undo", "Undo"), "undo", id="undo", title="Undo", disabled=not view.calls),
    ]


@cached_html
def _labelled(picture: str, label: str) -> Node:
    """An icon, and words that are dropped when the screen is narrow."""
    return [icon(picture), h.span(".caller-label")[label]]
