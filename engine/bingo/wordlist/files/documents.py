"""From a Word document to text, through mammoth: its tables with a tab between cells, or else its lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from mammoth import documents, docx

from engine.bingo.wordlist.cells import DITTO, as_line
from engine.bingo.wordlist.files.packages import unpacked
from engine.bingo.wordlist.markup import off_the_line
from engine.bingo.wordlist.switches import Version

_MOST_ELEMENTS = 150_000
_WIDEST = 63  # Word's own limit.
_FEWEST_LINES = 8
"""Fewer lines than this around a table are its title and instructions."""


def read_document(data: bytes) -> tuple[Version, ...]:
    """The document's texts. A table that is smaller than the list around it, as for a name and date, comes second."""
    with unpacked(data, "document", "a .docx", _MOST_ELEMENTS) as file:
        parts = docx.read(file).value.children
        tables = [list(_rows(part)) for part in parts if isinstance(part, documents.Table)]
        lines = "\n".join(_line(part) for part in parts if isinstance(part, documents.Paragraph)).strip("\n")
    if not (rows := _rows_of_the_list([table for table in tables if any(map(any, table))])):
        return (Version(lines),)
    in_tables = Version("\n".join(map(as_line, rows)), name="The table")
    if (count := len(re.findall(r"(?m)^.*\S", lines))) < max(min(_FEWEST_LINES, 2 * len(rows)), 2):
        return (in_tables,)
    around = Version(lines, name="The lines outside the table")
    first, second = (around, in_tables) if len(rows) < 3 <= count else (in_tables, around)
    return first, second._replace(cost=0.1)


def _rows_of_the_list(tables: Sequence[list[list[str]]]) -> list[list[str]]:
    """A list may go on through several tables, which then have the same width."""
    widths = [max(map(len, table)) for table in tables]
    rows_by_width = Counter[int]()
    for width, table in zip(widths, tables, strict=True):
        rows_by_width[width] += len(table)
    usual = max(rows_by_width, key=rows_by_width.__getitem__, default=0)
    return [row for width, table in zip(widths, tables, strict=True) if width == usual for row in table]


def _rows(table: Any) -> Iterator[list[str]]:
    merged_until: dict[int, int] = {}
    for number, row in enumerate(table.children):
        cells: list[str] = []
        for cell in (*getattr(row, "children", ()), None):
            while merged_until.get(len(cells), 0) > number:
                cells.append(DITTO)
            if isinstance(cell, documents.TableCell) and len(cells) < _WIDEST:
                merged_until[len(cells)] = number + cell.rowspan
                cells += [_text(cell).strip(), *[""] * min(cell.colspan - 1, _WIDEST)]
        yield cells


def _line(paragraph: Any) -> str:
    """Word keeps a heading's rank and a list's bullet apart from the text. They are put back as Markdown has them."""
    text = _text(paragraph).strip("\n")
    heading = re.fullmatch(r"(?i)title|heading (\d)", paragraph.style_name or "")
    lead = "#" * (int(heading[1] or 0) + 1) + " " if heading else "• " if paragraph.numbering else ""
    return lead + text if text.strip() else ""


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Tab | documents.Break):
        return "\t" if isinstance(element, documents.Tab) else "\n"
    text = "".join(map(_text, getattr(element, "children", ())))
    if isinstance(element, documents.Run) and element.vertical_alignment in ("superscript", "subscript"):
        return off_the_line(text, is_raised=element.vertical_alignment == "superscript")
    return text + "\n" * isinstance(element, documents.Paragraph)
