"""The languages that a lesson can be in. docs/translating.md says how to add one."""

from typing import TYPE_CHECKING

from ui.app.language import Language
from ui.app.lazy import OnUse
from ui.app.page import Page

if TYPE_CHECKING:
    import ui.caller.translations as translations
else:
    translations = OnUse("ui.caller.translations")

TRANSLATED = {"es": "Spanish", "fr": "French", "de": "German"}


def code_of(tag: str) -> str:
    """A tag's language, without its region: `es-MX` is `es`. Android writes `es_MX`."""
    return tag.replace("_", "-").partition("-")[0].lower() or "en"


def language_of(page: Page, tag: str) -> Language:
    """The language of a game whose setting is `tag`. Our own words stay English where we have no others."""
    code, tag = code_of(tag), tag.replace("_", "-") or "en"
    if code in TRANSLATED and page.downloads.has("bingo-languages"):
        return Language(code, tag, translations.catalog(code))
    return Language("en", tag)
