"""The settings in force, each stored with what it belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from engine.forms import Field, Form, Owner, Setting, Value, spelled
from engine.storage.records import record_text, texts
from engine.storage.store import Store


class Place(Protocol):
    """Where the settings of one owner are stored, as text by name."""

    def read(self) -> Mapping[str, str]:
        """All that is stored there."""

    def write(self, values: Mapping[str, str]) -> None:
        """Store these in place of it."""


class SettingsRecord(NamedTuple):
    """A place that is the `values` of a record in the store."""

    store: Store
    key: str

    def read(self) -> Mapping[str, str]:
        """The record's values."""
        return self.store.load(self.key, lambda record: texts(record["values"])) or {}

    def write(self, values: Mapping[str, str]) -> None:
        """Replace the record's values."""
        self.store.keep(self.changes(values))

    def changes(self, values: Mapping[str, str]) -> dict[str, str]:
        """What `write` would change, for when that must happen together with something else."""
        return {self.key: record_text({"values": values})}


class Settings(Form):
    """Their defaults, then what a link says, then what has been stored since.

    Text that makes sense takes effect as it is typed, and is stored. Any other leaves the value as it was.
    """

    def __init__(
        self,
        declared: Iterable[Setting[object]],
        places: Mapping[Owner, Place],
        linked: Mapping[str, str] = {},
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(on_change=on_change)
        self._declared, self._places, self._linked = list(declared), places, linked
        self._values: dict[str, object] = {}
        self.load()

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.read(self._values)

    def set(self, setting: Setting[object], value: object) -> None:
        """Change a setting as if it had been typed."""
        self.put({setting: value})

    def seat_field(self, setting: Setting[Sequence[object]], seat: int, seats: int) -> Field:
        """One seat's field of a setting `for_each_seat`. The next game's form offers what is chosen in it."""

        def edited() -> None:
            self.load()  # Another tab may have changed another seat's.
            cells, next_game = _cells(self[setting], seats), self._places[Owner.NEXT_GAME]
            cells[seat] = field.text
            self.set(setting, ",".join(cells))
            next_game.write({**next_game.read(), field.name: field.text})

        field = Field(f"{setting.name}-{seat}", _cells(self[setting], seats)[seat], edited)
        return field

    def is_from_link(self, setting: Setting[object]) -> bool:
        """Whether its value is only what the link says, and nobody chose it on this device."""
        return setting.name in self._linked and setting.name not in self._places[setting.owner].read()

    def load(self) -> None:
        """Read the store, which another tab may have changed. Half-typed text stays unless its setting changed."""
        stored = {owner: place.read() for owner, place in self._places.items()}
        for setting in self._declared:
            value = setting.read(self._linked, stored[setting.owner])
            if self._values.get(setting.name) != value:
                self._values[setting.name], self._typed[setting.name] = value, spelled(value)

    def as_query(self) -> dict[str, str]:
        """Those that differ from their defaults, as a link spells them."""
        return {each.name: spelled(self[each]) for each in self._declared if self[each] != each.option.default}

    def _keep(self, changed: list[Setting[object]]) -> list[Setting[object]]:
        sensible = [setting for setting in changed if not setting.refusal(self.text(setting))]
        for setting in sensible:
            place = self._places[setting.owner]
            self._values[setting.name] = value = super().__getitem__(setting)
            place.write({**place.read(), setting.name: spelled(value)})
        return sensible


def _cells(values: Sequence[object], seats: int) -> list[str]:
    return [spelled(values[seat]) if seat < len(values) else "" for seat in range(seats)]
