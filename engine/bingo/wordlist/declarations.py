"""What a file says of itself in its first lines. That is obeyed, and nothing is guessed in its place."""

import re
from typing import NamedTuple

from engine.bingo.wordlist.cells import named

EXPORT_HEADER = '"Answer","Clue"'

_ANKI_LINE = r'(?i)\n*"?#(separator|html|tags|columns|notetype|deck|if matches|match scope|[a-z ]{1,20} column):(.*)'
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_ANKI_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")


class Declared(NamedTuple):
    """What the first lines said."""

    separator: str | None = None
    html: bool = False
    header: str = ""
    """A line that names the columns."""
    bookkeeping: frozenset[int] = frozenset()
    """The columns that hold neither answers nor clues."""


def _without_excel_line(text: str) -> tuple[str, str | None]:
    """Excel lets a first line such as `sep=;` name the separator. Lines keep their numbers."""
    if match := re.match(r'"?sep=([,;\t])"?(?=\n)', text):
        return text[match.end() :], named(match[1])
    return text, None


def without_declarations(text: str) -> tuple[str, Declared]:
    """The text without Excel's line or Anki's, such as `#separator:tab` and `#deck column:2`, and what they said."""
    text, separator = _without_excel_line(text)
    said: dict[str, str] = {}
    end = 0
    while line := re.compile(_ANKI_LINE).match(text, end):
        said[line[1].lower()], end = line[2], line.end()
    words = {key: value.strip(' \t,;"').lower() for key, value in said.items()}  # A spreadsheet may have padded them.
    if "separator" in said:
        separator = named(_ANKI_SEPARATORS.get(words["separator"]) or words["separator"] or said["separator"][:1])
    numbers = [words[key] for key in _ANKI_BOOKKEEPING if re.fullmatch("[0-9]{1,4}", words.get(key, ""))]
    bookkeeping = frozenset(int(number) - 1 for number in numbers)
    declared = Declared(separator or None, words.get("html") == "true", said.get("columns", ""), bookkeeping)
    return "\n" * text.count("\n", 0, end) + text[end:], declared
