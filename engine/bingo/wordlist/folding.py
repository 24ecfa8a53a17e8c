"""Entries that take several lines. Each line becomes a cell of the entry's row."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from engine.bingo.wordlist.cells import Row, share
from engine.bingo.wordlist.kinds import SENTENCE, traits_of, unlikeness
from engine.bingo.wordlist.numbering import without_bullet

ONE, PARAGRAPH, HEADING, WRAPPED = "1", "paragraph", "heading", "wrapped"
LINES = (ONE, PARAGRAPH, HEADING, "2", "3", WRAPPED)

_LEADS = (r"#+ ", r"\d+[.)] ", r"[-*•] ", r".*:$")

Group = Sequence[Row]


def folded(rows: Sequence[Row], lines: str) -> list[Row]:
    """One row for each entry. If entries differ in their number of lines, all under the answer is one clue."""
    if lines == ONE:
        return list(rows)
    groups = _groups(rows, lines)
    if lines == WRAPPED:
        return [_with_clue_continued(first, more) for first, *more in groups]
    rows = [_side_by_side(first, more) for first, *more in groups]
    if len({len(group) for group in groups} - {1}) < 2:
        return rows
    return [Row(line, [cells[0], " ".join(cells[1:])] if len(cells) > 2 else cells) for line, cells in rows]


def signs_of(rows: Sequence[Row], lines: str) -> float | None:
    """From 0 to 1: how plainly the rows show that entries take so many lines. It is `None` if nothing does."""
    groups = _groups(rows, lines)
    if not (longer := [group for group in groups if len(group) > 1]):
        return None
    rest = [row.first for group in longer for row in group[1:]]
    signs = unlikeness([group[0].first for group in longer], rest)
    if lines == WRAPPED:
        return signs if 2 * len(groups) >= len(rows) > 3 else None
    if len(longer) < max(2, 0.6 * len(groups)):
        return None
    if lines in (PARAGRAPH, HEADING):
        if share([len(group) == 2 for group in longer]) > 0.7:
            return max(signs, 0.9 if len(longer) > 2 else 0.5)
        has_prose = [any(SENTENCE in traits_of(row.first) for row in group[1:]) for group in longer]
        return signs if share(has_prose) > 0.6 and len(rest) < 4 * len(longer) else None
    return signs or None


def _groups(rows: Sequence[Row], lines: str) -> list[Group]:
    if lines == WRAPPED:
        return _split(rows, _is_no_part_of_a_clue(rows))
    if lines == HEADING:
        lead = next((lead for lead in _LEADS if sum(bool(re.match(lead, row.first)) for row in rows) > 1), "")
        return _split(rows, lambda _, row: bool(re.match(lead, row.first)))
    usual_step = min((row.line - above.line for above, row in pairwise(rows)), default=1)
    paragraphs = _split(rows, lambda above, row: row.line - above.line > max(usual_step, 1))
    return paragraphs if lines == PARAGRAPH else [group for each in paragraphs for group in _so_many(each, int(lines))]


def _is_no_part_of_a_clue(rows: Sequence[Row]) -> Callable[[Row, Row], bool]:
    first_clue = next((row.line for row in rows if len(row.cells) > 1), rows[-1].line if rows else 0)
    return lambda above, row: len(row.cells) > 1 or row.line <= first_clue or row.line > above.line + 1


def _split(rows: Sequence[Row], starts_a_group: Callable[[Row, Row], bool]) -> list[Group]:
    starts = [place for place, pair in enumerate(pairwise(rows), 1) if starts_a_group(*pair)]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)]) if end]


def _so_many(rows: Group, size: int) -> Iterator[Group]:
    """Lines that are left over are titles, and so at the top."""
    titles = len(rows) % size
    yield from ([row] for row in rows[:titles])
    yield from (rows[start : start + size] for start in range(titles, len(rows), size))


def _side_by_side(first: Row, more: Group) -> Row:
    below = (without_bullet(cell) for row in more for cell in row.cells if cell)
    return Row(first.line, [*filter(None, first.cells), *below])


def _with_clue_continued(row: Row, more: Group) -> Row:
    *cells, clue = row.cells
    return Row(row.line, [*cells, " ".join([clue, *(each.first for each in more)]).strip()])
