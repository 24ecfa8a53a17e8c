"""Bullets and numbering in front of a list's entries."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.bingo.wordlist.cells import Row, share

KEPT, USUAL, LOOSE = BULLETS = "kept", "usual", "loose"
"""Nothing is taken for a bullet; or `•` and `1.` are; or so is what stands against the word in `1kite` and `-kite`."""

_MARKER = re.compile(
    r"\s*(?:[•◦▪▫‣⁃●○■□☐✓➢\uf0a7\uf0b7]\s*|[-*] \[[ x]\] |[-–—*·+](?:\s+|$)|\*(?=[^\W\d]{2})"
    r"|\(?(\d{1,4}|[a-zA-Z]|[ivx]{2,7}|[IVX]{2,7})"
    r"(?:(?<=\d)(?:\.-| ?-|:) (?=[^\W\d]{2})|[.)](?:\s+|$|(?=[^\W\d]{2}))|[、．）]\s*(?=[^\W\d])))"
)
_MARKDOWN = re.compile(r"(?:#+|>) +(?:\d{1,4}[.)] )?(?=\S)()")
_LOOSE = re.compile(r"(?:(\d{1,4}) ?(?!(?:st|nd|rd|th)\b)|-)(?=[^\W\d]{2})")
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in ",i,ii,iii,iv,v,vi,vii,viii,ix".split(",")][1:]


def without_markers(rows: Sequence[Row], *, bullets: str = USUAL, markdown: bool = True) -> list[Row]:
    """The rows without their bullets or numbers, if most have one. `3. Mai` and `-4` are answers."""
    if bullets == KEPT:
        return list(rows)
    more = [*[_MARKDOWN] * markdown, *[_LOOSE] * (bullets == LOOSE)]
    markers = [_marker(row) or next(filter(None, (each.match(row.first) for each in more)), None) for row in rows]
    if not _is_numbering([marker[1] for marker in markers if marker and marker[1]]):
        markers = [None if marker and marker[1] else marker for marker in markers]
    if 2 * sum(map(bool, markers)) < len(rows):
        markers = [marker if marker and marker[0].strip()[0] in "•◦▪●" else None for marker in markers]
    return [_after(marker, row) if marker else row for marker, row in zip(markers, rows, strict=True)]


def without_bullet(cell: str) -> str:
    """A clue that stands under its answer, without its own bullet."""
    return re.sub(r"^[-*•◦>:] +", "", cell)


def bullet_choices(rows: Sequence[Row], *, is_a_sheet: bool) -> dict[str, float]:
    """What each choice costs. `-ing` is likelier than `-kite`, and `A. Adams` may be a name."""
    loose = [match for row in rows if (match := _LOOSE.match(row.first))]
    if 2 * len(loose) > len(rows) and counts_up([match[1] or "" for match in loose]):
        return {LOOSE: 0, USUAL: 0.5}
    if 2 * len(loose) > len(rows) and not any(match[1] for match in loose):
        are_words = share([match.string[1].isupper() or len(match.string) > 6 for match in loose]) > 0.3
        return {LOOSE: 0, USUAL: 0.5} if are_words else {USUAL: 0, LOOSE: 0.5}
    if not (numbers := [match for row in rows if (match := _marker(row)) and match[1]]):
        return {USUAL: 0}
    if is_a_sheet and all(match.end() < len(match.string) for match in numbers):  # A cell is the text that it shows.
        return {KEPT: 0, USUAL: 0.3}
    return {USUAL: 0, KEPT: 0.5 if all(match[1].isupper() for match in numbers) else 1.1}


def is_numbered(cell: str) -> bool:
    """Whether a cell begins as an item of a numbered list does, or is only its number."""
    return bool(re.match(r"\d{1,3}[.)](?: +[^\W\d]|$)", cell))


def counts_up(cells: Sequence[str]) -> bool:
    """Whether cells are whole numbers, and nearly each is one more than the last."""
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    return share([int(after) - int(before) == 1 for before, after in pairwise(cells)]) > 0.7


def _is_numbering(labels: Sequence[str]) -> bool:
    """Whether labels count up. Capitals may be initials, so they must run from A without a gap."""
    if [label.lower() for label in labels] == _ROMAN[: len(labels)] and len(labels) > 1:
        return True
    if not all(label.isdecimal() or (len(label) == 1 and label.islower()) for label in labels):
        return len(labels) > 2 and list(labels) == [chr(ord("A") + place) for place in range(len(labels))]
    numbers = [int(label) if label.isdecimal() else ord(label) for label in labels]
    if len(numbers) > 5 and sorted(numbers) == list(range(1, len(numbers) + 1)):  # They run down several columns.
        return True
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
