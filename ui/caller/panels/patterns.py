"""Choosing the winning pattern, or drawing one."""

import htpy as h
from htpy import Node

from engine.bingo.patterns import pattern_for, patterns_for
from engine.bingo.shapes import picture_of
from engine.bingo.variety import SeventyFive, Variety
from ui.caller.caller import CallerPanel
from ui.caller.stage import pattern_picture
from ui.widgets.controls import button, pressed
from ui.widgets.forms import folded


class Patterns(CallerPanel):
    """A choice takes effect at once, and the calls so far stay."""

    title = "Winning pattern"
    wide = True

    def opened(self) -> None:
        """Start the drawing from the pattern in play, if that was drawn."""
        view = self.desk.view
        is_drawn = view.pattern.key not in patterns_for(view.variety)
        self._drawing = set(view.pattern.shapes[0]) if is_drawn else set()
        self.form.fill({"skip": view.skip, **{way: f":{way}" in view.pattern.key for way in ("turn", "slide")}})

    def render(self) -> Node:
        """The named patterns, and a grid to draw on."""
        view = self.desk.view
        variety = view.variety
        patterns = [pattern_for(variety, key) for key in patterns_for(variety)]
        can_skip = isinstance(variety, SeventyFive)
        return [
            h.p(".soft")["The calls so far stay, so you can play on for a harder pattern."] if view.calls else None,
            self.form.switch("skip", "Skip columns that the pattern doesn't use") if can_skip else None,
            folded("draw", "Draw your own", self._easel(variety)) if variety.width == variety.height else None,
            h.div(".caller-patterns")[
                [
                    button(
                        [pattern_picture(variety, pattern), pattern.name],
                        "choose",
                        pattern.key,
                        aria_pressed=pressed(pattern == view.pattern),
                    )
                    for pattern in patterns
                ]
            ],
        ]

    def _easel(self, variety: Variety) -> Node:
        size = variety.width
        squares = [
            button(
                None,
                "dab",
                square,
                aria_label=f"Row {square // size + 1}, column {square % size + 1}",
                aria_pressed=pressed(square in self._drawing),
            )
            for square in range(size * size)
        ]
        return h.div(".caller-easel")[
            h.div(style=f"--across:{size}")[squares],
            h.div(".stack")[
                self.form.switch("turn", "Any way up"),
                self.form.switch("slide", "Anywhere on the card"),
                self.form.error("drawing"),
                button("Play for this pattern", "use-drawing", kind="primary"),
            ],
        ]

    def changed(self, field: str) -> None:
        """Skip unused columns, or call them all."""
        if field == "skip":
            self.screen.play("skip on" if self.form["skip"] == "1" else "skip off")

    def on_choose(self, key: str) -> None:
        """Play for a named pattern."""
        self.page.dialog = None
        self.screen.play(f"pattern {key}")

    def on_dab(self, square: str) -> None:
        """Add a square to the drawing, or take it out."""
        self._drawing ^= {int(square)}
        self.form.errors.pop("drawing", None)

    def on_use_drawing(self, _: str) -> None:
        """Play for what was drawn."""
        turn, slide = self.form["turn"] == "1", self.form["slide"] == "1"
        picture = picture_of(self._drawing, self.desk.view.variety.width, turn=turn, slide=slide)
        if refusal := self.screen.attempt(f"pattern {picture}"):
            self.form.errors["drawing"] = refusal
        else:
            self.page.dialog = None
