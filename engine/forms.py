"""What a person types or chooses. A `Field` binds some text to a typed `Setting`, and a `Form` holds the texts.

A plain `Form` lasts as long as its screen. `engine.storage` has two that are stored: `Draft` and `Settings`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from engine.options import Option

Value = TypeVar("Value", covariant=True)
LONGEST_IN_A_CELL = 1000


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

    def refusal(self, text: str) -> str:
        """Why some text makes no sense as its value; empty if it does."""
        try:
            self.option.read(text)
        except ValueError as error:
            return str(error)
        return ""


def for_each_seat(name: str, option: Option) -> Setting[Sequence[Any]]:
    """A setting of one game that has a value for each seat. As text, commas part the values."""

    def read(given: object) -> tuple[object, ...]:
        return tuple(map(option.read, given if isinstance(given, tuple) else str(given).split(",")))

    return Setting(name, Option((), read), Owner.THIS_GAME)


def spelled(value: object) -> str:
    """A value as a field or a link holds it: True and False are "1" and "0"."""
    if isinstance(value, tuple):
        return ",".join(map(spelled, value))
    return str(int(value) if isinstance(value, bool) else "" if value is None else value)


def is_a_list(pasted: str) -> bool:
    """Whether some text has several lines or columns, or is far too long for one cell of a table."""
    return len(pasted) > LONGEST_IN_A_CELL or "\t" in pasted.strip() or len(pasted.strip().splitlines()) > 1


class Form:
    """The text of each setting: its default, then what was `given`, then what has been typed since.

    `on_change` is told the name of each that is `put`.
    """

    def __init__(self, given: Mapping[str, str] = {}, on_change: Callable[[str], object] | None = None) -> None:
        self._given, self._typed, self._on_change = dict(given), dict[str, str](), on_change
        self.errors: dict[str, str] = {}
        """By name, why a text was refused when it was put to use. Each goes when its text changes."""

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return setting.read({setting.name: self.text(setting)})

    def text(self, setting: Setting[object]) -> str:
        """What a setting's field shows."""
        return self._typed[setting.name] if setting.name in self._typed else self._start_of(setting)

    def field(
        self, setting: Setting[object] | str, start: object = "", on_edit: Callable[[], object] | None = None
    ) -> "Field":
        """A setting's field on this form. A name alone stands for any text, which begins as `start`."""
        return Field(setting, start, on_edit, self)

    def fill(self, values: Mapping[Setting[object], object]) -> list[Setting[object]]:
        """Change the text of some settings, as one change. Return those whose change has taken effect."""
        for setting, value in values.items():
            self._typed[setting.name] = spelled(value)
            self.errors.pop(setting.name, None)
        return self._keep(list(values))

    def put(self, values: Mapping[Setting[object], object]) -> None:
        """Like `fill`, and tell `on_change` of each."""
        for setting in self.fill(values):
            if self._on_change:
                self._on_change(setting.name)

    def _keep(self, changed: list[Setting[object]]) -> list[Setting[object]]:
        """Store what has changed, and return the settings whose change has taken effect."""
        return changed

    def _start_of(self, setting: Setting[object]) -> str:
        """What was given, as a field spells it. Text that makes no sense stays, so that the field can say why."""
        given = self._given.get(setting.name)
        return given if given is not None and setting.refusal(given) else spelled(setting.read(self._given))


class Field:
    """One control's text, which its `form` holds. With no form, it has one to itself."""

    def __init__(
        self,
        setting: Setting[object] | str,
        start: object = "",
        on_edit: Callable[[], object] | None = None,
        form: Form | None = None,
    ) -> None:
        self.setting = Setting[object](setting, Option(spelled(start), str)) if isinstance(setting, str) else setting
        self.name, self._form = self.setting.name, form or Form()
        self.on_edit = on_edit
        """Called after the person has changed it."""
        self.turns_away: Callable[[str], str] | None = None
        """Says why some text can't be taken in at all, if it can't."""

    @property
    def text(self) -> str:
        """What it shows."""
        return self._form.text(self.setting)

    @property
    def on(self) -> bool:
        """Whether a switch is on."""
        return self.text == "1"

    @property
    def error(self) -> str:
        """What is wrong with its text, if anything."""
        return self._form.errors.get(self.setting.name) or self.setting.refusal(self.text)

    @error.setter
    def error(self, sentence: str) -> None:
        self._form.errors[self.setting.name] = sentence

    def fill(self, value: object) -> None:
        """Put a value in it."""
        self._form.put({self.setting: value})

    def edit(self, text: str) -> None:
        """Take in what the person typed or chose."""
        if self.turns_away and (sentence := self.turns_away(text)):
            self.error = sentence
            return
        self.fill(text)
        if self.on_edit:
            self.on_edit()
