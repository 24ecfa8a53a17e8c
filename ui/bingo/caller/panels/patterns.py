"""Choosing the winning pattern, or drawing one."""

import htpy as h
from htpy import Node

from engine.bingo.cards.varieties import SeventyFive
from engine.bingo.winning.patterns import patterns_for
from engine.bingo.winning.shapes import picture_of
from engine.forms import Field, spelled
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.patterns import pattern_choices
from ui.widgets import forms
from ui.widgets.controls import button, pressed


class Patterns:
    """A choice takes effect at once, and the calls so far stay. The drawing starts as the pattern in play, if drawn."""

    def __init__(self, page: Page, game: CallerGame) -> None:
        self._page, self._game, view = page, game, game.view
        self._drawing = set() if view.pattern.key in patterns_for(view.variety) else set(view.pattern.shapes[0])
        self._refusal = Field("drawing")
        self._skip = Field("skip", spelled(view.skip), on_edit=self._skip_changed)
        self._turn, self._slide = (Field(way, spelled(f":{way}" in view.pattern.key)) for way in ("turn", "slide"))

    def draw(self) -> Dialog:
        """The named patterns, and a grid to draw on."""
        view, variety, language = self._game.view, self._game.view.variety, self._game.language
        can_skip, can_draw = isinstance(variety, SeventyFive), variety.width == variety.height
        more = [
            can_draw and [h.h3[language.gettext("Draw your own")], self._easel(variety.width)],
            can_skip and forms.switch(self._skip, language.gettext("Skip columns that the pattern doesn't use")),
        ]
        stay = language.gettext("The calls so far stay, so you can play on for a harder pattern.")
        body = [
            h.p(".soft")[stay] if view.calls else None,
            pattern_choices(variety, view.pattern, self.choose, language, more),
        ]
        return Dialog(language.gettext("Winning pattern"), body, wide=True, language=language)

    def _easel(self, size: int) -> Node:
        language = self._game.language
        squares = [
            button(None, action(self.dab, square), aria_label=label, aria_pressed=pressed(square in self._drawing))
            for square in range(size * size)
            for label in [
                language.gettext("Row {row}, column {column}", row=square // size + 1, column=square % size + 1)
            ]
        ]
        return h.div(".caller-easel")[
            h.div(style=f"--across:{size}")[squares],
            h.div(".stack")[
                forms.switch(self._turn, language.gettext("Any way up")),
                forms.switch(self._slide, language.gettext("Anywhere on the card")),
                forms.error(self._refusal),
                button(language.gettext("Play for this pattern"), self.use_drawing, "primary"),
            ],
        ]

    def choose(self, key: str) -> None:
        """Play for a named pattern."""
        self._page.close()
        self._game.play(f"pattern {key}")

    def dab(self, square: int) -> None:
        """Add a square to the drawing, or take it out."""
        self._drawing ^= {square}
        self._refusal.error = ""

    def use_drawing(self) -> None:
        """Play for what was drawn."""
        picture = picture_of(self._drawing, self._game.view.variety.width, turn=self._turn.on, slide=self._slide.on)
        if not self._drawing - self._game.view.variety.free:
            self._refusal.error = self._game.language.gettext("A pattern needs at least one square that isn't free.")
        elif self._game.play(f"pattern {picture}"):
            self._page.close()

    def _skip_changed(self) -> None:
        self._game.play("skip on" if self._skip.on else "skip off")
