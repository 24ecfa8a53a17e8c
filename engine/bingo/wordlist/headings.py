"""What stands around a list without being part of it: titles, a header, bullets and numbering."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.bingo.wordlist.cells import Row

__all__: list[str] = []

_ANSWER_HEADS = frozenset(
    "answer word term vocabulary vocab entry item solution wort antwort mot réponse palabra respuesta".split()
)
_CLUE_HEADS = frozenset(
    "clue question definition meaning hint prompt description translation problem call".split()
    + "frage hinweis définition indice pregunta pista definición".split()
)
_COUNTER_HEADS = frozenset({"#", "no", "nr", "n", "id", "number"})
_OTHER_HEADS = frozenset(
    "front back note example country state capital element symbol".split()
    + "english spanish french german italian welsh irish latin".split()
)
_LONE_HEADS = frozenset({"answer", "word", "term", "vocabulary", "vocab", "word list"})
_HEADS = _ANSWER_HEADS | _CLUE_HEADS | _COUNTER_HEADS | _OTHER_HEADS

_TITLE = (
    r"(?i)^#+ |\w ?:$|\b((word|spelling|vocab|vocabulary) ?list|bingo \w|(unit|week|lesson|chapter) \d)"
    r"|\w (words|vocabulary|bingo)\b"
)
_MARKER = (
    r"\s*(?:[•◦▪▫‣⁃●○■□☐✓➢\uf0a7\uf0b7]\s*|[-*] \[[ x]\] |[-–—*·+](?:\s+|$)|\*(?=[^\W\d]{2})"
    r"|\(?(\d{1,4}|[a-zA-Z]|[ivx]{2,7}|[IVX]{2,7})"
    r"(?:(?<=\d)(?:\.-| ?-|:) (?=[^\W\d]{2})|[.)](?:\s+|$|(?=[^\W\d]{2}))|[、．）]\s*(?=[^\W\d])))"
)
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in ",i,ii,iii,iv,v,vi,vii,viii,ix".split(",")][1:]
_MOST_TITLES = 4


def count_headings(rows: Sequence[Row]) -> int:
    """How many rows at the top are titles or the header."""
    for place, row in enumerate(rows[: _MOST_TITLES + 1]):
        if _filled(row) > 1:
            if _names_columns(row) or _alone_has_capitals(row, rows[place + 1 :]):
                return place + 1
            break
    titles = 0
    while titles < _MOST_TITLES and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    return titles


def _names_columns(row: Row) -> bool:
    heads = [_head(cell) for cell in row.cells if cell]
    return sum(head in _HEADS for head in heads) > 1 or (heads[0] in _LONE_HEADS and any(map(str.istitle, row.cells)))


def _alone_has_capitals(row: Row, below: Sequence[Row]) -> bool:
    """`Animal, Sound` over `cat, meow` and `dog, woof`."""
    is_capitalised = all(cell.isalpha() and cell.istitle() for cell in row.cells if cell)
    return (
        is_capitalised and len(below) > 2 and all(cell[0].islower() for other in below for cell in other.cells if cell)
    )


def asides_in(rows: Sequence[Row]) -> list[Row]:
    """The headings of a list's later parts, such as `Verbs:`, and a closing sentence under a numbered list."""
    asides = [row for row in rows[:-1] if _filled(row) == 1 and re.search(r"[^\W\d]{3} ?:$", row.first)]
    if 3 * len(asides) > len(rows):
        return []
    lines = {row.line for row in asides}
    *above, last = [row for row in rows[:-1] if row.line not in lines] + [rows[-1]]
    is_a_sentence = len(" ".join(last.cells).split()) > 4 and not _marker(last)
    if is_a_sentence and len(above) > 2 and last.line > above[-1].line + 1 and all(map(_marker, above)):
        asides.append(last)
    return asides


def columns_under(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The columns that hold anything but numbering: the answers' first, then the clues', then the rest."""
    heads = dict(enumerate(map(_head, header.cells))) if header else {}
    columns = sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})
    if len(columns) > 1 and len(rows) > 2 and {row.cell(columns[0]) for row in rows} in ({"o"}, {"§"}, {"Ø"}, {"ü"}):
        del columns[0]  # Word's bullets, once they have lost their font.
    if len(columns) > 1 and _counts_up([row.cell(columns[0]) for row in rows]):
        head = heads.get(columns[0])
        if head in _COUNTER_HEADS - {"number"} or head == "" or (len(columns) > 2 and head not in _ANSWER_HEADS):
            del columns[0]
    named = [place for place in columns if heads.get(place) in _ANSWER_HEADS][:1] or columns[:1]
    named += [place for place in columns if heads.get(place) in _CLUE_HEADS and place not in named][:1]
    return named + [place for place in columns if place not in named]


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
    match = re.match(_MARKER, row.first)
    return match if match and (match.end() < len(row.first) or _is_only_a_marker(match, row)) else None


def _is_only_a_marker(match: re.Match[str], row: Row) -> bool:
    """Word processors copy a list as a marker, a tab and the text. But `+` with the clue `plus` is an entry."""
    return _filled(row) > 1 and match[0].strip() not in "-–—*·+"


def _after(marker: re.Match[str], row: Row) -> Row:
    cells = list(row.cells)
    cells[cells.index(row.first)] = row.first[marker.end() :]
    return Row(row.line, cells)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    if _filled(row) > 1 or len(below) < 2 or _marker(row):
        return False
    if _head(row.first) in _LONE_HEADS and below[0].line > row.line:
        return True
    if len(below) > 3 and row.line < below[0].line == below[-1].line:  # It stands over one line of commas.
        return True
    if _are_marked(below) or (len(below) > 2 and all(_filled(other) > 1 for other in below)):
        return True
    if re.search(_TITLE, row.first):
        return not any(re.search(_TITLE, other.first) for other in below[_MOST_TITLES:] or below[-1:])
    set_apart = below[0].line > row.line + 1 and all(b.line <= a.line + 1 for a, b in pairwise(below))
    return set_apart and 2 * sum(other.first.count(" ") < row.first.count(" ") for other in below) > len(below)


def _are_marked(rows: Sequence[Row]) -> bool:
    markers = [marker for row in rows if (marker := _marker(row))]
    return len(markers) == len(rows) and _is_numbering([marker[1] for marker in markers if marker[1]])


def _counts_up(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and any(cells == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))


def _head(cell: str) -> str:
    return cell.partition("(")[0].casefold().strip(" :.").removesuffix("s")


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))
