"""The editor's way to the pictures, whose code and drawings are downloaded only if it is taken."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from htpy import Node

from engine.bingo.caller.settings import LANGUAGE
from engine.bingo.cards.entries import Entry
from engine.bingo.pictures.quick_check import texts_with_pictures
from engine.lazy import OnUse
from engine.words import language_code
from ui.app.page import Page
from ui.bingo.editor.editing import Editing
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from ui.bingo.editor import picker
else:
    picker = OnUse("ui.bingo.editor.picker")


@dataclass
class Illustrating:
    """One button, which suggests pictures for a list that has none, and otherwise only opens the picker."""

    page: Page
    editing: Editing
    read: Callable[[], tuple[Entry, ...]]
    """The list as it is typed, or `ValueError`."""
    write: Callable[[Sequence[Entry], str], None]

    def draw(self) -> Node:
        """The button."""
        entries = self.editing.game.entries
        if entries and not texts_with_pictures(entries):
            return button([icon("picture"), "Add pictures"], self.add_pictures)
        return button([icon("picture"), "Pictures"], self.choose_pictures)

    async def add_pictures(self) -> None:
        """Suggest a picture for each word, and show them in the picker, where each can be changed."""
        if opened := await self.choose_pictures():
            opened.add_pictures()

    async def choose_pictures(self) -> "picker.Picker | None":
        """Open the picker."""
        under = list(self.page.dialogs)
        try:
            self.read()  # What can't be read would be lost when the picker writes the list anew.
        except ValueError as error:
            self.page.notify(str(error))
            return None
        await self.page.downloads.fetch("bingo-pictures")
        if self.page.dialogs != under:
            return None
        language = language_code(LANGUAGE.read(self.editing.game.choices))
        opened = picker.Picker(self.page, language, lambda: self.editing.game.entries, self.write)
        self.page.show_over(opened.draw)
        return opened
