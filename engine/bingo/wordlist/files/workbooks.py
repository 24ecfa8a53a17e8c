"""From an .xlsx workbook to text, with a tab between cells, as a spreadsheet copies them.

openpyxl's own sheets make an object for each place in a merged or linked range, however vast, and its read-only ones
don't know what is hidden or merged. So its parser is used directly.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from engine.bingo.wordlist.cells import DITTO, as_line
from engine.bingo.wordlist.columns import FEWEST_FOR_A_GAME
from engine.bingo.wordlist.files.cell_text import BUILT_IN, text_of
from engine.bingo.wordlist.files.kinds import LARGEST_FILE
from engine.bingo.wordlist.files.packages import Refusal, too_large, unpacked
from engine.bingo.wordlist.switches import Version
from engine.errors import quoted
from engine.words import counted, listed

_KIND = "workbook"
_MOST_ELEMENTS = 600_000
_MOST_PLACES = LARGEST_FILE // 10
"""The most cells in a sheet's text, with the empty and the merged ones."""
_KEPT_IN_PLACE = 50
"""Empty columns further right than this are closed up, and so are more empty rows than this."""
_LAST_COLUMN = 16_384
_YES = ("1", "true")


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """Takes no row wider than a sheet, and tells a formula that has no stored value from an empty cell."""

    def __init__(self, source: Any, strings: Sequence[Any]) -> None:
        super().__init__(source, strings, data_only=True, rich_text=True)
        self.results: dict[tuple[int, int], object] = {}

    def parse_row(self, row: Any) -> Any:
        if len(row) > _LAST_COLUMN:
            raise IndexError
        return super().parse_row(row)

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None:
            is_blank_text = cell["value"] is None and element.get("t") == "str"
            self.results[cell["row"], cell["column"]] = "" if is_blank_text else cell["value"]
        return cell

    def unworked(self) -> list[tuple[int, int]]:
        """The formulas with no stored value. Some programs store 0 for every one."""
        are_zeros = len(self.results) > 1 and all(result == 0 for result in self.results.values())
        return [place for place, result in self.results.items() if result is None or are_zeros]


class _Sheet(NamedTuple):
    rows: dict[int, dict[int, str]]
    """The text of each cell that shows any, by row and column, both counted from 1."""
    hidden_rows: set[int]
    hidden_columns: set[int]
    unworked: list[str]
    """Where there are formulas with no stored value."""


def read_sheet(data: bytes, name: str | None) -> tuple[tuple[Version, ...], str, tuple[str, ...]]:
    """The sheet with that name, or else the likeliest: its texts, its name, and all the names."""
    with unpacked(data, _KIND, "an .xlsx", _MOST_ELEMENTS) as file:
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False, rich_text=True)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        parts = {
            sheet.name: link.target
            for sheet, link in reader.parser.find_sheets()
            if sheet.state == "visible" and link.Type.endswith("/worksheet")
        }
        if name is not None and name not in parts:
            raise Refusal(f"The sheet must be {listed(map(quoted, parts), 'or')}, not {quoted(name)}.")
        in_front = [each.name for each in reader.parser.sheets][reader.wb._active_sheet_index :][:1]
        names = sorted(parts, key=lambda each: each not in in_front) if name is None else [name]
        found, sheet = _likeliest((each, _read(reader, parts[each])) for each in names)
    if sheet.unworked:
        raise ValueError(
            f"The formula in {sheet.unworked[0]} has no stored value, because the program that wrote the file didn't "
            "work it out. Open the workbook in a spreadsheet, save it, and choose it again."
        )
    notes = [f"The workbook has {len(parts)} sheets, and {quoted(found)} was read."] * (name is None and len(parts) > 1)
    return _versions(sheet, notes), found, tuple(parts)


def _likeliest(sheets: Iterable[tuple[str, _Sheet]]) -> tuple[str, _Sheet]:
    """The first with rows enough for a game, or else the fullest. A cover sheet has only a few."""
    fullest, most = ("", _Sheet({}, set(), set(), [])), -1
    for name, sheet in sheets:
        if len(sheet.rows) >= FEWEST_FOR_A_GAME:
            return name, sheet
        if (cells := sum(map(len, sheet.rows.values())) + len(sheet.unworked)) > most:
            fullest, most = (name, sheet), cells
    return fullest


