"""A card as it is handed out: on paper, on a player's device, and when it is checked."""

from collections.abc import Sequence

import htpy as h
from htpy import Attribute, Element, Node
from markupsafe import Markup

from engine.bingo.cards.cage import LETTERS
from engine.bingo.cards.varieties import SeventyFive, Variety
from ui.app.language import ENGLISH, Language
from ui.bingo.entries.fitting import font_size
from ui.bingo.entries.presenter import Presenter

_HEADING = h.div(".handout-letters", aria_hidden="true")[[h.b(data_letter=letter)[letter] for letter in LETTERS]]


def shape_of(variety: Variety) -> dict[str, Attribute]:
    """The attributes that tell handout.css how the cards inside an element are laid out."""
    return {"data-variety": variety.key, "style": f"--across:{variety.width};--down:{variety.height}"}


def letters(variety: Variety) -> Node:
    """B I N G O, for the cards that have it."""
    return isinstance(variety, SeventyFive) and _HEADING


def square(
    presenter: Presenter, variety: Variety, ball: int | None, tag: Element = h.span, /, **more: Attribute
) -> Element:
    """One square. A word is set as large as fits."""
    if ball is None:
        language = presenter.language
        return h.span(".free", lang=language.code)[language.gettext("Free")] if variety.free else h.span(".blank")
    face = presenter.on_card(variety, ball)
    is_word = variety.entries and not isinstance(face, Markup)  # A picture or a formula sizes itself.
    return tag({"dir": "auto", "style": f"--fit:{font_size(face)}"} if is_word else {}, **more)[face]


def handout(variety: Variety, squares: Sequence[Node], language: Language = ENGLISH) -> Element:
    """A card on the screen. It fills the box that it is put in."""
    return h.div(".handout", shape_of(variety))[letters(variety), h.div(".handout-squares", lang=language.tag)[squares]]
