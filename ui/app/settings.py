"""Typed settings, each stored with what it belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from engine.options import Option
from engine.storage.store import Store, texts
from ui.app.fields import Field, spelled

Value = TypeVar("Value", covariant=True)


class Owner(Enum):
    """What a setting belongs to, and so how long it lasts."""

    DEVICE = auto()
    NEXT_GAME = auto()
    """It is offered again when the next game is set up."""
    THIS_GAME = auto()
    """It ends with its game."""


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    """One choice. Declare it with its type, as `Setting[bool](...)`. Links and fields know it by `name`."""

    name: str
    option: Option
    owner: Owner = Owner.NEXT_GAME

    def read(self, *sources: Mapping[str, object]) -> Value:
        """Its value in the last source that has one that makes sense, or else its default."""
        value: Value = self.option.default
        for source in sources:
            if self.name in source:
                with suppress(ValueError):
                    value = self.option.read(source[self.name])
        return value


def for_each_seat(name: str, option: Option) -> Setting[Sequence[Any]]:
    """A setting of one game that has a value for each seat. As text, commas part the values."""

    def read(given: object) -> tuple[object, ...]:
        return tuple(map(option.read, given if isinstance(given, tuple) else str(given).split(",")))

    return Setting(name, Option((), read), Owner.THIS_GAME)


class Place(Protocol):
    """Where the settings of one owner are stored, as text by name."""

    def read(self) -> Mapping[str, str]:
        """All that is stored there."""

    def write(self, values: Mapping[str, str]) -> None:
        """Store these in place of it."""


class Record(NamedTuple):
    """A place that is the `values` of a record in the store."""

    store: Store
    key: str

    def read(self) -> Mapping[str, str]:
        """The record's values."""
        return self.store.load(self.key, lambda record: texts(record["values"])) or {}

    def write(self, values: Mapping[str, str]) -> None:
        """Replace the record's values."""
        self.store.save(self.key, {"values": values})


class Settings:
    """The settings in force: their defaults, then what a link says, then what has been stored since."""

    def __init__(
        self,
        declared: Iterable[Setting[object]],
        places: Mapping[Owner, Place],
        linked: Mapping[str, str] | None = None,
        on_change: Callable[[Setting[object]], object] | None = None,
    ) -> None:
        self._places, self._linked, self._on_change = places, linked or {}, on_change
        self._fields = {setting: Field(setting.name, on_edit=partial(self._edited, setting)) for setting in declared}
        self._values: dict[str, object] = {}
        self.load()

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.read(self._values)

    def field(self, setting: Setting[object]) -> Field:
        """The setting's field. A value that makes sense takes effect as it is typed, and is stored."""
        return self._fields[setting]

    def seat_field(self, setting: Setting[Sequence[object]], seat: int, seats: int) -> Field:
        """One seat's field of a setting `for_each_seat`. The next game's form offers what is chosen in it."""
        field = Field(f"{setting.name}-{seat}", _cells(self[setting], seats)[seat])

        def edited() -> None:
            self.load()  # Another tab may have changed another seat's.
            cells, next_game = _cells(self[setting], seats), self._places[Owner.NEXT_GAME]
            cells[seat] = field.text
            self.set(setting, ",".join(cells))
            next_game.write({**next_game.read(), field.name: field.text})

        field.on_edit = edited
        return field

    def set(self, setting: Setting[object], value: object) -> None:
        """Change a setting as if it had been typed."""
        self._fields[setting].edit(spelled(value))

    def is_from_link(self, setting: Setting[object]) -> bool:
        """Whether its value is only what the link says, and nobody chose it on this device."""
        return setting.name in self._linked and setting.name not in self._places[setting.owner].read()

    def load(self) -> None:
        """Read the store, which another tab may have changed. Half-typed text stays unless its setting changed."""
        stored = {owner: place.read() for owner, place in self._places.items()}
        for setting, field in self._fields.items():
            value = setting.read(self._linked, stored[setting.owner])
            if self._values.get(setting.name) != value:
                self._values[setting.name] = value
                field.fill(_as_text(value))

    def as_query(self) -> dict[str, str]:
        """Those that differ from their defaults, as a link spells them."""
        return {each.name: spelled(self[each]) for each in self._fields if self[each] != each.option.default}

    def _edited(self, setting: Setting[object]) -> None:
        field, place = self._fields[setting], self._places[setting.owner]
        try:
            self._values[setting.name] = value = setting.option.read(field.text)
        except ValueError as error:
            field.error = str(error)
            return
        place.write({**place.read(), setting.name: _as_text(value)})
        if self._on_change:
            self._on_change(setting)


def _as_text(value: object) -> str:
    return ",".join(map(spelled, value)) if isinstance(value, tuple) else spelled(value)


def _cells(values: Sequence[object], seats: int) -> list[str]:
    return [spelled(values[seat]) if seat < len(values) else "" for seat in range(seats)]
