"""An answer or a clue as the class sees and hears it. Every screen and printout goes through a `Presenter`.

What is drawn is plain text or `Markup`, so that it can be an argument of cached HTML.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from engine.bingo.cards.entries import Entry
from engine.bingo.cards.varieties import Variety
from engine.bingo.pictures.quick_check import may_have_pictures, texts_with_pictures
from engine.lazy import OnUse
from engine.words import language_code
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.bingo.entries.breaking import hyphenated

if TYPE_CHECKING:
    from engine.bingo.maths import speech
    from ui.bingo.entries import formulas, pictures
else:
    speech, formulas = OnUse("engine.bingo.maths.speech"), OnUse("ui.bingo.entries.formulas")
    pictures = OnUse("ui.bingo.entries.pictures")

_GAP = r"\s*[_＿](?:\s*[_＿])*\.?"


class Presenter(NamedTuple):
    """Presents the entries of one list. Pictures and maths each have a zip, and until it comes they show as typed."""

    language: Language = ENGLISH
    sets_maths: bool = False
    painter: "pictures.Painter | None" = None
    is_ready: bool = True
    """Whether all that the list needs has been downloaded."""

    def in_box(self, text: str) -> str:
        """`text` for a box of `--w` by `--h`. A picture or a formula sizes itself; plain text stays plain."""
        if self.painter and may_have_pictures(text):
            return self.painter.in_box(text, self._code, self._lettering)
        drawn = formulas.in_box(text) if self.sets_maths else text
        return drawn if isinstance(drawn, Markup) else hyphenated(drawn)

    def on_card(self, variety: Variety, ball: int) -> str:
        """What is in a ball's square: like `in_box`, but with the picture, the word or both, as the game says."""
        label = variety.label(ball)
        if self.painter and may_have_pictures(label):
            return self.painter.on_card(variety.answers, ball - 1, variety.show, self._code, self._lettering)
        return self.in_box(label)

    def in_line(self, text: str) -> str:
        """`text` at the size of the words around it."""
        if self.painter and may_have_pictures(text):
            return self.painter.in_line(text, self._code, self._lettering)
        return formulas.lettered(text)[0] if self.sets_maths else text

    def spoken(self, text: str) -> str:
        """What a voice or a screen reader should say for `text`. A gap of underscores is a pause."""
        if self.painter and may_have_pictures(text):
            text = self.painter.in_words(text, self._code)
        return _with_pauses(speech.say_formula(text, self._code) if self.sets_maths else text)

    @property
    def _code(self) -> str:
        return language_code(self.language.tag)

    @property
    def _lettering(self) -> "pictures.Lettering":
        return formulas.lettered if self.sets_maths else pictures.as_typed


def _with_pauses(text: str) -> str:
    """An ellipsis touches the word before it, since a voice may read out one that stands alone."""
    if "_" not in text and "＿" not in text:
        return text
    return re.sub(r"…(?=\w)", "… ", re.sub(_GAP, "…", text))


def presenter_of(page: Page, variety: Variety, language: Language = ENGLISH) -> Presenter:
    """The presenter of a game's entries, as far as the downloads have come."""
    return presenter_for(page, variety.entries, language, maths=variety.maths)


def presenter_for(page: Page, entries: tuple[Entry, ...], language: Language = ENGLISH, *, maths: bool) -> Presenter:
    """Like `presenter_of`, for entries that are not yet a game."""
    texts, sets_maths = texts_with_pictures(entries), maths and page.downloads.has("bingo-maths")
    painter = pictures.painter_for(page, texts) if texts and page.downloads.has("bingo-pictures") else None
    return Presenter(language, sets_maths, painter, sets_maths == maths and bool(painter or not texts))
