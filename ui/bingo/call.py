"""A call as it is shown, to a room or to one pupil: a ball, a word or a clue; or only the way to hear it."""

import htpy as h
from htpy import Attribute, Element, Node

from engine.bingo.cards.cage import LETTERS, letter_of
from ui.app.actions import Press
from ui.app.language import Language
from ui.bingo.entries.fitting import font_size
from ui.bingo.entries.presenter import Presenter
from ui.bingo.entries.reader import Sides
from ui.widgets.controls import button, icon


def drawn_ball(ball: int, *, lettered: bool, tag: Element = h.p, **more: Attribute) -> Element:
    """A ball with its number."""
    colour = colour_of(ball, lettered)
    return tag(".caller-ball", data_letter=colour, **more)[lettered and [h.small[colour], " "], h.b[ball]]


def colour_of(ball: int, lettered: bool) -> str:
    """The letter whose colour a ball has. With no letters the colours go round, ten balls to each."""
    return letter_of(ball) if lettered else LETTERS[(ball - 1) // 10 % len(LETTERS)]


def large(presenter: Presenter, text: str, kind: str) -> Element:
    """Text that fills its box. `kind` is "clue", "answer" or "nickname"."""
    words = h.p(dir="auto", lang=presenter.language.tag, style=f"--fit:{font_size(text)}")
    return h.div(class_=f"caller-{kind}")[words[presenter.in_box(text)]]


def word_card(clue: Node, solution: Node = None, **more: Attribute) -> Element:
    """A card with what is called, and under it the answer or the way to that."""
    return h.div(".caller-word", **more)[clue, h.div(".caller-solution")[solution] if solution else None]


def hear_again(press: Press | None, language: Language) -> Element:
    """What stands in place of a call that is only said. With no `press`, it is only a picture."""
    if not press:
        return h.div(".caller-clue")[icon("sound")]
    return h.div(".caller-clue")[button([icon("sound"), language.gettext("Say it again")], press, id="say-again")]


def solved(sides: Sides, ball: int, words: str) -> Node:
    """What was called for a ball, beside its answer if that is something else. It fills a `.solved` box."""
    answer = large(sides.presenter(), sides.variety.label(ball), "answer")
    return [sides.variety.has_clue(ball) and large(sides.presenter(ball), words, "clue"), answer]


def solved_list(items: list[Element], label: str) -> Element:
    """A grid of `.solved` boxes. They grow to fill it, and scroll only when they can't be made smaller."""
    style = f"--count:{len(items)};--root:{len(items) ** 0.5:.2f}"
    return h.div(".solved-list", style=style, role="group", aria_label=label, tabindex=0)[h.div[items]]
