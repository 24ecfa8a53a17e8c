"""Buttons and icons."""

import htpy as h
from htpy import Attribute, Element, Node

from ui.widgets.caching import cached_html


@cached_html
def icon(name: str) -> Element:
    """One of the drawings in assets/icons.svg. It is decoration: put the words beside it."""
    return h.svg(".icon", aria_hidden="true")[h.use(href=f"#icon-{name}")]


def button(label: Node, action: str, value: str | int | None = None, kind: str = "", **more: Attribute) -> Element:
    """A button for a `data-action`. `kind` is extra classes: "primary", "quiet", "big", "danger"."""
    return h.button(class_=f"button {kind}", data_action=action, data_value=value, **more)[label]


def move_button(label: Node, move: str, kind: str = "", **more: Attribute) -> Element:
    """A button that makes a move."""
    return h.button(class_=f"button {kind}", data_move=move, **more)[label]


@cached_html
def tool(name: str, label: str, action: str, value: str | int | None = None, **more: Attribute) -> Element:
    """A small button that shows an icon, and its label too where there is room."""
    return h.button(".tool", data_action=action, data_value=value, title=label, **more)[
        icon(name), h.span(".tool-label")[label]
    ]


def copy_button(what: str, text: str) -> Element:
    """A button that copies `text`. `what` tells it from its neighbours, for a screen reader."""
    return button([icon("copy"), "Copy"], "copy", text, aria_label=f"Copy: {what}")


def pressed(on: bool) -> str:
    """A value for `aria-pressed` and its kin, which take words."""
    return "true" if on else "false"


def name(text: str) -> Element:
    """Somebody's own text, kept from turning the sentence around it right-to-left."""
    return h.bdi[text]


def numbered_badge(seat: int, colour: int | None = None) -> Element:
    """A seat's number on its colour, or on that of another seat. There are six colours."""
    return h.span(".seat-badge", data_seat=(seat if colour is None else colour) % 6, aria_hidden="true")[seat + 1]


def status(*sentence: Node, yours: bool = False) -> Element:
    """The one line that says what happens now: gold when it is the player's move."""
    return h.p(class_=["status", {"yours": yours}], id="status")[h.span[sentence]]


@cached_html
def confetti() -> Element:
    """A short shower over the whole screen, for a win."""
    return h.div("#confetti.confetti", aria_hidden="true")[[h.i(style=f"--n:{n}") for n in range(24)]]
