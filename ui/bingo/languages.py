"""The languages that a lesson can be in. docs/translating.md says how to add one."""

from typing import TYPE_CHECKING

from engine.lazy import OnUse
from engine.words import language_code
from ui.app.language import Language
from ui.app.page import Page

if TYPE_CHECKING:
    from ui.bingo import translations
else:
    translations = OnUse("ui.bingo.translations")

TRANSLATED = {"es": "Spanish", "fr": "French", "de": "German"}


def language_of(page: Page, tag: str) -> Language:
    """The language of a game whose setting is `tag`. Our own words stay English where we have no others."""
    code, tag = language_code(tag), tag.replace("_", "-") or "en"
    if code in TRANSLATED and page.downloads.has("bingo-languages"):
        return Language(code, tag, translations.catalog(code))
    return Language("en", tag)
