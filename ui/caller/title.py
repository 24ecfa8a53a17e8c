"""A game's title, where a class sees it."""

import htpy as h
from htpy import Element

from ui.caller.settings import LONGEST_TITLE


def title_words(title: str) -> Element:
    """The title as text. Before Python is up, assets/boot/stand-in.js puts the link's own in its place."""
    return h.bdi(data_title=LONGEST_TITLE)[title[:LONGEST_TITLE]]
