"""From an .xlsx workbook to text, with a tab between cells, as a spreadsheet copies them."""

import re
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from engine.bingo.wordlist.decoding import HOW_TO_PASTE
from engine.bingo.wordlist.switches import Note
from engine.errors import quoted
from engine.words import listed

MOST_UNPACKED = 10 * 1024 * 1024

_ZIP = b"PK\x03\x04"
_LEAST_ROW_COST = 8  # An empty row takes time too. This leaves room for all that Excel can hold.
_UNSHOWN_FORMATS = r"[$£€¥](?!-)|\?/|#,##|\.0%"


class _TooLarge(ValueError):
    def __init__(self) -> None:
        super().__init__(f"This workbook unpacks to more than the limit of 10 MB. {HOW_TO_PASTE}")


class Sheet(NamedTuple):
    """One sheet as text, its name, and the names of all that the workbook shows."""

    text: str
    name: str
    names: tuple[str, ...]


def is_workbook(data: bytes) -> bool:
    """Whether a file is packed as a workbook is, whatever its name."""
    return data.startswith(_ZIP)


def read_sheet(data: bytes, name: str | None, notes: list[Note]) -> Sheet:
    """The sheet with that name, or else the first that holds anything."""
    from xlsx2csv import Xlsx2csv  # The rest of the engine works without it.

    if len(data) > MOST_UNPACKED:
        raise _TooLarge
    try:
        with Xlsx2csv(_unpacked(data), delimiter="\t", no_line_breaks=True) as book:
            shown = {sheet["name"]: sheet["index"] for sheet in book.workbook.sheets if _is_shown(sheet)}
            texts = ((each, _text_of(book, index)) for each, index in shown.items() if name in (None, each))
            found, text = next(((each, text) for each, text in texts if text.strip()), (name or "", ""))
            has_unshown_formats = _has_unshown_formats(book.styles)
    except _TooLarge:
        raise
    except Exception:  # The library lets through whatever its parsers raise.
        raise ValueError(f"This file is not an .xlsx workbook, or it is damaged. {HOW_TO_PASTE}") from None
    if name is not None and name not in shown:
        raise ValueError(f"The sheet must be {listed(map(quoted, shown), 'or')}, not {quoted(name)}.")
    if name is None and text and len(shown) > 1:
        notes.append(Note(f"The workbook has {len(shown)} sheets, and {quoted(found)} was read. Choose another sheet."))
    if has_unshown_formats:
        notes.append(Note("Money, fractions and thousands may show as plain numbers. Paste the cells to keep them."))
    return Sheet(text, found, tuple(shown))


def _unpacked(data: bytes) -> BytesIO:
    """The workbook without pictures or compression. No part is unpacked past the size that it states."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile  # The browser has it only with xlsx2csv.

    with ZipFile(BytesIO(data)) as packed, ZipFile(copy := BytesIO(), "w") as unpacked:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.endswith((".xml", ".rels")) and part.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        }
        if sum(part.file_size for part in parts.values()) > MOST_UNPACKED:
            raise _TooLarge
        for name, part in parts.items():
            with packed.open(part) as file:
                unpacked.writestr(name, file.read(part.file_size))
    return copy


class _Rows(StringIO):
    """Takes the rows up to the limit: one long text can be used by any number of cells."""

    _cost = 0

    def write(self, row: str) -> int:
        self._cost += max(len(row), _LEAST_ROW_COST)
        if self._cost > MOST_UNPACKED:
            raise _TooLarge
        return super().write(row)


def _text_of(book: Any, index: int) -> str:
    book.convert(rows := _Rows(), index)
    return re.sub(r'(?m)^""$', "", rows.getvalue()).rstrip("\t\n")  # `csv` writes a lone empty cell as "".


def _is_shown(sheet: dict[str, Any]) -> bool:
    return sheet["state"] in (None, "visible")


def _has_unshown_formats(styles: Any) -> bool:
    """Whether a cell's style has a format that the library gives as a plain number."""
    from xlsx2csv import STANDARD_FORMATS

    formats = STANDARD_FORMATS | styles.numFmts
    return any(re.search(_UNSHOWN_FORMATS, formats.get(number, "")) for number in styles.cellXfs)
