"""What can be chosen for a game of cribbage."""

from htpy import Node

from engine.cribbage.setup import OPTIONS
from engine.forms import Field, Owner, Setting
from engine.options import choice, flag
from ui.widgets import forms

BY_HAND = "hand"

TARGET = Setting[int]("target", OPTIONS["target"])
DEALER = Setting[int | str]("dealer", OPTIONS["dealer"], Owner.THIS_GAME)
"""Not offered again, or the next seed to be typed would put its cards in other seats."""
WHO_COUNTS = Setting[list[int]]("by_hand", OPTIONS["by_hand"], Owner.THIS_GAME)
"""Only a link names them."""
MUGGINS = Setting[bool]("muggins", OPTIONS["muggins"])
COUNTING = Setting[str]("counting", choice("Counting", "auto", BY_HAND))
STEP = Setting[bool]("step", flag("Stepping through the show"))
WARN = Setting[bool]("warn", flag("The warning"))


def help_fields(step: Field, warn: Field | None) -> Node:
    """The switches that are both on the form and at the table."""
    return [
        forms.switch(step, "Wait for me at each combination in the show"),
        forms.switch(warn, "Warn me before a costly throw") if warn else None,
    ]