def _read(reader: Any, part: str) -> _Sheet:
    book, rows, size = reader.wb, dict[int, dict[int, str]](), 0
    formats = [_number_format(book, style.numFmtId) for style in book._cell_styles]
    parser = _Parser(reader.archive.open(part), reader.shared_strings)
    for cell in (cell for _, cells in parser.parse() for cell in cells):
        if cell["value"] is not None:
            text = text_of(cell["value"], formats[cell["style_id"] or 0], book.epoch).strip()
            if (size := size + len(text)) > LARGEST_FILE:  # One long text can be used by any number of cells.
                raise too_large(_KIND)
            if text:
                rows.setdefault(cell["row"], {})[cell["column"]] = text
    hidden_columns = _hidden_columns(parser)
    shown = [f"{get_column_letter(column)}{row}" for row, column in parser.unworked() if column not in hidden_columns]
    _mark_merges(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
    hidden_rows = {int(row) for row, about in parser.row_dimensions.items() if about.get("hidden") in _YES}
    filled = {column for cells in rows.values() for column in cells}
    return _Sheet(rows, hidden_rows & rows.keys(), hidden_columns & filled, shown)


def _number_format(book: Any, number: int) -> str:
    own = number - BUILTIN_FORMATS_MAX_SIZE
    return str(book._number_formats[own] if 0 <= own < len(book._number_formats) else BUILT_IN.get(number, "General"))


def _hidden_columns(parser: _Parser) -> set[int]:
    hidden, reached = set[int](), 0
    spans = [(int(it["min"]), int(it["max"])) for it in parser.column_dimensions.values() if it.get("hidden") in _YES]
    for first, last in sorted(spans):
        hidden.update(range(max(first, reached), reached := max(reached, min(last, _LAST_COLUMN) + 1)))
    return hidden


def _mark_merges(rows: dict[int, dict[int, str]], merges: Sequence[Any]) -> None:
    """Under a cell that is merged downwards, each row that holds anything gets a ditto mark."""
    following, marked = dict(pairwise(sorted(rows))), 0
    for merge in merges:
        row, column = merge.min_row, merge.min_col
        if column in rows.get(row, ()):
            while (row := following.get(row, 0)) and row <= merge.max_row and column not in rows[row]:
                rows[row][column] = DITTO
                marked += 1
        if marked > _MOST_PLACES:
            raise too_large(_KIND)


def _versions(sheet: _Sheet, notes: list[str]) -> tuple[Version, ...]:
    """The sheet as it shows; and with its hidden rows, for a filter may have been left on."""
    if sheet.hidden_columns:
        notes.append(f"{counted(len(sheet.hidden_columns), 'hidden column was', 'hidden columns were')} left out.")
    whole = Version("\n".join(_lines(sheet, set())), 0.1, "With the hidden rows", tuple(notes))
    if not sheet.hidden_rows or len(sheet.hidden_rows) == len(sheet.rows):
        return (whole._replace(cost=0),)
    notes.append(f"{counted(len(sheet.hidden_rows), 'hidden row was', 'hidden rows were')} left out.")
    return Version("\n".join(_lines(sheet, sheet.hidden_rows)), notes=tuple(notes)), whole


def _lines(sheet: _Sheet, left_out: set[int]) -> Iterator[str]:
    columns = {column for cells in sheet.rows.values() for column in cells} - sheet.hidden_columns
    far_right = sorted(column for column in columns if column > _KEPT_IN_PLACE)
    places = {column: column - 1 for column in columns} | {it: n for n, it in enumerate(far_right, _KEPT_IN_PLACE)}
    size = 0
    for above, row in pairwise([0, *sorted(sheet.rows)]):
        yield from [""] * min(row - above - 1, _KEPT_IN_PLACE)
        if row not in left_out:
            texts = {places[column]: text for column, text in sheet.rows[row].items() if column in places}
            if (size := size + (width := max(texts, default=0) + 1)) > _MOST_PLACES:
                raise too_large(_KIND)
            yield as_line([texts.get(place, "") for place in range(width)])
