"""The language that a screen is in. All is English, but for what a bingo game's class sees and hears."""

from typing import NamedTuple, Protocol


class Catalog(Protocol):
    """The translations into one language, as `gettext` reads them."""

    def gettext(self, message: str, /) -> str:
        """The translation of an English message."""

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        """The translation of a message, in the form that goes with `count`."""


class Language(NamedTuple):
    """Translates a message and fills in its `{names}`. tools/translations.py finds each call in the source."""

    code: str = "en"
    """The language of our own words."""
    tag: str = "en"
    """The language of a teacher's words and of the voice, which may be one that we have no words in."""
    catalog: Catalog | None = None

    def gettext(self, message: str, /, **values: object) -> str:
        """The message in this language."""
        return (self.catalog.gettext(message) if self.catalog else message).format(**values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The message in this language, in the form that goes with its `{count}`."""
        message = self.catalog.ngettext(one, many, count) if self.catalog else one if count == 1 else many
        return message.format(count=count, **values)


ENGLISH = Language()
