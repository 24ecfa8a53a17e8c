"""A quick look at whether a list has pictures, so that a list with none never downloads them."""

import re
from functools import lru_cache

from engine.bingo.cards.entries import Entry

_OWN_IMAGE = "[image "
_LEADING_PICTURE = r"(\[image \w{8}\]|[^\w\s!-~]+)(?: (.+))?"
_MAY_BE_A_PICTURE = r"\[image |[\u20e3\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\ufe0f\U0001f000-\U0001faff]"


def may_have_pictures(text: str) -> bool:
    """Whether a text has an emoji or one of a teacher's images in it."""
    return _OWN_IMAGE in text if text.isascii() else bool(re.search(_MAY_BE_A_PICTURE, text))


def picture_and_words(text: str) -> tuple[str, str]:
    """The picture that a text begins with, if it does, and the rest. With a space between, they are the text."""
    found = not text[:1].isalnum() and re.fullmatch(_LEADING_PICTURE, text)
    return (found[1], found[2] or "") if found and may_have_pictures(found[1]) else ("", text)


@lru_cache(4)
def texts_with_pictures(entries: tuple[Entry, ...]) -> tuple[str, ...]:
    """The answers and clues that may have a picture."""
    return tuple(text for entry in entries for text in entry if text and may_have_pictures(text))


def has_own_images(entries: tuple[Entry, ...]) -> bool:
    """Whether a list uses one of a teacher's images, which no link can carry."""
    return any(_OWN_IMAGE in text for text in texts_with_pictures(entries))
