"""The short text in which a pupil hands in one card's result. docs/formats.md describes it.

It has no name, score or word in it, and means nothing without its list.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from engine import chance
from engine.bingo.cards.codes import ALPHABET, BASE
from engine.bingo.cards.entries import Entry, checksum

_FORMAT = "1"
_WIDTH_BITS, _LIST_BITS, _SERIAL_BITS, _CHECK_BITS = 4, 32, 24, 20
_IN_TEXT = rf"(?i)(?:PARLOR\(|(?:PARLOR\s*)?\((?={_FORMAT}[{ALPHABET}]{{12}}))(?:(?!PARLOR\()[^()]){{0,200}}\)?"
_LONGEST_LABEL = 40
_ADDED_BY_MAIL = r"[\s>=\-\u00ad\u200b]"


class Result(NamedTuple):
    """The balls that were `met` on a card, and those of them that were `missed`, in the list with this checksum."""

    list_checksum: int
    met: frozenset[int]
    missed: frozenset[int]
    serial: int
    """Left to chance, so that two pupils who did alike are two results, and one that is handed in twice is one."""

    @classmethod
    def of(cls, entries: Iterable[Entry], met: Collection[int], missed: Collection[int]) -> "Result":
        """A new result."""
        return cls(
            checksum(entries), frozenset(met), frozenset(missed), chance.below(1 << _SERIAL_BITS, chance.fresh())
        )

    @classmethod
    def read(cls, code: str) -> "Result":
        """The result in a code, or `ValueError` if that is damaged."""
        inside = re.sub(_ADDED_BY_MAIL, "", code.partition("(")[2]).upper()
        if not re.fullmatch(rf"{_FORMAT}[{ALPHABET}]+\)", inside):
            raise ValueError("The result is damaged or cut short.")
        number = sum(ALPHABET.index(digit) * BASE**place for place, digit in enumerate(inside[1:-1]))
        number, check = divmod(number, 1 << _CHECK_BITS)
        if check != _check_of(number):
            raise ValueError("The result is damaged or cut short.")
        number, serial = divmod(number, 1 << _SERIAL_BITS)
        number, list_checksum = divmod(number, 1 << _LIST_BITS)
        number, width = divmod(number, 1 << _WIDTH_BITS)
        was_missed = {}
        while number:
            number, square = divmod(number, 2 << width)
            was_missed[square // 2] = square % 2
        return cls(list_checksum, frozenset(was_missed), frozenset(filter(was_missed.get, was_missed)), serial)

    @property
    def code(self) -> str:
        """The text to hand in."""
        width, number, digits = max(self.met).bit_length(), 0, ""
        for ball in sorted(self.met):
            number = number << width + 1 | ball * 2 + (ball in self.missed)
        for part, bits in ((width, _WIDTH_BITS), (self.list_checksum, _LIST_BITS), (self.serial, _SERIAL_BITS)):
            number = number << bits | part
        number = number << _CHECK_BITS | _check_of(number)
        while number:
            number, digit = divmod(number, BASE)
            digits += ALPHABET[digit]
        return f"PARLOR({_FORMAT}{digits})"


def codes_in(text: str) -> Iterator[tuple[str, int, str]]:
    """All that looks like a result in some text. Each comes with its line, and the words before it, such as a name."""
    text, end, line = text.translate(str.maketrans("（）", "()")), 0, 1
    for found in re.finditer(_IN_TEXT, text):
        before = text[end : found.start()]
        line += before.count("\n")
        yield found[0], line, _last_words(before)
        end, line = found.end(), line + found[0].count("\n")


def _last_words(text: str) -> str:
    """The end of the last line that has any."""
    words = text.rstrip(' \t\r\n>:,;-"').rpartition("\n")[2].split()
    while len(words) > 1 and len(" ".join(words)) > _LONGEST_LABEL:
        words = words[-_LONGEST_LABEL:][1:]
    return " ".join(words)


def _check_of(number: int) -> int:
    return crc32(f"{number:x}".encode()) % (1 << _CHECK_BITS)
