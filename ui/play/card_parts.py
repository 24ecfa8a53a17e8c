"""The pieces that every card table has."""

import htpy as h
from htpy import Element, Node

from engine.client.client import PACES, Client, View
from engine.forms import Field
from ui.widgets import forms
from ui.widgets.controls import button, short_name


def cover(client: Client[View], player: str, badge: Node, details: Node, picture: Node = None) -> Element:
    """What is shown in place of the cards while the screen is passed to `player`. `picture` goes on its button."""
    return h.section("#cover.cover", data_cover=client.covered_for)[
        badge,
        h.h2["Pass to ", short_name(player)],
        details,
        button(
            [picture, h.span["I'm ", short_name(player), ": show my cards"]],
            client.continue_,
            "primary big",
            id="lift-cover",
            disabled=not client.can_lift_cover,
            data_focus=True,
        ),
    ]


def pace_field(field: Field) -> Element:
    """How fast the table moves."""
    return forms.segments(field, "Pace", {pace: pace.title() for pace in PACES})
