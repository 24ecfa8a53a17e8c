"""From text to rows of cells, once it is known what ends an entry and what parts its cells.

The `csv` module can't do this job: in typed text a stray quotation mark must stay a character
and not swallow the lines after it, and the comma of `1,000` must not split.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

LINE, NONE, LIST = "line", "none", "list"
DITTO = "〃"
"""Stands for the cell above, where a spreadsheet has merged the two."""
NUMBER = r"[-−+]?[$£€]?[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?"
OTHER_SCRIPT = "[\u0400-\u1cff\u2e80-\u2fff\u3040-\ud7ff]"
"""A letter from Cyrillic to Korean. Greek is left out, for its letters are in formulas and phonetics."""
QUOTED = r'[ ]{0,9}"((?:[^"]|""){0,2000}+)"[ ]{0,9}'
BRACKETS = r"\([^()\n\t;]{3,60}+\)"
TYPED_DASH = r"(?<=[^\W\d]{2})(?:[-–—] +(?![-–—])|[–—](?=\w)| +[-–—](?=[^\W\d]{2}))"
"""A dash that lacks a space on one side or both, as in `apple- red`."""
MOST_ROWS = 100_000
TOO_MANY_ROWS = "A game has at most 1,000 entries, taken from at most 100,000 rows. Split the list."

_COMMA = r"(?:,(?!0\d\d(?!\d))|(?<!\d),)"  # No cell starts with 0 and two more digits, so `1,000` is one.
_COLON = r"(?:(?<!\d):|:(?!\d)|：)"  # But not that of 10:30.
_DASH = r"[ \t][-–—][ \t]"
_PATTERNS = {
    "tab": "\t",
    "semicolon": ";",
    "comma": _COMMA,
    "colon": _COLON,
    "dash": _DASH,
    "gap": r"[ \t]{2,}+|\t",
    "dots": r"\.{3,}+|…++\.*+",
    "space": r"[^\S\n]",
    LIST: rf"[\t;、，،]|{_COMMA}",
    NONE: "\0",
}
"""The marks that have names. Any other text stands for itself."""
_GRAMMAR = r"(?: (?:\[[^]\n]{1,40}\]|/[^/\n]{1,40}/|[a-z]{1,4}\.))*+"  # As in `lake [leɪk] n. 湖`.
_LATIN_FIRST = rf"(?:(?!{OTHER_SCRIPT}).){{2,200}}?(?<=[a-zA-ZÀ-ž.!?)])(?={_GRAMMAR} ?[(（～]?{OTHER_SCRIPT})"
_LATIN_LAST = rf"(?:[-*•\d.)]{{1,5}} )?(?:{OTHER_SCRIPT}| (?={OTHER_SCRIPT})){{1,200}}+(?= ?[a-zA-Z]{{2}})"
_CUT_ONCE = {
    "space": rf"^( *+(?:\S.{{0,200}}?(?=  +\S)|{_LATIN_FIRST}|{_LATIN_LAST}|\S++))(.*)",
    "brackets": r"^(.{1,200}?)[(（](.*)[)）] *$",
    "mixed": rf"^(.{{1,200}}?)(?:\t|{_DASH}|{TYPED_DASH}|: | ?= ?| {{2}}(?! *[-–—=]))(.*)",
}
"""The separators that cut a line in two, however many of them it has."""
NAMES = frozenset({*_PATTERNS, *_CUT_ONCE})

_NAME_OF = {"\t": "tab", ",": "comma", ";": "semicolon", ":": "colon"}
_MOST_CELLS = 3 * MOST_ROWS


class Row(NamedTuple):
    """The cells of a line that isn't blank, and the line's number."""

    line: int
    cells: list[str]

    @property
    def first(self) -> str:
        """The first cell that isn't empty."""
        return next(filter(None, self.cells), "")

    @property
    def filled(self) -> int:
        """How many cells aren't empty."""
        return len(self.cells) - self.cells.count("")

    @property
    def key(self) -> str:
        """Names the row by what it holds, so that it stays struck out while other lines come and go."""
        return " ".join(", ".join(filter(None, self.cells)).split())

    def cell(self, place: int) -> str:
        """The cell in a column, which is empty past the end of the row."""
        return self.cells[place] if place < len(self.cells) else ""


def named(mark: str) -> str:
    """The name of a mark that was given as itself, if it has one."""
    return _NAME_OF.get(mark, mark)


