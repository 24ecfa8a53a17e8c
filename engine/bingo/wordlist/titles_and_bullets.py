"""What stands around a list without being part of it: titles, bullets and numbering."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from engine.bingo.wordlist.cells import Row
from engine.bingo.wordlist.column_names import is_header, names_whole_list

_TITLE = (
    r"(?i)^#+ |\w ?:$|\b((word|spelling|vocab|vocabulary) ?list|bingo \w|(unit|week|lesson|chapter) \d)"
    r"|\w (words|vocabulary|bingo)\b"
)
_MARKER = re.compile(
    r"\s*(?:[•◦▪▫‣⁃●○■□☐✓➢\uf0a7\uf0b7]\s*|[-*] \[[ x]\] |[-–—*·+](?:\s+|$)|\*(?=[^\W\d]{2})"
    r"|\(?(\d{1,4}|[a-zA-Z]|[ivx]{2,7}|[IVX]{2,7})"
    r"(?:(?<=\d)(?:\.-| ?-|:) (?=[^\W\d]{2})|[.)](?:\s+|$|(?=[^\W\d]{2}))|[、．）]\s*(?=[^\W\d])))"
)
_SECTION = re.compile(r"[^\W\d]{3} ?:$")
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in ",i,ii,iii,iv,v,vi,vii,viii,ix".split(",")][1:]
_MOST_TITLES = 4


def count_headings(rows: Sequence[Row]) -> int:
    """How many rows at the top are titles or the header."""
    for place, row in enumerate(rows[: _MOST_TITLES + 1]):
        if row.filled > 1:
            if is_header(row, rows[place + 1 :]):
                return place + 1
            break
    titles = 0
    while titles < _MOST_TITLES and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    return titles


def asides_in(rows: Sequence[Row]) -> list[Row]:
    """The headings of a list's later parts, such as `Verbs:`, and a closing sentence under a numbered list."""
    asides = [row for row in rows[:-1] if row.filled == 1 and _SECTION.search(row.first)]
    if 3 * len(asides) > len(rows):
        return []
    lines = {row.line for row in asides}
    *above, last = [row for row in rows[:-1] if row.line not in lines] + [rows[-1]]
    is_a_sentence = len(" ".join(last.cells).split()) > 4 and not _marker(last)
    if is_a_sentence and len(above) > 2 and last.line > above[-1].line + 1 and all(map(_marker, above)):
        asides.append(last)
    return asides


def titles_among_bullets(rows: Sequence[Row]) -> list[Row]:
    """In a list with bullets or numbers, each line with none that follows a blank line and leads on to more."""
    unmarked = {row.line for row, bare in zip(rows, without_markers(rows), strict=True) if row is bare}
    if 2 * len(unmarked) > len(rows):
        return []
    return [row for above, row in pairwise(rows[:-1]) if row.line in unmarked and row.line > above.line + 1]


def without_markers(rows: Sequence[Row]) -> list[Row]:
    """The rows without their bullets or numbers, if most have one. `3. Mai` and `-4` are answers."""
    markers = [_marker(row) for row in rows]
    if not _is_numbering([marker[1] for marker in markers if marker and marker[1]]):
        markers = [None if marker and marker[1] else marker for marker in markers]
    if 2 * sum(map(bool, markers)) < len(rows):
        markers = [marker if marker and marker[0].strip()[0] in "•◦▪●" else None for marker in markers]
    return [_after(marker, row) if marker else row for marker, row in zip(markers, rows, strict=True)]


def _is_numbering(labels: Sequence[str]) -> bool:
    """Whether labels count up. Capitals may be initials, so they must run from A without a gap."""
    if [label.lower() for label in labels] == _ROMAN[: len(labels)] and len(labels) > 1:
        return True
    if not all(label.isdecimal() or (len(label) == 1 and label.islower()) for label in labels):
        return len(labels) > 2 and list(labels) == [chr(ord("A") + place) for place in range(len(labels))]
    numbers = [int(label) if label.isdecimal() else ord(label) for label in labels]
    return 2 * sum(after - before in (0, 1) for before, after in pairwise(numbers)) >= len(numbers) - 1


def _marker(row: Row) -> re.Match[str] | None:
    """The bullet or number in front of a row. Alone on its line, it is an answer."""
    match = _MARKER.match(row.first)
    return match if match and (match.end() < len(row.first) or _is_only_a_marker(match, row)) else None


def _is_only_a_marker(match: re.Match[str], row: Row) -> bool:
    """Word processors copy a list as a marker, a tab and the text. But `+` with the clue `plus` is an entry."""
    return row.filled > 1 and match[0].strip() not in "-–—*·+"


def _after(marker: re.Match[str], row: Row) -> Row:
    cells = list(row.cells)
    cells[cells.index(row.first)] = row.first[marker.end() :]
    return Row(row.line, cells)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    if row.filled > 1 or len(below) < 2 or _marker(row):
        return False
    if names_whole_list(row.first) and below[0].line > row.line:
        return True
    if len(below) > 3 and row.line < below[0].line == below[-1].line:  # It stands over one line of commas.
        return True
    if _are_marked(below) or (len(below) > 2 and all(other.filled > 1 for other in below)):
        return True
    if re.search(_TITLE, row.first):
        return not any(re.search(_TITLE, other.first) for other in below[_MOST_TITLES:] or below[-1:])
    set_apart = below[0].line > row.line + 1 and all(b.line <= a.line + 1 for a, b in pairwise(below))
    return set_apart and 2 * sum(other.first.count(" ") < row.first.count(" ") for other in below) > len(below)


def _are_marked(rows: Sequence[Row]) -> bool:
    markers = list(takewhile(bool, map(_marker, rows)))
    return len(markers) == len(rows) and _is_numbering([marker[1] for marker in markers if marker and marker[1]])
