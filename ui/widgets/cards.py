"""Playing cards. CSS sizes them by `--card-width` and finds each face by `data-card`.

When the screen is drawn again, an element with `data-fly` glides from where the element with the
same key was. One with a new key flies in from the element whose id is its `data-from`.
"""

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import PlayingCard
from ui.app.actions import Press, pressing
from ui.widgets.caching import cached_html


@cached_html
def face(card: PlayingCard, kind: str = "", **more: Attribute) -> Element:
    """A face-up card. `kind` is extra classes: "lit", "dim", "chosen"."""
    return h.span(class_=f"card {kind}", role="img", aria_label=card.name, data_card=str(card), **more)


def card_button(
    card: PlayingCard, press: Press | None, kind: str = "", *, disabled: bool = False, **more: Attribute
) -> Node:
    """A face-up card that carries out `press`."""
    return _card_button(card, kind, **pressing(press, disabled=disabled) | more)


@cached_html
def _card_button(card: PlayingCard, kind: str, **attributes: Attribute) -> Element:
    return h.button({"aria-label": card.name}, class_=f"card {kind}", data_card=str(card), **attributes)


@cached_html
def back(kind: str = "", **more: Attribute) -> Element:
    """A face-down card. It says nothing of which card it is."""
    return h.span(class_=f"card back {kind}", aria_hidden="true", **more)
