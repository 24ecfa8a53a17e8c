"""From text to rows of cells.

The `csv` module can't do this job: in typed text a stray quotation mark must stay a character
and not swallow the lines after it, and the comma of `1,000` must not split.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from engine.bingo.wordlist.switches import Note

_COMMA = r"(?:,(?!0\d\d(?!\d))|(?<!\d),)"  # No cell starts with 0 and two more digits, so `1,000` is one.
SEPARATORS = {
    "tab": "\t",
    "semicolon": ";",
    "dash": " [-–—] ",
    "comma": _COMMA,
    "colon": r"(?:(?<!\d):|:(?!\d)|：)",  # But not that of 10:30.
    "space": "\t",
    "none": "\n",
    "list": rf"[\t;、，،]|{_COMMA}",
}
"""The separators that have names. Any other text stands for itself. With "list", it stands between answers."""

NUMBER = r"[-−+]?[$£€]?[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?"
_TERM = r"[-−(√]*+(?:sqrt\()?(?:\d++(?:[.,]\d++)?[a-z]?|[a-z])[)²³%]*+"
SUM = rf"{_TERM}(?: ?[-−–+×x*·÷/^] ?{_TERM})++"
"""A calculation with no words in it: `3 × 4`, `(2 + 1) x 4`."""
OTHER_SCRIPT = "[\u0400-\u1cff\u2e80-\ud7ff]"
"""A letter from Cyrillic to Korean. Greek is left out, for its letters are in formulas and phonetics."""
MOST_ROWS = 100_000
TOO_MANY_ROWS = "A game has at most 1,000 entries, taken from at most 100,000 rows. Split the list."

_NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", ":": "colon"}
_QUOTED = r'[ ]{0,9}"((?:[^"]|""){0,2000}+)"[ ]{0,9}'
_BRACKETS = r"\([^()\n\t;]{3,60}+\)"
_LIKELIEST_SPACE = rf"(?m)^( *+(?:\S.{{0,200}}?(?=  +\S)|[\w '-]{{0,200}}?[a-zA-Z](?= {OTHER_SCRIPT})|\S++))[^\S\n]+"
_SAMPLE = 200
_SAMPLED_LENGTH = 2000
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
        return ", ".join(filter(None, self.cells))

    def cell(self, place: int) -> str:
        """The cell in a column, which is empty past the end of the row."""
        return self.cells[place] if place < len(self.cells) else ""


def named(separator: str) -> str:
    """The name of a separator that was given as itself, if it has one."""
    return _NAMES.get(separator, separator)


def rows_of(text: str, separator: str, notes: list[Note]) -> list[Row]:
    """The rows that hold anything. With "list", each cell is a row."""
    if separator == "space":  # A line is cut once: at a wide gap, where the script changes, or at the first space.
        text = re.sub(_LIKELIEST_SPACE, "\\1\t", text)
    rows: list[Row] = []
    end = len(text.rstrip(" \t\n,;"))  # A spreadsheet may write thousands of empty rows after the last line.
    for line, place, cell in _cells(text[:end] + text[end:].partition("\n")[0], separator, notes):
        if separator == "list":
            place = 0
        if place == 0 or not rows or rows[-1].line != line:
            if not cell:
                continue
            if len(rows) == MOST_ROWS:
                raise ValueError(TOO_MANY_ROWS)
            rows.append(Row(line, []))
        rows[-1].cells.extend([*[""] * (place - len(rows[-1].cells)), cell])
    return rows


def _cells(text: str, separator: str, notes: list[Note]) -> Iterator[tuple[int, int, str]]:
    """The line, the place in the line and the text of each cell."""
    between = SEPARATORS.get(separator) or re.escape(separator)
    if separator == "list" and re.search(r"[\t;]|, ", text):  # Then a comma with no space is inside a number.
        between = between.replace(_COMMA, r"(?:,(?!\d{3}(?!\d))|(?<!\d),)")
    keeps_numbers = separator in ("comma", "list") and not _has_number_pairs(text)
    number = rf"(?<![^\n]) ?{NUMBER} ?(?![^\n])|" if keeps_numbers else ""
    piece = rf"(?>{_BRACKETS}|[^\n])" if separator == "list" and "(" in text else r"[^\n]"
    cell = re.compile(rf"(?:{_QUOTED}|({number}{piece}*?))(\n++|(?:{between})++|\Z)")
    separators_in = re.compile(between).findall
    line = start = 1
    place = 0
    for count, match in enumerate(cell.finditer(text)):
        if count > _MOST_CELLS:
            raise ValueError(TOO_MANY_ROWS)
        in_quotes, bare, ending = match.groups()
        found = bare if in_quotes is None else in_quotes.replace('""', '"')
        if separator == "none" and "\n" in found:
            notes.append(Note(f"The quotation marks that open on line {line} make one answer of several lines."))
        found = " ".join(found.split())
        yield start, place, "" if bare and len(found) > 1 and not found.strip(",;") else found
        if not ending:
            return
        line += match[0].count("\n")
        start, place = (line, 0) if "\n" in ending else (start, place + len(separators_in(ending)))


def sample_of(text: str) -> list[str]:
    """The first lines that hold anything, with quoted cells and brackets blotted out: their commas don't count."""
    lines = (match[0] for match in re.finditer("[^\n]+", text))
    head = "\n".join(islice((line[:_SAMPLED_LENGTH] for line in lines if line.strip(" \t,;")), _SAMPLE))
    return re.sub(rf"(?<![^\n\t,;]){_QUOTED}(?![^\n\t,;])", "Q", re.sub(_BRACKETS, "()", head)).split("\n")


def _has_number_pairs(text: str) -> bool:
    """Whether lines such as `3,9` show that `12,144` is an answer and its clue, and not a number."""
    return any(re.fullmatch(r"\d+,\d+", line) and not re.fullmatch(NUMBER, line) for line in sample_of(text))


def without_spare_tabs(text: str) -> str:
    """If the tabs come after another separator, as in `cow;` and a tab, they are only space."""
    runs, spare = len(re.findall(r"\t++(?=\S)", text)), len(re.findall(r"[^\s;,:](?:[;,:]| [-=]) ?\t++(?=\S)", text))
    return text.replace("\t", " ") if 2 * spare > runs else text


def without_padding(rows: list[Row]) -> list[Row]:
    """If rows hold as many cells but differ in their tabs, the tabs only line the columns up."""
    tabbed = [row for row in rows if row.filled > 1]
    if len({row.filled for row in tabbed}) == 1 and len({len(row.cells) for row in tabbed}) > 1:
        return [Row(row.line, [row.cells[0], *filter(None, row.cells[1:])]) for row in rows]
    return rows


def unwrapped(rows: Sequence[Row]) -> list[Row]:
    """The rows, with each line that has no separator taken as the rest of the clue above it."""
    whole: list[Row] = []
    for is_lone, run in groupby(rows, lambda row: len(row.cells) == 1):
        if is_lone and whole:
            line, (*cells, clue) = whole.pop()
            whole.append(Row(line, [*cells, " ".join([clue, *(row.first for row in run)]).strip()]))
        else:
            whole += run
    return whole


def is_most(votes: Sequence[bool]) -> bool:
    """Whether more than half are true."""
    return 2 * sum(votes) > len(votes)
