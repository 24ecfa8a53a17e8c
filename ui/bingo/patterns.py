"""How a winning pattern is shown, on the stage and on a pupil's card."""

from collections.abc import Callable, Iterable

import htpy as h
from htpy import Element, Node

from engine.bingo.cards.varieties import Variety
from engine.bingo.winning.lengths import usual_patterns
from engine.bingo.winning.patterns import Pattern, pattern_for, patterns_for
from engine.bingo.winning.shapes import Shape
from ui.app.actions import action
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.controls import button, pressed


def pattern_choices(
    variety: Variety, chosen: Pattern, choose: Callable[[str], object], language: Language = ENGLISH, more: Node = None
) -> Node:
    """A button for each usual pattern, which hands its key to `choose`. The others, and `more`, are folded away."""

    def choice(pattern: Pattern) -> Element:
        label = [pattern_picture(variety, pattern), language.gettext(pattern.name)]
        press = action(choose, pattern.key).named("choose", pattern.key)
        return button(label, press, aria_pressed=pressed(pattern == chosen))

    usual = usual_patterns(variety)
    others = [pattern for key in patterns_for(variety) if (pattern := pattern_for(variety, key)) not in usual]
    rest = [h.div(".caller-patterns")[list(map(choice, others))], more]
    return [
        h.div(".caller-patterns.usual")[list(map(choice, usual))],
        forms.folded("more-patterns", language.gettext("More patterns"), rest, unfold=chosen not in usual)
        if others
        else None,
    ]


async def ask_for_pattern(page: Page, variety: Variety, chosen: Pattern) -> str | None:
    """The key of the pattern that is picked in a dialog, if one is."""

    def draw(choose: Callable[[str], None]) -> Dialog:
        return Dialog("Winning pattern", pattern_choices(variety, chosen, choose), wide=True)

    return await page.ask(draw)


def pattern_picture(variety: Variety, pattern: Pattern) -> Node:
    """A small card with the pattern's first shape on it, and faintly its last, to show that there is a choice."""
    return _dotted_card(variety.width, variety.height, pattern.shapes[0], pattern.shapes[-1])


@cached_html
def _dotted_card(width: int, height: int, bold: Shape, faint: Shape) -> Element:
    def dots(squares: Iterable[int]) -> Element:
        return h.path(d="".join(f"M{square % width}.5 {square // width}.5h0" for square in squares))

    return h.svg(".caller-pattern", viewBox=f"0 0 {width} {height}", aria_hidden="true")[
        dots(range(width * height)), dots(faint), dots(bold)
    ]
