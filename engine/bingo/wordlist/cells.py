"""From text to rows of cells.

The `csv` module can't do this job: in typed text a stray quotation mark must stay a character
and not swallow the lines after it, and the comma of `1,000` must not split.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.bingo.entries import MOST_ENTRIES, TOO_MANY

__all__: list[str] = []

_COMMA = r"(?:,(?!0\d\d(?!\d))|(?<!\d),)"  # No cell starts with 0 and two more digits, so `1,000` is one.
SEPARATORS = {
    "tab": "\t",
    "semicolon": ";",
    "dash": " [-–—] ",
    "comma": _COMMA,
    "none": "\n",
    "list": rf"[\t;、，،]|{_COMMA}",
}
"""What may stand between an answer and its clue. With "list", it stands between answers."""

_QUOTED = r'[ ]{0,9}"((?:[^"]|""){0,2000}+)"[ ]{0,9}'
_NUMBER = r"[-−+]?[$£€]?[1-9]\d{0,2}(?:,\d{3}){1,3}(?:\.\d+)?"
_DECIMAL = r"[-−+]?\d+,\d+ ?[%€]?"
_MEASURE = rf"(?:{_NUMBER}|{_DECIMAL})(?: ?[^\W\d]{{1,12}}[²³]?)?"
_BRACKETS = r"\([^()\n\t;]{3,60}+\)"
_DASH_BY_A_WORD = r"[^\W\d]{2}[^\w\s]{0,3} [-–—] |\D [-–—] (?:\w )?\W?[^\W\d]{2}"
_OTHER_JOINTS = r"[^\W\d]{2}(?:: | [=|] )|[^\W\d][：，،]"
_GUESSED = ("tab", "semicolon", "dash", "comma")
_SAMPLE = 200
_SAMPLED_LENGTH = 2000
_MOST_ROWS = 10 * MOST_ENTRIES  # There is room for repeats, and yet a huge list is refused early.
_MOST_CELLS = 50 * MOST_ENTRIES


class Row(NamedTuple):
    """The cells of a line that isn't blank, and the line's number."""

    line: int
    cells: list[str]

    @property
    def first(self) -> str:
        """The first cell that isn't empty."""
        return next(filter(None, self.cells), "")

    def cell(self, place: int) -> str:
        """The cell in a column, which is empty past the end of the row."""
        return self.cells[place] if place < len(self.cells) else ""


def rows_of(text: str, separator: str, notes: list[str]) -> list[Row]:
    """The rows that hold anything. With "list", each cell is a row."""
    rows: list[Row] = []
    end = len(text.rstrip(" \t\n,;"))  # A spreadsheet may write thousands of empty rows after the last line.
    for line, place, cell in _cells(text[:end] + text[end:].partition("\n")[0], separator, notes):
        if separator == "list":
            place = 0
        if place == 0 or not rows or rows[-1].line != line:
            rows.append(Row(line, []))
        if len(rows) > _MOST_ROWS:
            raise ValueError(TOO_MANY)
        rows[-1].cells.extend([*[""] * (place - len(rows[-1].cells)), cell])
    return rows


def _cells(text: str, separator: str, notes: list[str]) -> Iterator[tuple[int, int, str]]:
    """The line, the place in the line and the text of each cell that isn't empty."""
    between = SEPARATORS[separator]
    if separator == "list" and re.search(r"[\t;]|, ", text):  # Then a comma with no space is inside a number.
        between = between.replace(_COMMA, r"(?:,(?!\d{3}(?!\d))|(?<!\d),)")
    keeps_numbers = separator in ("comma", "list") and not _has_number_pairs(text)
    number = rf"(?<![^\n]) ?{_NUMBER} ?(?![^\n])|" if keeps_numbers else ""
    piece = rf"(?>{_BRACKETS}|[^\n])" if separator == "list" and "(" in text else r"[^\n]"
    cell = re.compile(rf"(?:{_QUOTED}|({number}{piece}*?))(\n++|(?:{between})++|\Z)")
    line = start = 1
    place = 0
    for count, match in enumerate(cell.finditer(text)):
        if count > _MOST_CELLS:
            raise ValueError(TOO_MANY)
        found = match[2] if match[1] is None else match[1].replace('""', '"')
        if separator == "none" and "\n" in found:
            notes.append(f"The quotation marks that open on line {line} make one answer of several lines.")
        if (found := " ".join(found.split())) and not (match[2] and re.fullmatch("[,;]{2,}", found)):
            yield start, place, found
        line += match[0].count("\n")
        start, place = (line, 0) if "\n" in match[3] else (start, place + len(re.findall(between, match[3])))


