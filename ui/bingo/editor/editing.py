"""A shelved game that is open in the editor. Every keystroke stores it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.bingo.cards.entries import Entry
from engine.errors import quoted
from engine.forms import Field, Form, Owner, Setting
from engine.storage.bin import replaces_most
from engine.storage.settings import Settings
from engine.storage.store import Changes
from ui.app.page import Page
from ui.bingo.games.shelf import Shelf
from ui.bingo.games.shelved_game import SHELVED_CHOICES, ShelvedGame

_TEXT = "words"


class _Choices(NamedTuple):
    """The place of a game's choices."""

    editing: "Editing"

    def read(self) -> Mapping[str, str]:
        return self.editing.game.choices

    def write(self, values: Mapping[str, str]) -> None:
        self.editing.choose(values)


class Editing:
    """Hands out the fields of one game. `read` is set by the part that turns the typed fields into entries."""

    def __init__(self, page: Page, game: ShelvedGame) -> None:
        self._page, self._shelf, self.game = page, Shelf(page.store), game
        self.read: Callable[[], tuple[Entry, ...]] = lambda: self.game.entries
        self._typed, self._typed_fields = Form(game.typed, lambda name: self._typed_in()), list[Field]()
        self._settings = Settings(SHELVED_CHOICES, {Owner.NEXT_GAME: _Choices(self)})
        self._choices: dict[str, Field] = {}
        self._last_stored = game.entries
        self._as_opened = self._shelf.stored_text(game)

    def field(self, name: str) -> Field:
        """A new field that the entries are read from: the text, or a switch for reading it."""
        self._typed_fields.append(field := self._typed.field(name))
        return field

    def choice(self, setting: Setting[object], name: str = "") -> Field:
        """The field for one of the game's choices. It has the setting's name, unless it is given another."""
        if setting.name not in self._choices:
            field = self._choices[setting.name] = self._settings.field(setting)
            field.name = name or setting.name
        return self._choices[setting.name]

    def fill(self, values: Mapping[Field, object], also: Changes | None = None) -> None:
        """Fill several fields as one change. `also` is what else changes in the store, with the list."""
        if typed := {field.setting: value for field, value in values.items() if field in self._typed_fields}:
            self._typed.fill(typed)
            self._keep_typed(also)
        self._settings.put({field.setting: value for field, value in values.items() if field.setting not in typed})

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
        text = next((field.text for field in self._typed_fields if field.name == _TEXT), "")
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
        typed = {field.name: field.text for field in self._typed_fields if field.text}
        if (latest := self._latest()).entries not in (self._last_stored, entries, ()):
            theirs = self._shelf.copy(latest).name
            self._page.warn(f"This list was changed in another tab too. That version is kept as {quoted(theirs)}.")
        self.game = self._shelf.put(replace(latest, typed=typed, entries=entries), also)
        self._last_stored = entries

    def choose(self, choices: Mapping[str, str]) -> None:
        """Store the choices that differ from the game's own."""
        changed = {name: text for name, text in choices.items() if self.game.choices.get(name) != text}
        self.game = self._shelf.put(self._latest().with_choices(changed))

    def _latest(self) -> ShelvedGame:
        """Another tab may have made cards for the game meanwhile."""
        return self._shelf.get(self.game.id) or self.game
