"""A list as the import step shows it: rows, some struck out, and the columns that count."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.bingo.wordlist import cells, markup
from engine.bingo.wordlist.cells import LINE, NONE, Row
from engine.bingo.wordlist.columns import filled_columns
from engine.bingo.wordlist.folding import ONE, folded
from engine.bingo.wordlist.headings import LIKELY, Headings
from engine.bingo.wordlist.numbering import USUAL, without_markers
from engine.bingo.wordlist.source import LOST, Source
from engine.bingo.wordlist.switches import Columns, Switches, some_of
from engine.errors import quoted
from engine.words import counted

EMPTY = "The list is empty. Type or paste one answer a line."


class Line(NamedTuple):
    """A row without its bullet, the key by which a switch names it, and whether it is left out."""

    row: Row
    key: str
    is_struck: bool


class ListTable(NamedTuple):
    """The rows of a list, and the `switches` that made them."""

    lines: Sequence[Line]
    header: Row | None
    """The last of the headings at the top, if there are any."""
    columns: Columns
    switches: Switches
    is_export: bool
    notes: Sequence[str]

    @property
    def rows(self) -> list[Row]:
        """The rows that count."""
        return [line.row for line in self.lines if not line.is_struck]


def table_of(source: Source, switches: Switches) -> ListTable:
    """The table that these switches make. One that is `None` is taken at its plainest: nothing is guessed here."""
    separator = switches.separator or NONE
    cut = plain_rows(
        source.rows(separator, switches.ending or LINE),
        html=bool(switches.html),
        cloze=not (source.is_export or switches.verbatim),
    )
    if not (rows := folded(cut, switches.lines or ONE)):
        raise ValueError(EMPTY)
    top, asides = left_out(source, Headings(rows), switches)
    lines = _lines(rows, {*top, *asides}, switches, tidy=not source.is_export)
    header = header_of(source, separator, rows, top)
    columns = switches.columns or (0, 1)
    if switches.swap and columns != "all":
        columns = (*columns[1:2], columns[0], *columns[2:])
    table = ListTable(lines, header, columns, switches, source.is_export, ())
    return table if source.is_export else table._replace(notes=_notes(source, table, top, asides))


def plain_rows(rows: list[Row], *, html: bool, cloze: bool) -> list[Row]:
    """The rows without their tags, and with a row for each gap of a cloze note."""
    if html:
        rows = [row for line, cells in rows if (row := Row(line, [*map(markup.without_html, cells)])).filled]
    return [each for row in rows for each in markup.cloze_rows(row)] if cloze else rows


def left_out(source: Source, headings: Headings, switches: Switches) -> tuple[list[int], list[int]]:
    """The places of the headings at the top, and of the other rows that are no entries."""
    if switches.header is False:
        return [], []
    if source.is_export:
        return [0], []
    has_no_header = source.declared.header or source.declared.bookkeeping
    top = [] if has_no_header else headings.at_the_top(switches.headings or LIKELY)
    top = top or [0] * bool(switches.header)
    return top, [place for place in headings.further_down(switches.asides or LIKELY) if place >= len(top)]


def header_of(source: Source, separator: str, rows: Sequence[Row], top: Sequence[int]) -> Row | None:
    """The row that names the columns: the one that the file declares, or else the last of the headings at the top."""
    declared = cells.rows_of(source.declared.header, separator)
    return declared[0] if declared else rows[top[-1]] if top and rows else None


def _lines(rows: Sequence[Row], left_out: set[int], switches: Switches, *, tidy: bool) -> list[Line]:
    keys, times = [], Counter[str]()
    for row in rows:
        times[key := row.key] += 1
        keys.append(key if times[key] == 1 else f"{key} ({times[key]})")
    struck = [
        key in switches.struck or (place in left_out and key not in switches.restored) for place, key in enumerate(keys)
    ]
    body = [row for row, is_struck in zip(rows, struck, strict=True) if not is_struck]
    tidied = iter(
        without_markers(body, bullets=switches.bullets or USUAL, markdown=not switches.verbatim) if tidy else body
    )
    return [Line(row if out else next(tidied), key, out) for row, key, out in zip(rows, keys, struck, strict=True)]


def _notes(source: Source, table: ListTable, top: Sequence[int], asides: Sequence[int]) -> list[str]:
    headings, others = (
        [table.lines[place] for place in places if table.lines[place].is_struck] for places in (top, asides)
    )
    notes = [f"Line {row.line}, {quoted(row.key)}, was left out as a heading." for row, _, _ in headings[-1:]]
    if keys := list(dict.fromkeys(quoted(row.key) for row, _, _ in (*headings[:-1], *others))):
        notes.append(f"Left out as no part of the list: {some_of(keys)}.")
    if table.columns != "all" and (
        more := {*filled_columns(table.rows)} - {*table.columns, *source.declared.bookkeeping}
    ):
        notes.append(f"Only answers and clues are used: {counted(len(more), 'more column')} left out.")
    if (separator := table.switches.separator) and separator not in cells.NAMES and separator not in source.text:
        notes.append(f"No line has the separator {quoted(separator)}.")
    if separator == NONE and (line := cells.first_quote_over_lines(source.text)):
        notes.append(f"The quotation marks that open on line {line} make one answer of several lines.")
    if LOST in source.text:
        notes.append(f"Some letters show as {LOST}: they are lost, or the file has another encoding.")
    return notes
