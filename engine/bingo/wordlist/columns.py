"""Proposing which column holds the answers, and which the clues."""

import re
from collections.abc import Collection, Sequence

from engine.bingo.wordlist.cells import Row, is_most
from engine.bingo.wordlist.column_names import names_answers, names_clues, names_nothing_to_call, names_numbering

_WORD_BULLETS = ({"o"}, {"§"}, {"Ø"}, {"ü"})  # Word's bullets, once they have lost their font.


def filled_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold anything."""
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})


def columns_under(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The columns that hold more than bullets or numbering."""
    columns = filled_columns(rows)
    if len(columns) > 1 and len(rows) > 2 and {row.cell(columns[0]) for row in rows} in _WORD_BULLETS:
        del columns[0]
    if len(columns) > 1 and _counts_up([row.cell(columns[0]) for row in rows]):
        name = header.cell(columns[0]) if header else ""
        is_unnamed = header is not None and not name
        if is_unnamed or names_numbering(name) or (len(columns) > 2 and not names_answers(name)):
            del columns[0]
    return columns


def _counts_up(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and any(cells == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))


def are_ragged(rows: Sequence[Row], columns: Collection[int]) -> bool:
    """Whether rows of three cells or more differ in length. Then they were typed, and a clue has separators in it."""
    return len(columns) > 2 and len({len(row.cells) for row in rows if len(row.cells) > 1}) > 1


def answer_and_clue(header: Row | None, rows: Sequence[Row], columns: Sequence[int]) -> tuple[int, ...]:
    """Of these columns, those that the header names; or else the first two that are full and tell rows apart."""
    header = header or Row(0, [])
    columns = [place for place in columns if not names_nothing_to_call(header.cell(place))] or [*columns] or [0]
    cells = {place: [cell for row in rows if (cell := row.cell(place))] for place in columns}
    full = [place for place in columns if 2 * len(cells[place]) >= len(rows)]
    telling = [place for place in full if not _are_groups(cells[place])]
    clues = [place for place in columns if names_clues(header.cell(place))]
    answers = [place for place in columns if names_answers(header.cell(place))]
    if len(columns) > 1 and is_most([bool(re.search(r"\d", cell)) for cell in cells[columns[1]]]):
        answers += [columns[0]] * (len(columns) == 2 and columns[0] not in clues)  # Many sums share one answer.
    answer = [*answers, *(place for place in telling if place not in clues), *columns][0]
    later = [place for place in columns if place > answer]
    others = [*clues, *(place for place in telling if place > answer), *later, *telling]
    return (answer, *[place for place in others if place != answer][:1])


def _are_groups(cells: Sequence[str]) -> bool:
    """Whether a column has a few values many times over, as one of weeks or of parts of speech has."""
    return len(cells) > 3 and 2 * len(set(cells)) <= len(cells)
