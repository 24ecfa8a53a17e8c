"""A game's title, where a class sees it."""

from htpy import Element

from engine.bingo.caller.settings import LONGEST_TITLE
from ui.widgets.controls import name


def title_words(title: str) -> Element:
    """The title as text. Before Python is up, assets/boot/stand-in.js puts the link's own in its place."""
    return name(title[:LONGEST_TITLE], data_title=LONGEST_TITLE)
