"""How a game declares its options, so that calls, forms, links and saves are all read alike."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any

from engine.errors import BadSetup, quoted
from engine.words import listed

_TRUTH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off", ""), False)
_MOST_DIGITS = 12


@dataclass(frozen=True)
class Option:
    """One setting of a game.

    `read` takes a value as a program or a link gives it, and returns one that JSON can hold and
    that reads as itself, or raises `ValueError` with a sentence. `examples` are good values; the
    test that every game must pass plays with them.
    """

    default: Any
    read: Callable[[object], Any]
    examples: tuple[Any, ...] = ()


def choice(label: str, *values: str | int) -> Option:
    """One of `values`; the first is the default."""
    by_text = {str(value).lower(): value for value in values}

    def read(given: object) -> str | int:
        if (value := by_text.get(str(given).strip().lower())) is None:
            raise ValueError(f"{label} must be {listed(values, 'or')}, not {quoted(given)}.")
        return value

    return Option(values[0], read, values)


def flag(label: str, *, default: bool = False) -> Option:
    """On or off."""

    def read(given: object) -> bool:
        if (value := _TRUTH.get(str(given).strip().lower())) is None:
            raise ValueError(f"{label} must be on (1) or off (0), not {quoted(given)}.")
        return value

    return Option(default, read, (False, True))


def number(label: str, least: int, most: int, *, default: int) -> Option:
    """A whole number from `least` to `most`."""

    def read(given: object) -> int:
        value = whole_number(str(given))
        if value is None or not least <= value <= most:
            raise ValueError(f"{label} must be a whole number from {least:,} to {most:,}, not {quoted(given)}.")
        return value

    return Option(default, read, (least, default))


def optional(option: Option) -> Option:
    """The same option, or None where nothing is given."""
    return Option(None, lambda given: None if given is None or not str(given).strip() else option.read(given))


def whole_number(text: str) -> int | None:
    """The number that `text` spells in the digits of any script, or None."""
    digits = text.strip().removeprefix("-")
    return int(text) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


def read_options(declared: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Any]:
    """A value for every declared option: the given one, checked, or else the default."""
    values = {name: copy(option.default) for name, option in declared.items()}
    for name, value in given.items():
        if name not in declared:
            known = f" The options are {listed(declared)}." if declared else ""
            raise BadSetup(f"There is no option called {quoted(name)}.{known}", name)
        try:
            values[name] = declared[name].read(value)
        except ValueError as error:
            seat = error.seat if isinstance(error, BadSetup) else None
            raise BadSetup(str(error), name, seat) from None
    return values
