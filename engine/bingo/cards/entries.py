"""The entries of a word list, and the limits that every way of bringing one in must keep."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

from engine.errors import quoted

MOST_ENTRIES = 1000
LONGEST_CELL = 200
MOST_BYTES = 1024 * 1024
BETWEEN_CLUES = " | "

TOO_MANY = f"A list can have at most {MOST_ENTRIES:,} entries, and this one has more. Take a range or a random pick."
TOO_LARGE = "The list is too large: the limit is 1 MB."

_UNSEEN = "[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe0e\ufe0f]"  # Marks of direction, and of an emoji's style.


class Entry(NamedTuple):
    """The answer that is on the cards, and the clue that is called instead of it, if there is one."""

    answer: str
    clue: str | None = None


def read_entries(given: Iterable[object]) -> tuple[Entry, ...]:
    """Entries from answers or `(answer, clue)` pairs, as a program, a save or a link holds them."""
    entries: dict[str, Entry] = {}
    for number, item in enumerate(_in_order(given), 1):
        if number > MOST_ENTRIES:
            raise ValueError(TOO_MANY)
        entry = _read_entry(item, f"Entry {number}")
        if entries.setdefault(as_seen(entry.answer), entry) is not entry:
            raise ValueError(f"The answer {quoted(entry.answer)} is in the list twice.")
    return tuple(entries.values())


def _in_order(given: Iterable[object]) -> Iterable[object]:
    """The items of a list, of what `read_word_list` returns, or of a mapping from answers to clues."""
    if isinstance(given, set | frozenset):
        return sorted(given, key=str)  # A set's own order changes from run to run, and the cards would too.
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise ValueError(f"The words must be a list, not {quoted(given)}.")
    return given.items() if isinstance(given, Mapping) else getattr(given, "entries", given)


def _read_entry(item: object, where: str) -> Entry:
    match item:
        case str(answer) | [str(answer)] | [str(answer), None]:
            clue = ""
        case [str(answer), str(clue)]:
            pass
        case _:
            raise ValueError(f"{where} is neither an answer nor an answer with its clue. Both must be text.")
    if not (answer := read_cell(answer, where)):
        raise ValueError(f"{where} has no answer.")
    return Entry(answer, read_cell(clue, where) or None)


def read_cell(text: str, where: str, longest: int = LONGEST_CELL) -> str:
    """An answer or a clue as one trimmed line. `where` names its place in a refusal."""
    cell = " ".join(text.replace("\N{ZERO WIDTH SPACE}", "").replace("\ufeff", "").split())
    if len(cell) > longest:
        raise ValueError(f"{where} is too long: {quoted(cell)} has {len(cell):,} characters, and the limit is 200.")
    if not cell.isprintable() and re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", cell):
        raise ValueError(f"{where} holds a character that is not text: {quoted(cell)}.")
    return cell if as_seen(cell) else ""


def checksum(entries: Iterable[Entry]) -> int:
    """A number that tells one list from another, by its answers, their clues and their order."""
    return crc32("\n".join(cell or "" for entry in entries for cell in entry).encode())


def is_too_large(data: str | bytes) -> bool:
    """Whether a list's text or file is past the limit. This is quick, however large it is."""
    return len(data) > MOST_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES)


def as_seen(answer: str) -> str:
    """The answer in one spelling, however its accents were typed and whatever unseen marks it has."""
    return answer if answer.isascii() else unicodedata.normalize("NFC", re.sub(_UNSEEN, "", answer))
