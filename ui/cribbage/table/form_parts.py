"""The parts of the set-up form that the table draws too. They are apart so that the form needs none of the table."""

from htpy import Element, Node

from engine.cribbage.board import lane_of
from engine.forms import Field
from ui.widgets import forms
from ui.widgets.controls import numbered_badge


def badge(seat: int, players: int) -> Element:
    """A seat's number. Partners share a colour."""
    return numbered_badge(seat, colour=lane_of(seat, players))


def help_fields(step: Field, warn: Field | None) -> Node:
    """The switches for stepping through the show, and for the warning if there can be one."""
    return [
        forms.switch(step, "Wait for me at each combination in the show"),
        forms.switch(warn, "Warn me before a costly throw") if warn else None,
    ]
