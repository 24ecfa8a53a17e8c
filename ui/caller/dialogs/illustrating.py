"""The editor's way to the pictures, whose code and drawings are downloaded only if it is taken."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from htpy import Node

from engine.bingo.entries import Entry
from ui.app.lazy import OnUse
from ui.app.page import Page
from ui.caller import shown
from ui.caller.languages import code_of
from ui.caller.settings import LANGUAGE
from ui.caller.shelf.editing import Editing
from ui.widgets.controls import button, icon

if TYPE_CHECKING:
    from ui.caller.pictures import picker
else:
    picker = OnUse("ui.caller.pictures.picker")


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
        if entries and not shown.has_pictures(entries):
            return button([icon("picture"), "Add pictures"], self.add_pictures)
        return button([icon("picture"), "Pictures"], self.choose_pictures)

    def add_pictures(self) -> None:
        """Suggest a picture for each word, and show them in the picker, where each can be changed."""
        self._open(lambda opened: opened.add_pictures())

    def choose_pictures(self) -> None:
        """Open the picker."""
        self._open(lambda opened: None)

    def _open(self, first: Callable[["picker.Picker"], None]) -> None:
        def arrived() -> None:
            if self.page.dialogs == under and (painter := shown.painter_for(self.page)):
                language = code_of(LANGUAGE.read(self.editing.game.choices))
                opened = picker.Picker(self.page, painter, language, lambda: self.editing.game.entries, self.write)
                self.page.dialogs.append(opened.draw)
                first(opened)

        under = list(self.page.dialogs)
        try:
            self.read()  # What can't be read would be lost when the picker writes the list anew.
        except ValueError as error:
            self.page.notify(str(error))
        else:
            self.page.downloads.fetch("bingo-pictures", then=arrived)
