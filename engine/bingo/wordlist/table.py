"""A list as the editor shows it: rows, some struck out, and the columns that count."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from string import digits
from typing import NamedTuple

from engine.bingo.wordlist import cells, column_names, pasting
from engine.bingo.wordlist.cells import Row
from engine.bingo.wordlist.columns import answer_and_clue, are_ragged, columns_under, filled_columns
from engine.bingo.wordlist.declarations import EXPORT_HEADER, Declared, without_declarations
from engine.bingo.wordlist.decoding import as_lines
from engine.bingo.wordlist.separators import guess_separator
from engine.bingo.wordlist.switches import Columns, Note, Switches, some_of
from engine.bingo.wordlist.titles_and_bullets import asides_in, count_headings, titles_among_bullets, without_markers
from engine.errors import quoted
from engine.words import counted

_EMPTY = "The list is empty. Type or paste one answer a line."
_MOST_JOINED = 50


class Line(NamedTuple):
    """A row without its bullet, the key by which a switch names it, and whether it is left out."""

    row: Row
    key: str
    is_struck: bool


class ListTable(NamedTuple):
    """The rows of a list, and how they are to be read."""

    lines: Sequence[Line]
    header: Row | None
    """The last of the headings at the top, if there are any."""
    columns: Columns
    separator: str
    is_export: bool
    """Our own file holds each entry exactly, so nothing in it is tidied."""
    notes: Sequence[Note]

    @property
    def rows(self) -> list[Row]:
        """The rows that count."""
        return [line.row for line in self.lines if not line.is_struck]


def table_of(text: str, filename: str, switches: Switches) -> ListTable:
    """The table in some text, or `ValueError` if it is empty, too large or no text."""
    notes: list[Note] = []
    text, declared = as_lines(text, notes), Declared()
    if not switches.verbatim:
        text, declared = without_declarations(text)
    if is_export := text.startswith(EXPORT_HEADER):
        declared = Declared("comma")
    elif not switches.verbatim:
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    is_typed = not (is_export or filename.lower().endswith(".xlsx"))
    text = pasting.plain(text) if is_typed else text
    if is_typed and "\t" in text and not (switches.separator or declared.separator):
        text = cells.without_spare_tabs(text)
    bare, comments = (text, {}) if is_export or switches.header is False else pasting.without_comments(text)
    separator = cells.named(switches.separator or declared.separator or guess_separator(bare, filename.lower(), notes))
    rows = _rows(bare, separator, switches._replace(html=switches.html or declared.html), notes, is_typed=is_typed)
    remarks = [Row(line, [" ".join(remark.split())]) for line, remark in comments.items()]
    if not rows:
        raise ValueError(_EMPTY)
    headings = _headings(rows, switches, declared)
    header = next(iter(cells.rows_of(declared.header, separator, [])), headings[-1] if headings else None)
    asides = [] if is_export or switches.header is False else _asides(rows[len(headings) :], headings)
    left_out = {id(row) for row in (*headings, *asides, *remarks)}
    rows = sorted([*rows, *remarks], key=lambda row: row.line) if remarks else rows
    lines = _lines(rows, left_out, switches, tidy=not is_export)
    body = [line.row for line in lines if not line.is_struck]
    if not is_export:
        notes += _left_out(headings, [*remarks, *asides], switches) + _doubts(body, header, switches)
    columns = switches.columns or _columns(body, header, declared, notes, may_run_on=_may_run_on(bare, separator))
    if switches.swap and columns != "all":
        columns = (*columns[1:2], columns[0], *columns[2:])
    return ListTable(lines, header, columns, separator, is_export, notes)


def _rows(text: str, separator: str, switches: Switches, notes: list[Note], *, is_typed: bool) -> list[Row]:
    if separator == "list" and switches.header is not False:
        text = pasting.with_title_apart(text)
    if separator not in cells.SEPARATORS and separator not in text:
        notes.append(Note(f"No line has the separator {quoted(separator)}."))
    rows = cells.rows_of(text, separator, notes)
    if separator == "tab" and is_typed:
        rows = cells.without_padding(rows)
    if switches.html:
        rows = [row for line, row_cells in rows if (row := Row(line, [*map(pasting.without_html, row_cells)])).filled]
    elif pasting.has_html(text) and not text.startswith(EXPORT_HEADER):
        notes.append(Note("The list has HTML in it. If that isn't meant to show, choose Remove HTML.", ("html", True)))
    return cells.unwrapped(rows) if switches.wrapped else rows


def _headings(rows: Sequence[Row], switches: Switches, declared: Declared) -> Sequence[Row]:
    """The titles and the header at the top."""
    if switches.header is False:
        return []
    if column_names.is_bingo(Row(0, [row.first for row in rows[:5]])) and rows[4].line < rows[-1].line:
        return rows[:5] if rows[0].line == rows[4].line else []  # The top of a card, cut into a row for each cell.
    count = 0 if declared.header or declared.bookkeeping else count_headings(rows)
    return rows[: max(count, bool(switches.header))]


def _asides(body: Sequence[Row], headings: Sequence[Row]) -> list[Row]:
    """The headings of later parts, and those at the top where they come again: `Week 2` after `Week 1`."""
    tops = {row.key.rstrip(digits) for row in headings if " " in row.key and not row.key[0].isdigit()}
    again = [row for row in body if row.key.rstrip(digits) in tops] if tops else []
    again = again if 2 * len(again) <= len(body) else []
    return [*asides_in(body), *titles_among_bullets(body), *again] if body else []


def _lines(rows: Sequence[Row], left_out: set[int], switches: Switches, *, tidy: bool) -> list[Line]:
    keys = [row.key for row in rows]
    struck = [
        key in switches.struck or (id(row) in left_out and key not in switches.restored)
        for row, key in zip(rows, keys, strict=True)
    ]
    body = [row for row, is_struck in zip(rows, struck, strict=True) if not is_struck]
    tidied = iter(without_markers(body) if tidy else body)
    return [Line(row if out else next(tidied), key, out) for row, key, out in zip(rows, keys, struck, strict=True)]


def _left_out(headings: Sequence[Row], asides: Sequence[Row], switches: Switches) -> list[Note]:
    headings = [row for row in headings if row.key not in switches.restored]
    notes = [Note(f"Line {row.line}, {quoted(row.key)}, was left out as a heading.") for row in headings]
    if keys := list(dict.fromkeys(quoted(row.key) for row in asides if row.key not in switches.restored)):
        notes.append(Note(f"Left out as no part of the list: {some_of(keys)}."))
    return notes


def _doubts(body: Sequence[Row], header: Row | None, switches: Switches) -> list[Note]:
    """Notes on rows that were kept, and may not be entries."""
    notes = []
    is_open = switches.header is None and not header and not switches.struck
    if is_open and len(body) > 2 and column_names.may_be_header(body[0]) and not column_names.may_be_header(body[1]):
        sentence = f"If line {body[0].line}, {quoted(body[0].key)}, is a heading, strike it out."
        notes.append(Note(sentence, ("header", True)))
    lone = [row.line for above, row in pairwise(body) if len(row.cells) == 1 and above.filled > 1]
    if lone and 3 * sum(len(row.cells) > 1 for row in body) > len(body) > 3:
        sentence = f"No separator on line {some_of(lone)}. If a clue has a line break in it, choose Join broken lines."
        notes.append(Note(sentence, ("wrapped", True)))
    return notes


def _may_run_on(text: str, separator: str) -> bool:
    """Whether a clue may have the separator in it: a person types a space after a comma, and a program doesn't."""
    return separator in ("dash", "colon") or (separator == "comma" and ", " in "".join(cells.sample_of(text)))


def _columns(
    body: Sequence[Row], top: Row | None, declared: Declared, notes: list[Note], *, may_run_on: bool
) -> Columns:
    if top and column_names.is_bingo(top):
        return "all"
    is_named = declared.separator or (top and top.filled > 1)
    filled = filled_columns(body) if declared.bookkeeping else columns_under(top, body)
    filled = [place for place in filled if place not in declared.bookkeeping]
    if may_run_on and not is_named and are_ragged(body, filled):
        return tuple(filled[:_MOST_JOINED])
    columns = answer_and_clue(top, body, filled)
    if more := len(set(filled) - set(columns)):
        sentence = f"Only answers and clues are used: {counted(more, 'more column')} left out. Choose other columns"
        if not is_named and len(filled) > 2 and all(row.filled > 2 for row in body[:-1]):
            notes.append(Note(f"{sentence}, or Every cell is an answer.", ("columns", "all")))
        else:
            notes.append(Note(f"{sentence}."))
    return columns
