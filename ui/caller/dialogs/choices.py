"""The fields for a kept game's choices, in the editor."""

from htpy import Node

from engine.bingo.variety import SIZES
from ui.app.device import Device
from ui.caller.dialogs.language import language_field
from ui.caller.settings import LANGUAGE
from ui.caller.shelf.editing import Editing
from ui.caller.shelf.kept import BALLS, FREE, SIZE
from ui.widgets import forms

_SIZES = {"": "Best fit"} | {str(size): f"{size}×{size}" for size in sorted(SIZES)}


def choice_fields(editing: Editing, device: Device) -> Node:
    """The choices that a list has, and then those of any game."""
    return [
        None if BALLS.read(editing.game.choices) else card_fields(editing),
        language_field(editing.choice(LANGUAGE), device),
    ]


def card_fields(editing: Editing) -> Node:
    """The shape of a list's cards."""
    return [
        forms.segments(editing.choice(SIZE), "Card size", _SIZES),
        forms.switch(editing.choice(FREE), "Free centre (3×3 and 5×5)"),
    ]
