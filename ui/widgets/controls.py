"""Buttons and icons."""

import htpy as h
from htpy import Attribute, Element, Node
from markupsafe import Markup

from engine.words import YOU, for_its_own_box, possessive, verb_for
from ui.app.actions import Press, pressing
from ui.widgets.caching import cached_html

_ORDINARY_NAME = 24


@cached_html
def icon(name: str) -> Element:
    """One of the drawings in assets/icons.svg. It is decoration: put the words beside it."""
    return h.svg(".icon", aria_hidden="true")[h.use(href=f"#icon-{name}")]


def button(label: Node, press: Press | None, kind: str = "", *, disabled: bool = False, **more: Attribute) -> Element:
    """A button that carries out `press`. `kind` is extra classes: "primary", "quiet", "big", "danger"."""
    return h.button(class_=f"button {kind}", **pressing(press, disabled=disabled), **more)[label]


def link_button(label: Node, link: object, kind: str = "", **more: Attribute) -> Element:
    """A link that looks like a button."""
    return h.a(class_=f"button {kind}", href=str(link), **more)[label]


def link_tool(picture: str, label: str, link: object, **more: Attribute) -> Element:
    """A link that looks like a tool."""
    return h.a(".tool", href=str(link), title=label, **more)[icon(picture), h.span(".tool-label")[label]]


def tool(picture: str, label: str, press: Press, *, disabled: bool = False, **more: Attribute) -> Node:
    """A small button that shows an icon, and its label too where there is room."""
    return _tool(picture, label, **pressing(press, disabled=disabled), **more)


@cached_html
def _tool(picture: str, label: str, **more: Attribute) -> Element:
    return h.button(".tool", title=label, **more)[icon(picture), h.span(".tool-label")[label]]


def pressed(on: bool) -> str:
    """A value for `aria-pressed` and its kin, which take words."""
    return "true" if on else "false"


def name(text: str, **more: Attribute) -> Element:
    """Somebody's own text, kept from turning the sentence around it right-to-left."""
    # Markup is a formula or a picture that has been drawn already.
    return h.bdi(**more)[text if isinstance(text, Markup) else for_its_own_box(text)]


def name_with(player: str, verb: str) -> Node:
    """A player with a verb such as "wins", which suits them even if they are called "You"."""
    return [name(player), " ", verb_for(player, verb)]


def owner(player: str) -> Node:
    """A player's name with its apostrophe, or "Your"."""
    return possessive(player) if player == YOU else [name(player), "'s"]


@cached_html
def short_name(text: str) -> Element:
    """A player's name. An ordinary one is always whole; a longer one gives way with an ellipsis, at `--name`."""
    return name(text, class_="short-name long" if len(for_its_own_box(text)) > _ORDINARY_NAME else "short-name")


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
