"""The languages that a lesson can be in. docs/translating.md says how to add one."""

from typing import TYPE_CHECKING

from htpy import Element

from engine.forms import Field
from engine.lazy import OnUse
from engine.words import language_code
from ui.app.device import Device
from ui.app.language import Language
from ui.app.page import Page
from ui.widgets import forms

if TYPE_CHECKING:
    from ui.bingo import translations
else:
    translations = OnUse("ui.bingo.translations")

TRANSLATED = {"es": "Spanish", "fr": "French", "de": "German"}
_FOLLOWED = "The stage, the cards and the voice follow it. These panels stay in English."
_ONLY_SPOKEN = "The voice follows it. The stage and the cards have no translation into it, and stay in English."


def language_of(page: Page, tag: str) -> Language:
    """The language of a game whose setting is `tag`. Our own words stay English where we have no others."""
    code, tag = language_code(tag), tag.replace("_", "-") or "en"
    if code in TRANSLATED and page.downloads.has("bingo-languages"):
        return Language(code, tag, translations.catalog(code))
    return Language("en", tag)


def language_field(field: Field, device: Device) -> Element:
    """The languages that Parlor is translated into, and then all that the device can speak."""
    first = {"": "English"} | TRANSLATED
    tags = {field.text, *(voice.language for voice in device.voices() or [])} - first.keys()
    others = sorted((device.language_name(tag), tag) for tag in tags)
    hint = _FOLLOWED if language_code(field.text) in ("en", *TRANSLATED) else _ONLY_SPOKEN
    return forms.select(field, "Language of the game", first | {tag: name for name, tag in others}, hint)
