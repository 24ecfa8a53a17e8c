"""The parts of the set-up form that the table's options have too."""

from htpy import Element

from engine.forms import Field
from ui.widgets import forms

WHAT_HELP_DOES = "With help, a hand points at what to tap, and the player taps the pond to draw."


def speech_field(field: Field) -> Element:
    """The switch for speech, on the form and at the table."""
    return forms.switch(field, "Say everything aloud")
