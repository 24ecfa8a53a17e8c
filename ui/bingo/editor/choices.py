"""The fields for a shelved game's choices, in the editor."""

from htpy import Node

from engine.bingo.caller.settings import LANGUAGE
from engine.bingo.cards.varieties import SIZES
from engine.bingo.pictures.quick_check import texts_with_pictures
from ui.app.device import Device
from ui.bingo.editor.editing import Editing
from ui.bingo.games.shelved_game import BALLS, FREE, MATHS, SHOW, SIZE
from ui.bingo.languages import language_field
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
    has_pictures = bool(texts_with_pictures(editing.game.entries))
    return [
        forms.segments(editing.choice(SIZE), "Card size", _SIZES),
        forms.switch(editing.choice(FREE), "Free centre (3×3 and 5×5)"),
        has_pictures and forms.segments(editing.choice(SHOW), "A card shows", _SHOWS),
        forms.switch(maths := editing.choice(MATHS), "Maths, set as in a textbook", maths.on and _ABOUT_MATHS),
    ]