def rows_of(text: str, separator: str, ending: str = LINE) -> list[Row]:
    """The rows that hold anything. A line's end always ends one, and so does `ending`."""
    if ending == LINE:
        return _rows(text, separator)
    if separator == NONE:  # In `Pets: cat, dog, owl` the title shares its cell with the first answer.
        text = re.sub(r"(?m)^([^,;\t\n:]{0,60}[^\W\d]{3} ?:) (?=[^:,\n]*+,[^:,\n]*+,[^:\n]*$)", r"\1, ", text)
    text = re.sub(r"(?<!\S)(\d{1,3}[.)])\t+", r"\1 ", text)  # A table may give each number a cell of its own.
    pieces = [Row(line, [cell]) for line, _, cell in _cells(text, ending, is_ending=True) if cell]
    if len(pieces) > MOST_ROWS:
        raise ValueError(TOO_MANY_ROWS)
    if separator == NONE:
        return pieces
    rows = _rows("\n".join(piece.first for piece in pieces), separator)
    return [Row(pieces[row.line - 1].line, row.cells) for row in rows]


def _rows(text: str, separator: str) -> list[Row]:
    if separator in _CUT_ONCE:
        text, separator = re.sub(f"(?m)(?!#+ ){_CUT_ONCE[separator]}", "\\1\0\\2", text), NONE
    elif separator == "dash":
        text = re.sub(rf"(?m)^(?!.*{_DASH})(.{{1,200}}?){TYPED_DASH}", r"\1 - ", text)
    rows: list[Row] = []
    for line, place, cell in _cells(text, separator):
        if not rows or rows[-1].line != line:
            if not cell:
                continue
            if len(rows) == MOST_ROWS:
                raise ValueError(TOO_MANY_ROWS)
            rows.append(Row(line, []))
        rows[-1].cells.extend([*[""] * (place - len(rows[-1].cells)), cell])
    return rows


def _cells(text: str, mark: str, *, is_ending: bool = False) -> Iterator[tuple[int, int, str]]:
    """The line, the place in the line and the text of each cell."""
    end = len(text.rstrip(" \t\n,;"))  # A spreadsheet may write thousands of empty rows after the last line.
    text = text[:end] + text[end:].partition("\n")[0]
    between = _PATTERNS.get(mark) or re.escape(mark)
    if is_ending and re.search(r"[\t;]|, ", text):  # Then a comma with no space is inside a number.
        between = between.replace(_COMMA, r"(?:,(?!\d{3}(?!\d))|(?<!\d),)")
    keeps_numbers = mark in ("comma", LIST) and not _has_number_pairs(text)
    number = rf"(?<![^\n]) ?{NUMBER} ?(?![^\n])|" if keeps_numbers else ""
    piece = rf"(?>{BRACKETS}|[^\n])" if "(" in text and mark not in ("tab", NONE) else r"[^\n]"
    cell = re.compile(rf"(?:{QUOTED}|({number}{piece}*?))(\n++|(?:{between})++|\Z)")
    marks_in = re.compile(between).findall
    line = start = 1
    place = 0
    for count, match in enumerate(cell.finditer(text)):
        if count > _MOST_CELLS:
            raise ValueError(TOO_MANY_ROWS)
        in_quotes, bare, after = match.groups()
        found = bare.strip() if in_quotes is None else " ".join(in_quotes.replace('""', '"').split())
        yield start, place, "" if bare and len(found) > 1 and not found.strip(",;") else found
        if not after:
            return
        line += match[0].count("\n")
        start, place = (line, 0) if "\n" in after else (start, place + len(marks_in(after)))


def _has_number_pairs(text: str) -> bool:
    """Whether lines such as `3,9` show that `12,144` is an answer and its clue, and not a number."""
    return any(not re.fullmatch(NUMBER, pair[0]) for pair in re.finditer(r"(?m)^\d++,\d++$", text))


def without_padding(rows: list[Row]) -> list[Row]:
    """If rows hold as many cells but differ in their tabs, the tabs only line the columns up."""
    tabbed = [row for row in rows if row.filled > 1]
    if len({row.filled for row in tabbed}) == 1 and len({len(row.cells) for row in tabbed}) > 1:
        return [Row(row.line, [row.cells[0], *filter(None, row.cells[1:])]) for row in rows]
    return rows


def as_line(cells: Sequence[str]) -> str:
    """Cells as a spreadsheet copies them, which reads back as those cells."""
    tidy = (" ".join(cell.split()) for cell in cells)
    return "\t".join('"' + cell.replace('"', '""') + '"' if cell.startswith('"') else cell for cell in tidy)


def share(votes: Sequence[object]) -> float:
    """How many are true, from 0 to 1."""
    return sum(map(bool, votes)) / len(votes) if votes else 0


def first_quote_over_lines(text: str) -> int:
    """The line on which quotation marks first open that close at the end of a later one, or 0."""
    found = next((cell for cell in re.finditer(f"(?m)^{QUOTED}$", text) if "\n" in cell[1]), None)
    return text.count("\n", 0, found.start()) + 1 if found else 0
