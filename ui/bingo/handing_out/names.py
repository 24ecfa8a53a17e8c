"""The names of the class, which go on the cards in play."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.bingo.cards.names import read_names
from engine.bingo.cards.sets import set_of
from engine.bingo.library.open_game import OpenGame
from engine.errors import quoted
from engine.storage.bin import replaces_most
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.widgets import forms
from ui.widgets.binning import bin_button
from ui.widgets.controls import button

_HINT = "They are printed on the cards, and the check names the winner. Add late arrivals at the end."


class ClassNames:
    """The names of one set, kept as they are typed. `make_room` is told how many cards they need."""

    def __init__(self, page: Page, opened: OpenGame, make_room: Callable[[int], object]) -> None:
        self._page = page
        self._opened, self._make_room, self.names = opened, make_room, opened.names
        self._form = opened.draft("names", about=set_of(opened.view.cards))
        self._field = self._form.field("names", "\n".join(self.names), self._edited)
        self._last_class = None if self.names else opened.games.last_class()

    def draw(self) -> Node:
        """The box for them, folded away."""
        again = None
        if self._last_class and not self._field.text:
            game, names = self._last_class
            again = button(f"The same names as in {quoted(game.name)}", action(self.same_class, names).spelled(""))
        named = sum(map(bool, self.names))
        return forms.folded(
            "names",
            f"{counted(named, 'name')} on the cards" if named else "Put the players' names on them",
            forms.lines(self._field, "One name a line, from card 1 on", _HINT, rows=5, spellcheck="false"),
            h.div(".row")[again, bin_button(self._page, self.catch_up)],
        )

    def same_class(self, names: tuple[str, ...]) -> None:
        """Use the names of an earlier set."""
        self._field.edit("\n".join(names))

    def catch_up(self) -> None:
        """Show the names as another tab has left them."""
        self._opened.catch_up()
        if (names := self._opened.names) != self.names:
            self.names = names
            self._field.fill("\n".join(names))
            self._form.used()

    def _edited(self) -> None:
        try:
            names = read_names(self._field.text.splitlines())
        except ValueError as error:
            self._field.error = str(error)
            return
        self._opened.catch_up()
        stored = self._opened.names
        if overtaken := stored not in (self.names, names, ()):
            self._page.warn("These names were changed in another tab too. The game with those names is in the bin.")
        self.names = names
        self._make_room(len(names))
        self._opened.name_pupils(names, bins=overtaken or replaces_most(" ".join(stored), " ".join(names)))
        self._form.used()
