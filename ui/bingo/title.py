"""A game's title: where it is typed, and where a class sees it."""

from collections.abc import Callable

from htpy import Element

from engine.bingo.caller.settings import LONGEST_TITLE, TITLE
from engine.forms import Field, Form
from ui.widgets.controls import name


def title_field(title: str, rename: Callable[[str], object]) -> Field:
    """A field that hands `rename` each title that makes sense, as it is typed."""
    form = Form({TITLE.name: title})
    field: Field = form.field(TITLE, on_edit=lambda: field.error or rename(form[TITLE]))
    return field


def title_words(title: str) -> Element:
    """The title as text. Before Python is up, assets/boot/stand-in.js puts the link's own in its place."""
    return name(title[:LONGEST_TITLE], data_title=LONGEST_TITLE)
