"""Choosing a game's language, by its name."""

from htpy import Element

from engine.forms import Field
from engine.words import language_code
from ui.app.device import Device
from ui.bingo.languages import TRANSLATED
from ui.widgets import forms

_TRANSLATED = "The stage, the cards and the voice follow it. These panels stay in English."
_ONLY_SPOKEN = "The voice follows it. The stage and the cards have no translation into it, and stay in English."


def language_field(field: Field, device: Device) -> Element:
    """The languages that Parlor is translated into, and then all that the device can speak."""
    first = {"": "English"} | TRANSLATED
    tags = {field.text, *(voice.language for voice in device.voices() or [])} - first.keys()
    others = sorted((device.language_name(tag), tag) for tag in tags)
    hint = _TRANSLATED if language_code(field.text) in ("en", *TRANSLATED) else _ONLY_SPOKEN
    return forms.select(field, "Language of the game", first | {tag: name for name, tag in others}, hint)