def guess_separator(text: str, filename: str, notes: list[str]) -> str:
    """The separator that the text seems to use. A file's name tips the balance."""
    lines = _sample(text)
    if len(lines) == 1 and lines[0].strip().count("\t") == 1:
        return "tab"
    under_a_title = len(lines) == 2 and not re.search("[\t,;]", lines[0]) and _is_a_list(lines[1])
    if len(lines) == 1 or under_a_title:
        return "list"
    is_table = filename.endswith((".csv", ".tsv"))
    shares = {separator: _share_with(separator, lines, is_table) for separator in _GUESSED}
    best = max(shares, key=shares.__getitem__)
    if shares[best] <= 0.5:
        notes += _doubts(lines, best)
        return "none"
    if best == "semicolon" and _has_semicolons_in_clues(lines):
        return "comma"
    if best == "comma" and not is_table and _are_lists(lines):
        notes.append("Every word between commas was read as an answer. If lines hold clues, choose Comma.")
        return "list"
    return best


def _is_a_list(line: str) -> bool:
    return line.count(", ") > 1 or len(re.findall(r"\D,", line)) > 2


def _are_lists(lines: Sequence[str]) -> bool:
    """Whether the lines are words with commas between them. The last line of such a list may be short."""
    return _is_most([line.count(", ") > 1 for line in lines]) or all(line.count(", ") > 2 for line in lines[:-1])


def _has_semicolons_in_clues(lines: Sequence[str]) -> bool:
    """A program wrote the commas of `tea,green; or black`, and a person the semicolon."""
    if any(re.search(";(?! )", line) for line in lines):
        return False
    return all(re.match(r"[^;,]*+(?<!\d),(?! )", line) for line in lines if ";" in line)


def _doubts(lines: Sequence[str], likeliest: str) -> list[str]:
    """A note, if lines with no clear separator may hold clues after all."""
    if any(re.search(f"[^0-9]{SEPARATORS[likeliest]}", line.strip()) for line in lines):
        return [f"Each line was kept whole. If a {likeliest} stands between answer and clue, choose that separator."]
    if _is_most([bool(re.match(r"\d+ [-–—] (?:\w )?[^\W\d]{2}", line)) for line in lines]):
        return ["If the numbers before the dashes are answers, choose Dash."]
    if _is_most([bool(re.search(_OTHER_JOINTS, line)) for line in lines]):
        return ["Each line was kept whole. To call a clue, put a dash after its answer, as in “cat - it purrs”."]
    return []


def _sample(text: str) -> list[str]:
    """The first lines that hold anything, with quoted cells and brackets blotted out: their commas don't count."""
    lines = (match[0] for match in re.finditer("[^\n]+", text))
    head = "\n".join(islice((line[:_SAMPLED_LENGTH] for line in lines if line.strip(" \t,;")), _SAMPLE))
    return re.sub(rf"(?<![^\n\t,;]){_QUOTED}(?![^\n\t,;])", "Q", re.sub(_BRACKETS, "()", head)).split("\n")


def _share_with(separator: str, lines: Sequence[str], is_table: bool) -> float:
    """How strongly the lines speak for a separator, from 0 up. More than 0.5 is enough."""
    between = SEPARATORS[separator]
    if separator == "tab":  # Nobody types one inside an answer, but lines may be indented with it.
        tabbed = sum("\t" in line for line in lines) / len(lines)
        return 0.6 + tabbed if any("\t" in line.strip() for line in lines) else 0
    if separator == "dash":  # Most lines of a list of sums have one too, but not beside a word.
        return 0 if is_table else _share_with_dash(lines)
    if separator == "comma":
        number = _NUMBER if is_table else _MEASURE
        lines = [line for line in lines if not re.fullmatch(number, line.strip())]
    share = sum(bool(re.search(between, line)) for line in lines) / max(1, len(lines))
    # A program writes no space after a separator. In its file, one such line settles the matter.
    written = is_table and any(re.search(rf"{between}(?! )", line) for line in lines)
    # A spreadsheet that writes semicolons leaves commas unquoted, but hardly the other way round.
    return (0.51 + share / 2 if written else share) + (0.2 if separator == "semicolon" and share > 0.5 else 0)


def _share_with_dash(lines: Sequence[str]) -> float:
    """A title, or an answer with no clue, doesn't speak against the dash. A comma before it does."""
    if all(re.search(_DASH_BY_A_WORD, line) for line in lines):
        return 1
    votes = [bool(re.search(_DASH_BY_A_WORD, re.split("[,;]", line, maxsplit=1)[0])) for line in lines]
    return 1 if _is_most(votes) else sum(votes) / len(votes)


def _has_number_pairs(text: str) -> bool:
    """Whether lines such as `3,9` show that `12,144` is an answer and its clue, and not a number."""
    return any(re.fullmatch(r"\d+,\d+", line) and not re.fullmatch(_NUMBER, line) for line in _sample(text))


def _is_most(votes: Sequence[bool]) -> bool:
    return 2 * sum(votes) > len(votes)
