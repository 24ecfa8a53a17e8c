"""The fields for a kept game's choices, in the editor."""

from htpy import Node

from engine.bingo.variety import SIZES
from ui.app.device import Device
from ui.caller import shown
from ui.caller.dialogs.language import language_field
from ui.caller.settings import LANGUAGE
from ui.caller.shelf.editing import Editing
from ui.caller.shelf.kept import BALLS, FREE, MATHS, SHOW, SIZE
from ui.widgets import forms

_SIZES = {"": "Best fit"} | {str(size): f"{size}×{size}" for size in sorted(SIZES)}
_SHOWS = {"typed": "As typed", "picture": "Picture", "word": "Word", "both": "Both"}
_ABOUT_MATHS = "Type 3/4, 1 1/2, x^2 or sqrt(16). An answer can have several clues: 12: 3 × 4 | 2 × 6"


def choice_fields(editing: Editing, device: Device) -> Node:
    """The choices that a list has, and then those of any game."""
    return [
        None if BALLS.read(editing.game.choices) else card_fields(editing),
        language_field(editing.choice(LANGUAGE), device),
    ]


def card_fields(editing: Editing) -> Node:
    """The shape of a list's cards, and how its entries are drawn."""
    return [
        forms.segments(editing.choice(SIZE), "Card size", _SIZES),
        forms.switch(editing.choice(FREE), "Free centre (3×3 and 5×5)"),
        shown.has_pictures(editing.game.entries) and forms.segments(editing.choice(SHOW), "A card shows", _SHOWS),
        forms.switch(maths := editing.choice(MATHS), "Maths, set as in a textbook", maths.on and _ABOUT_MATHS),
    ]
