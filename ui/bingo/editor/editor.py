"""The editor of a shelved game: its name, its entries and its choices. There is nothing to save."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import LONGEST_TITLE, TITLE
from engine.lazy import OnUse
from ui.app.page import Page
from ui.bingo.editor.choices import choice_fields
from ui.bingo.editor.editing import Editing
from ui.bingo.games.shelved_game import BALLS, ShelvedGame
from ui.widgets import forms

if TYPE_CHECKING:
    from ui.bingo.editor import entries
else:
    entries = OnUse("ui.bingo.editor.entries")  # A game of numbers needs no reader of lists.


class Editor:
    """Lays out the parts. `editing.game` is the game as it stands."""

    def __init__(self, page: Page, game: ShelvedGame) -> None:
        self.editing, self._device = Editing(page, game), page.device
        self._name = self.editing.choice(TITLE, "name")
        self.entries = None if BALLS.read(game.choices) else entries.EntriesEditor(page, self.editing)

    def draw(self, way_to_bin: Node) -> Node:
        """What is typed on one side; what was read, and the choices, on the other."""
        name = forms.text(self._name, "Name of the game", placeholder="Bingo", maxlength=LONGEST_TITLE)
        typing, reading = (
            (self.entries.typing_fields(way_to_bin), self.entries.reading()) if self.entries else (None, None)
        )
        return h.div(".caller-halves")[
            h.div(".stack")[typing, name], h.div(".stack")[reading, choice_fields(self.editing, self._device)]
        ]
