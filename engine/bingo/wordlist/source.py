"""A text that is ready to be cut: tidied, and with whatever it or its file's name says about it."""

import re
import unicodedata
from typing import NamedTuple

from engine.bingo.cards.entries import TOO_LARGE, is_too_large
from engine.bingo.wordlist import markup
from engine.bingo.wordlist.cells import Row, rows_of, without_padding
from engine.bingo.wordlist.declarations import EXPORT_HEADER, Declared, without_declarations

HOW_TO_PASTE = "Open it, select the answers and clues, copy them and paste them here."
SHEET = ".xlsx"
LOST = "\N{REPLACEMENT CHARACTER}"


class Source(NamedTuple):
    """The text, and what is known without guessing."""

    text: str
    declared: Declared
    is_export: bool
    """Our own file holds each entry exactly, so nothing in it is tidied."""
    is_a_sheet: bool
    is_a_table: bool

    def rows(self, separator: str, ending: str) -> list[Row]:
        """The rows of the text."""
        rows = rows_of(self.text, separator, ending)
        is_typed = not (self.is_a_sheet or self.declared.separator)
        return without_padding(rows) if separator == "tab" and is_typed else rows


def source_of(text: str, filename: str, *, verbatim: bool = False) -> Source:
    """The source in some text, or `ValueError` if it is too large or no text."""
    text, declared, filename = as_lines(text), Declared(), filename.lower()
    if not verbatim:
        text, declared = without_declarations(text)
    is_export, is_a_sheet = text.startswith(EXPORT_HEADER), filename.endswith(SHEET)
    is_a_table = filename.endswith((".csv", ".tsv"))
    if is_export:
        declared = Declared("comma")
    elif not verbatim:
        text = re.sub("[\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}]", " ", unicodedata.normalize("NFC", text))
    if not (is_export or is_a_sheet):
        text = markup.without_markdown(text if verbatim else markup.without_asides(text))
    if not (is_export or is_a_sheet or is_a_table or verbatim or declared.separator):
        text = markup.with_quotations_kept(text)
    if markup.has_cloze(text) and not (verbatim or declared.separator or filename.endswith(".csv")):
        declared = declared._replace(separator="tab")  # A sentence's commas part nothing.
    return Source(text, declared, is_export, is_a_sheet, is_a_table)


def as_lines(text: str) -> str:
    """The text with `\\n` at the end of each line, or `ValueError` if it is no text."""
    if is_too_large(text):
        raise ValueError(TOO_LARGE)
    text = re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text).replace("\ufeff", "").rstrip("\0\x1a")
    if odd := re.search("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff]", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise ValueError(f"Line {line} is not plain text, or it is cut short or in another encoding. {HOW_TO_PASTE}")
    return re.sub("[\x80-\x9f]", LOST, text)
