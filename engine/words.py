"""Small pieces of English that every game's messages need."""

from collections.abc import Iterable

__all__: list[str] = []


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as in a sentence: "A, B and C"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
