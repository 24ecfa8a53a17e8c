"""What a person types or chooses. `ui.widgets.forms` draws it."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.storage.store import Store, texts

DRAFT = "draft/"


def spelled(value: object) -> str:
    """A value as a field or a link holds it: True and False are "1" and "0"."""
    return str(int(value) if isinstance(value, bool) else "" if value is None else value)


@dataclass(eq=False)
class Field:
    """The text in one control, and what is wrong with it. Get one from a `Form`, or from `Settings`."""

    name: str
    text: str = ""
    error: str = ""
    on_edit: Callable[[], object] | None = None
    """Called after the person has changed it."""
    keep: Callable[[], None] | None = None
    refusal: Callable[[str], str] | None = None
    """Says why some text can't be taken in at all, if it can't."""

    @property
    def on(self) -> bool:
        """Whether a switch is on."""
        return self.text == "1"

    def fill(self, value: object) -> None:
        """Put a value in the field, and take its error away."""
        self.text, self.error = spelled(value), ""
        if self.keep:
            self.keep()

    def edit(self, text: str) -> None:
        """Take in what the person typed or chose."""
        if self.refusal and (sentence := self.refusal(text)):
            self.error = sentence
            return
        self.fill(text)
        if self.on_edit:
            self.on_edit()


class Form:
    """Fields that are stored as they are typed, so that a reload, Back or a closed dialog loses nothing.

    A draft comes back to the next form with the same `name` that is `about` the same thing.
    """

    def __init__(self, store: Store, name: str, about: str = "") -> None:
        self._store, self._key, self._about = store, DRAFT + name, about
        draft = store.load(self._key, lambda record: (record["about"], texts(record["values"])), "draft")
        self._typed = draft[1] if draft and draft[0] == about else {}
        self._starts: dict[Field, str] = {}

    def field(self, name: str, start: object = "", on_edit: Callable[[], object] | None = None) -> Field:
        """A new field, which holds `start` unless something else was typed in it."""
        field = Field(name, self._typed.get(name, spelled(start)), on_edit=on_edit, keep=self.keep)
        self._starts[field] = spelled(start)
        return field

    @property
    def fields(self) -> list[Field]:
        """All its fields."""
        return list(self._starts)

    @property
    def is_typed_in(self) -> bool:
        """Whether any field differs from how it started."""
        return any(field.text != start for field, start in self._starts.items())

    def keep(self) -> None:
        """Store whatever differs from how its field started."""
        typed = self._typed | {field.name: field.text for field in self._starts}
        for field, start in self._starts.items():
            if field.text == start:
                typed.pop(field.name, None)
        if typed == self._typed:
            return
        self._typed = typed
        if typed:
            self._store.save(self._key, {"about": self._about, "values": typed})
        else:
            self._store.remove(self._key)

    def used(self) -> None:
        """What was typed has been put to use: drop the draft, and leave the fields as they are."""
        self._starts = {field: field.text for field in self._starts}
        self._typed = {}
        self._store.remove(self._key)
