"""The one measure by which readings are ranked: their cost.

A reading costs nothing if it leaves nothing regular unexplained, and nothing irregular in the list. It pays for

- a mark that is left inside its cells, and a row that lacks the separator (here, with `marks`);
- a choice that few lists need, less the signs that this list needs it (here, with `folding`);
- a row that is kept though it looks like a heading, or left out though it doesn't (`headings`);
- answers that are missing, repeated or long, and a column that is left out (`columns`);
- letters that the file's bytes hardly stand for (`files.decoding`).

The scale is set by `MARGIN`: a fault that settles the matter costs more than that, and a doubt less.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from engine.bingo.wordlist import folding, marks
from engine.bingo.wordlist.cells import LINE, NONE, Row, share
from engine.bingo.wordlist.kinds import unlikeness
from engine.bingo.wordlist.numbering import is_numbered
from engine.bingo.wordlist.source import Source
from engine.bingo.wordlist.switches import Switches

MARGIN = 0.999
"""A reading is worth showing if it costs less than this more than the best."""
COST_OF_A_FEW_CLUES = 0.99
"""Cutting only a few lines is offered, but last: `Mission: Impossible` is one answer."""

_USUAL_ENDINGS = {*marks.BETWEEN_ANSWERS, "tab", "gap", "space"}


def cost_of_separator(separator: str, entries: Sequence[str]) -> float:
    """Cutting at a mark costs what leaving it would not. So a mark that is often part of a word is always a doubt."""
    return max(0, 1 - marks.strength_of(separator, entries)) + 0.1 * (separator == "mixed")


def cost_of_ending(ending: str, lines: Sequence[str], *, has_cells: bool) -> float:
    """People type several entries on a line, with a space after each comma. Programs hardly do."""
    if ending == LINE:
        return 0
    having = [line for line in lines if ending in marks.marks_in(line) or (ending == "space" and " " in line)]
    are_mixed = [len(marks.marks_in(line).keys() & {"comma", "semicolon", "tab"}) > 1 for line in having]
    cost = (0 if has_cells else 0.5 * share(are_mixed)) + 0.2 * (ending not in _USUAL_ENDINGS)
    if ending in ("comma", "semicolon") and share([", " in line or "; " in line for line in having]) > 0.5:
        are_pairs = [line.count(",") + line.count(";") < 2 for line in having[:-1]]
        return cost + 0.4 + (0 if has_cells else share(are_pairs))
    return cost + (0.6 if len(having) == 1 and ending != "tab" else 0.9)


def cost_of_lines(rows: Sequence[Row], lines: str) -> float | None:
    """Entries of several lines cost less, the more the lines differ in turn. With no sign of that, it is `None`."""
    if (signs := folding.signs_of(rows, lines)) is None:
        return None
    return 0.5 - 0.6 * signs + _unevenness(rows) if lines == folding.WRAPPED else 1.05 - 1.45 * signs


def cost_of_html(text: str) -> float:
    """Tags may be what a list is about, so they stay at first. Anki's sounds never are."""
    return -0.1 if "[sound:" in text else 0.1


def cost_of_cells(sample: Source, as_cut: Sequence[Row], rows: Sequence[Row], switches: Switches) -> float:
    """The faults of rows `as_cut`, which are `rows` once their bullets have gone."""
    cost = 0.1 + 0.7 * (rows[0].filled - 1) if len(rows) == 1 else 0  # One entry is no list.
    if sample.is_a_sheet:  # Its owner has said what a cell is.
        cost += 0.6 * (switches.separator not in ("tab", NONE) or switches.ending not in ("tab", LINE))
    else:
        cost += _marks_left(rows) + (0 if switches.separator == NONE else _unevenness(rows))
    cost += 1.5 * share([any(map(is_numbered, row.cells[1:][-3:])) and is_numbered(row.cells[0]) for row in as_cut])
    if switches.ending != LINE:
        return cost + _cost_of_sharing_lines(rows, are_words=switches.ending == "space")
    is_whole = switches.separator == NONE
    return cost + 3 * (is_whole and marks.is_written_by_a_program(sample.text, is_a_table=sample.is_a_table))


def _cost_of_sharing_lines(rows: Sequence[Row], *, are_words: bool) -> float:
    """Entries that share a line should be alike, wherever they stand in it. Sentences repeat their small words."""
    cost = 5 * (1 - len({row.first.casefold() for row in rows}) / len(rows)) if are_words and rows else 0
    lines = [list(line) for _, line in groupby(rows, attrgetter("line"))]
    if len(lines) > 1:
        firsts, lasts = [line[0] for line in lines], [line[-1] for line in lines]
        cost += 1.2 * unlikeness([row.first for row in firsts], [row.first for line in lines for row in line[1:]])
        cost += max(0, max(_marks_left(firsts), _marks_left(lasts)) - _marks_left(rows))
    return cost


def _unevenness(rows: Sequence[Row]) -> float:
    return 2 * share([len(row.cells) == 1 for row in rows])


def _marks_left(rows: Sequence[Row]) -> float:
    cost = 0.0
    for row in rows:
        answer, *clues = map(marks.marks_in, [cell for cell in row.cells if cell][:3] or [""])
        cost += max((mark.in_answer for mark in answer.values()), default=0)
        cost += max((mark.in_clue for clue in clues for mark in clue.values()), default=0)
    return cost / max(len(rows), 1)
