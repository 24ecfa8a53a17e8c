"""The languages that a lesson can be in. docs/testing.md says how to add one."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from htpy import Element

from engine.bingo.caller.settings import CLUE_LANGUAGE, LANGUAGE, Languages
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


def language_of(page: Page, languages: Languages) -> Language:
    """The language of a game, with the tag of its answers. Our own words stay English where we have no others."""
    code, tag = language_code(languages.shown), tag_of(languages.answers)
    if code in TRANSLATED and page.downloads.has("bingo-languages"):
        return Language(code, tag, translations.catalog(code))
    return Language("en", tag)


def tag_of(language: str) -> str:
    """One of a game's `Languages` as a voice or the `lang` attribute wants it."""
    return language.replace("_", "-") or "en"


def language_fields(
    languages: Languages, choose: Callable[[Languages], object], device: Device, labels: Sequence[str]
) -> list[Element]:
    """A menu for the answers, and with a second label one for the clues.

    Each lists the languages that Parlor is translated into, and then all that the device can speak.
    """
    first = {"": "English"} | TRANSLATED
    tags = {*languages, *(voice.language for voice in device.voices() or [])} - first.keys()
    choices = first | {tag: name for name, tag in sorted((device.language_name(tag), tag) for tag in tags)}

    def chosen() -> None:
        answers, clues = (field.text for field in fields)
        choose(Languages(answers, clues if len(labels) > 1 else answers))

    fields = [Field(each.name, tag, chosen) for each, tag in zip((LANGUAGE, CLUE_LANGUAGE), languages, strict=True)]
    return [forms.select(field, label, choices) for field, label in zip(fields, labels, strict=False)]


def what_follows(languages: Languages) -> str:
    """A sentence on what the choice of languages changes."""
    if (code := language_code(languages.shown)) in TRANSLATED:
        return f"The big screen and the cards are in {TRANSLATED[code]}. Your own panels stay in English."
    if code == "en":
        return "Changes the big screen, the cards and the voice."
    return "Changes the voice. The big screen and the cards have no translation into it, and stay in English."
