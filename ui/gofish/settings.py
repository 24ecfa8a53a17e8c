"""What can be chosen for a game of Go Fish."""

from htpy import Element

from engine.gofish.rules import OPTIONS
from engine.options import flag
from ui.app.fields import Field
from ui.app.settings import Setting
from ui.widgets import forms

RULES = Setting[str]("rules", OPTIONS["rules"])
PAIRS = Setting[bool]("pairs", OPTIONS["pairs"])
FIRST = Setting[int]("first", OPTIONS["first"])
SPEAK = Setting[bool]("speak", flag("Speech"))


def speech_field(field: Field) -> Element:
    """The switch for speech, on the form and at the table."""
    return forms.switch(field, "Say the asks aloud")
