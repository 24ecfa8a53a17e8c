"""Lists written out again, in ways that read back as the same entries."""

from collections.abc import Sequence
from contextlib import suppress

from engine.bingo.cards.entries import Entry
from engine.bingo.spreadsheets import as_cell
from engine.bingo.wordlist.declarations import EXPORT_HEADER
from engine.bingo.wordlist.reading import read_word_list


def as_csv(entries: Sequence[Entry]) -> str:
    """A file for a spreadsheet. Its mark tells Excel that it is UTF-8, and no cell runs as a formula."""
    rows = (f"{as_cell(answer)},{as_cell(clue or '')}" for answer, clue in entries)
    return "\ufeff" + "".join(f"{row}\r\n" for row in (EXPORT_HEADER, *rows))


def as_text(entries: Sequence[Entry]) -> str:
    """The plainest text for editing that reads back as these entries."""
    for separator in (" - ", "; ", "\t"):
        text = "\n".join(separator.join(filter(None, entry)) for entry in entries)
        with suppress(ValueError):
            if read_word_list(text).entries == tuple(entries):
                return text
    return as_csv(entries).removeprefix("\ufeff").replace("\r", "")
