"""An answer or a clue as the class sees and hears it. Every screen and printout goes through here.

What is drawn is plain text or `Markup`, so that it can be an argument of cached HTML. Pictures and maths each come in
a zip of their own, which only a game that has them asks for: a screen calls `prepare` before it draws.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from engine.bingo.entries import Entry
from engine.bingo.variety import Variety
from ui.app.lazy import OnUse
from ui.app.page import Page
from ui.caller.languages import code_of

if TYPE_CHECKING:
    from engine.bingo.maths import speech
    from ui.caller import formulas
    from ui.caller.pictures import drawing
else:
    speech, formulas = OnUse("engine.bingo.maths.speech"), OnUse("ui.caller.formulas")
    drawing = OnUse("ui.caller.pictures.drawing")

_MAY_BE_A_PICTURE = r"\[image |[\u20e3\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\ufe0f\U0001f000-\U0001faff]"


@dataclass
class _Arrived:
    """What has been downloaded stays for as long as the page. Until it comes, text is shown as it was typed."""

    maths: bool = False
    painter: "drawing.Painter | None" = None


_arrived = _Arrived()


def prepare(page: Page, variety: Variety) -> bool:
    """Send for whatever a variety's entries need, and say whether it is all here."""
    return prepare_entries(page, variety.entries, maths=variety.maths)


def prepare_entries(page: Page, entries: tuple[Entry, ...], *, maths: bool = False) -> bool:
    """Like `prepare`, for entries that are not yet a game."""
    texts = _with_pictures(entries)
    has_maths = maths and page.downloads.has("bingo-maths")
    _arrived.maths |= has_maths
    if texts and (painter := painter_for(page)):
        painter.prepare(page, texts)
        texts = ()
    return has_maths == maths and not texts


def has_pictures(entries: tuple[Entry, ...]) -> bool:
    """Whether a list has an emoji or one of a teacher's images in it."""
    return bool(_with_pictures(entries))


def has_own_images(entries: tuple[Entry, ...]) -> bool:
    """Whether a list uses one of a teacher's images, which no link can carry."""
    return any("[image " in text for text in _with_pictures(entries))


def painter_for(page: Page) -> "drawing.Painter | None":
    """What draws pictures, once it is here."""
    if not page.downloads.has("bingo-pictures"):
        return None
    _arrived.painter = _arrived.painter or drawing.Painter(page)
    return _arrived.painter


def in_box(variety: Variety, text: str, language: str = "en") -> str:
    """`text` for a box of `--w` by `--h`. A picture or a formula sizes itself; plain text comes back as it is."""
    if painter := _painter_of(text):
        return painter.in_box(text, code_of(language), _lettering(variety.maths))
    if variety.maths and _arrived.maths:
        return _formula_in_box(text)
    return text


def on_card(variety: Variety, ball: int, language: str = "en") -> str:
    """What is in a ball's square: like `in_box`, but with the picture, the word or both, as the game says."""
    if painter := _painter_of(label := variety.label(ball)):
        return painter.on_card(variety.answers, ball - 1, variety.show, code_of(language), _lettering(variety.maths))
    return in_box(variety, label)


def in_line(variety: Variety, text: str, language: str = "en") -> str:
    """`text` at the size of the words around it."""
    return typed_in_line(text, language, maths=variety.maths)


def typed_in_line(text: str, language: str = "en", *, maths: bool = False) -> str:
    """Like `in_line`, for an entry that is not yet in a game."""
    if painter := _painter_of(text):
        return painter.in_line(text, code_of(language), _lettering(maths))
    return formulas.lettered(text)[0] if maths and _arrived.maths else text


def spoken(variety: Variety, text: str, language: str) -> str:
    """What a voice or a screen reader should say for `text`."""
    if painter := _painter_of(text):
        text = painter.in_words(text, code_of(language))
    return speech.say_formula(text, code_of(language)) if variety.maths and _arrived.maths else text


def _may_have_pictures(text: str) -> bool:
    return "[image " in text if text.isascii() else bool(re.search(_MAY_BE_A_PICTURE, text))


@lru_cache(4)
def _with_pictures(entries: tuple[Entry, ...]) -> tuple[str, ...]:
    return tuple(text for entry in entries for text in entry if text and _may_have_pictures(text))


def _painter_of(text: str) -> "drawing.Painter | None":
    return _arrived.painter if _may_have_pictures(text) else None


def _lettering(maths: bool) -> "drawing.Lettering":
    return formulas.lettered if maths and _arrived.maths else drawing.as_typed


@lru_cache(2048)
def _formula_in_box(text: str) -> str:
    drawn, size = formulas.lettered(text)
    return Markup(h.span(".formula", dir="auto", style=f"--fit:{size}")[drawn]) if "<math" in drawn else text
