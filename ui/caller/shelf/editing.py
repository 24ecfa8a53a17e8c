"""A kept game that is open in the editor. Every keystroke stores it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from engine.bingo.entries import Entry
from engine.errors import quoted
from engine.storage.bin import replaces_most
from engine.storage.store import Changes
from ui.app.fields import Field, spelled
from ui.app.page import Page
from ui.app.settings import Setting
from ui.caller.shelf.kept import KeptGame
from ui.caller.shelf.shelf import Shelf

_TEXT = "words"


class Editing:
    """Hands out the fields of one game. `read` is set by the part that turns the typed fields into entries."""

    def __init__(self, page: Page, game: KeptGame) -> None:
        self._page, self._shelf, self.game = page, Shelf(page.store), game
        self.read: Callable[[], tuple[Entry, ...]] = lambda: self.game.entries
        self._typed: dict[Field, str] = {}
        """Each typed field, and how it starts."""
        self._choices: dict[str, Field] = {}
        self._last_stored = game.entries
        self._as_opened = self._shelf.stored_text(game)

    def field(self, name: str, start: object = "", on_edit: Callable[[], object] | None = None) -> Field:
        """A new field that the entries are read from: the text, or a switch for reading it."""
        field = Field(name, self.game.typed.get(name, spelled(start)), on_edit=on_edit, keep=self._typed_in)
        self._typed[field] = spelled(start)
        return field

    def choice(self, setting: Setting[object], name: str = "") -> Field:
        """The field for one of the game's choices. It has the setting's name, unless it is given another."""
        if setting.name not in self._choices:
            text = self.game.choices.get(setting.name, spelled(setting.option.default))
            self._choices[setting.name] = Field(name or setting.name, text, keep=lambda: self._keep_choice(setting))
        return self._choices[setting.name]

    def fill(self, values: Mapping[Field, object], also: Changes | None = None) -> None:
        """Fill several fields as one change. `also` is what else changes in the store, with the list."""
        for field, value in values.items():
            field.text, field.error = spelled(value), ""
        if self._typed.keys() & values.keys():
            self._keep_typed(also)
        for field in values.keys() - self._typed.keys():
            if field.keep:
                field.keep()

    def replace(self, values: Mapping[Field, object], sentence: str, *, bins: bool = False) -> None:
        """Fill fields that the teacher may have typed in, say so, and offer the way back.

        With `bins`, the game goes to the bin as it was, so that the way back outlasts the next press.
        """
        before = {field: field.text for field in values}
        binned = self._shelf.copy_for_bin(self.game) if bins else {}

        def undo() -> None:
            self.fill(before, dict.fromkeys(binned))

        self.fill(values, binned)
        self._page.notify(sentence + " The earlier list is in the bin." * bool(binned), undo=undo)

    def _typed_in(self) -> None:
        """A list that is pasted over goes to the bin. One that is deleted by degrees goes as it was opened."""
        before = self.game.typed.get(_TEXT, "")
        text = next((field.text for field in self._typed if field.name == _TEXT), "")
        if replaces_most(before, text):
            self._keep_typed(self._shelf.copy_for_bin(self.game))
        elif self._as_opened and before.strip() and not text.strip():
            self._keep_typed(self._shelf.copy_for_bin(self.game, self._as_opened))
        else:
            self._keep_typed(None)

    def _keep_typed(self, also: Changes | None) -> None:
        try:
            entries = self.read()
        except ValueError:
            entries = ()
        typed = {field.name: field.text for field, start in self._typed.items() if field.text != start}
        if (latest := self._latest()).entries not in (self._last_stored, entries, ()):
            theirs = self._shelf.copy(latest).name
            self._page.warn(f"This list was changed in another tab too. That version is kept as {quoted(theirs)}.")
        self.game = self._shelf.put(replace(latest, typed=typed, entries=entries), also)
        self._last_stored = entries

    def _keep_choice(self, setting: Setting[object]) -> None:
        field = self._choices[setting.name]
        try:
            value = setting.option.read(field.text)
        except ValueError as error:
            field.error = str(error)
        else:
            self.game = self._shelf.put(self._latest().with_choices({setting.name: spelled(value)}))

    def _latest(self) -> KeptGame:
        """Another tab may have made cards for the game meanwhile."""
        return self._shelf.get(self.game.id) or self.game
