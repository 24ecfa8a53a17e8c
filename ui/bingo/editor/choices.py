"""Beside the editor's table: a live card, the length of the game, and its other choices."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import Calling
from engine.bingo.cards.entries import Entry
from engine.bingo.cards.varieties import SIZES
from engine.bingo.library.editing import Editing
from engine.bingo.library.game import BingoGame
from engine.bingo.library.length import expected_calls, has_many_ties, with_other_length
from engine.bingo.library.live_card import live_card
from engine.bingo.pictures.quick_check import may_have_pictures
from engine.forms import Field, spelled
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.entries.presenter import presenter_of
from ui.bingo.handout import handout, square
from ui.bingo.languages import language_of
from ui.bingo.numbering import duration
from ui.bingo.patterns import ask_for_pattern, pattern_picture
from ui.widgets import forms
from ui.widgets.controls import button, icon

_SIZES = {"0": "Best fit"} | {str(size): f"{size}×{size}" for size in sorted(SIZES)}
_SHOWS = {"typed": "As in the list", "picture": "Picture", "word": "Word", "both": "Both"}
_CALLINGS = {Calling.SHOWN.value: "Shown", Calling.SPOKEN.value: "Shown and said", Calling.BY_EAR.value: "Only said"}
_ABOUT_MATHS = "3/4, 1 1/2, x^2 and sqrt(16) are set as in a textbook, and said in words."


@dataclass
class Choices:
    """Each takes effect at once, and can be undone. `speed` is the seconds between calls."""

    page: Page
    editing: Editing
    speed: int

    def draw(self, in_sight: tuple[Entry, ...]) -> Node:
        """The card is filled from the entries that are `in_sight`, as far as they go."""
        game = self.editing.game
        calling = self._field("calling", game.calling.value, lambda game, text: replace(game, calling=Calling(text)))
        return [
            self._card(in_sight),
            self._length(),
            forms.segments(calling, "Each call is", _CALLINGS),
            None if game.card.balls else self._of_a_list(in_sight),
        ]

    def _card(self, in_sight: tuple[Entry, ...]) -> Node:
        game = self.editing.game
        variety, squares, filled = live_card(game, in_sight)
        language = language_of(self.page, game.spoken)
        presenter = presenter_of(self.page, variety, language)
        drawn = [h.span if ball and ball > filled else square(presenter, variety, ball) for ball in squares]
        return h.div(".handout-box.editor-card", role="img", aria_label="A card")[handout(variety, drawn, language)]

    def _length(self) -> Node:
        game = self.editing.game
        try:
            outline, pattern, calls = game.outline, game.winning_pattern(), expected_calls(game)
        except ValueError as error:
            lacking = str(error) if game.entries else "The smallest card needs 8 answers."
            return h.p(".caller-note", id="length")[lacking]
        return h.div(".editor-length")[
            h.p(id="length")[
                h.b[f"About {counted(round(calls), 'call')}"],
                f" with {counted(game.card_count, 'card')}: {duration(calls, self.speed)}.",
                has_many_ties(game) and " With so few answers, several cards may win at once.",
            ],
            button([icon("minus"), "Shorter"], action(self.change_length, -1).named("shorter")),
            button([icon("plus"), "Longer"], action(self.change_length, 1).named("longer")),
            button(
                [pattern_picture(outline, pattern), pattern.name],
                self.open_pattern,
                id="pattern",
                title="Winning pattern",
            ),
        ]

    def _of_a_list(self, in_sight: tuple[Entry, ...]) -> Node:
        game, field = self.editing.game, self._field
        size = field("size", game.card.size, lambda game, text: replace(game, card=game.card._replace(size=int(text))))
        free = field(
            "free", game.card.free, lambda game, text: replace(game, card=game.card._replace(free=text == "1"))
        )
        show = field("show", game.show, lambda game, text: replace(game, show=text))
        maths = field("maths", game.maths, lambda game, text: replace(game, maths=text == "1"))
        has_pictures = game.show != "typed" or any(may_have_pictures(entry.answer) for entry in in_sight)
        return [
            forms.segments(size, "Card size", _SIZES),
            has_pictures and forms.segments(show, "A card shows", _SHOWS),
            h.div[forms.switch(free, "Free centre"), forms.switch(maths, "Maths", game.maths and _ABOUT_MATHS)],
        ]

    def _field(self, name: str, value: object, choose: Callable[[BingoGame, str], BingoGame]) -> Field:
        field = Field(name, spelled(value), lambda: self.editing.choose(lambda game: choose(game, field.text)))
        return field

    def change_length(self, direction: int) -> None:
        """Make the game a little shorter (-1) or longer (1)."""
        if other := with_other_length(self.editing.game, direction):
            self.editing.choose(lambda game: replace(game, pattern=other.pattern, card=other.card))
            self.page.announce(f"{other.winning_pattern().name}: about {round(expected_calls(other))} calls.")
        elif direction < 0:
            self.page.notify("This is as short as it gets with these cards and this list.")
        else:
            self.page.notify("This is as long as it gets with these cards. More answers make a longer game.")

    async def open_pattern(self) -> None:
        """Choose the winning pattern."""
        game = self.editing.game
        if key := await ask_for_pattern(self.page, game.outline, game.winning_pattern()):
            self.editing.choose(lambda game: replace(game, pattern=key))
