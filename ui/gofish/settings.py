"""What can be chosen for a game of Go Fish."""

from htpy import Element

from engine.forms import Field, Setting, for_each_seat
from engine.gofish.decks import PLAYING_CARDS, SEA_CREATURES
from engine.gofish.rules import OPTIONS
from engine.options import choice, flag
from ui.gofish.faces import FACE
from ui.widgets import forms

DECKS = {"cards": PLAYING_CARDS, "sea": SEA_CREATURES}

RULES = Setting[str]("rules", OPTIONS["rules"])
PAIRS = Setting[bool]("pairs", OPTIONS["pairs"])
FIRST = Setting[int]("first", OPTIONS["first"])
SPEAK = Setting[bool]("speak", flag("Speech"))
DECK = Setting[str]("deck", choice("The deck", *DECKS))
FACES = for_each_seat("faces", FACE)
HELPED = for_each_seat("help", flag("Help"))

WHAT_HELP_DOES = "With help, a hand points at what to tap, and the player taps the pond to draw."


def speech_field(field: Field) -> Element:
    """The switch for speech, on the form and at the table."""
    return forms.switch(field, "Say everything aloud")
