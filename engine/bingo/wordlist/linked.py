"""The list that a link's `words=` holds, or that a program gives as text.

Cards were printed from such lists, so their answers must never change. They are read with the first release's
guesses only: a better guess belongs in `table`, and not in anything that is called from here.
"""

from engine.bingo.cards.entries import Entry
from engine.bingo.wordlist.cells import rows_of, sample_of
from engine.bingo.wordlist.columns import columns_under
from engine.bingo.wordlist.declarations import EXPORT_HEADER, without_excel_line
from engine.bingo.wordlist.decoding import as_lines
from engine.bingo.wordlist.headings import asides_in, count_headings, without_markers
from engine.bingo.wordlist.heads import is_common_header
from engine.bingo.wordlist.pasting import plain, with_title_apart
from engine.bingo.wordlist.reading import entries_in, part_of
from engine.bingo.wordlist.separators import common_separator
from engine.bingo.wordlist.table import EMPTY, Line, ListTable


def read_linked_list(text: str) -> tuple[Entry, ...]:
    """The entries in the text, or `ValueError` naming the cause."""
    text, separator = without_excel_line(as_lines(text, []))
    is_export = text.startswith(EXPORT_HEADER)
    text = text if is_export else plain(text)
    separator = separator or common_separator(sample_of(text))
    if not (rows := rows_of(with_title_apart(text) if separator == "list" else text, separator, [])):
        raise ValueError(EMPTY)
    count = count_headings(rows, is_common_header)
    header, rows = rows[count - 1] if count else None, rows[count:]
    if rows and not is_export:
        asides = set(map(id, asides_in(rows)))
        rows = without_markers([row for row in rows if id(row) not in asides])
    columns = columns_under(header, rows) or [0]
    has_whole_clues = separator in ("comma", "dash") and not header and len(columns) > 2
    if not has_whole_clues or all(row.cell(columns[2]) for row in rows):
        columns = columns[:2]
    lines = [Line(row, "", is_struck=False) for row in rows]
    return part_of(entries_in(ListTable(lines, header, tuple(columns), separator, is_export, []), []))
