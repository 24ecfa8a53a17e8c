"""The choices of a column for the answers and one for the clues, and what each costs."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.bingo.wordlist.cells import DITTO, Row, share
from engine.bingo.wordlist.column_names import is_bingo, names_a_detail, names_answers, names_bookkeeping, names_clues
from engine.bingo.wordlist.kinds import NUMBER, length_of, traits_of, unlikeness
from engine.bingo.wordlist.numbering import counts_up
from engine.bingo.wordlist.switches import Columns

_MOST_TRIED = 8
_MOST_JOINED = 50
FEWEST_FOR_A_GAME = 8


class _Column(NamedTuple):
    place: int
    name: str
    cells: list[str]
    fullness: float
    repeats: float
    is_numbers: bool
    is_counting: bool

    @property
    def worth(self) -> float:
        """From 0 to 1: what is lost if it is left out."""
        if names_bookkeeping(self.name):
            return 0
        is_slight = self.is_counting or self.is_a_detail or (self.is_numbers and self.repeats)
        return self.fullness * (1 - self.repeats) * (0.3 if is_slight else 1)

    @property
    def is_misnamed(self) -> bool:
        """Whether the header says that it holds no answers."""
        return names_bookkeeping(self.name) or names_clues(self.name)

    @property
    def has_digits(self) -> bool:
        """Whether it holds numbers or sums."""
        return share([re.search(r"\d", cell) for cell in self.cells]) > 0.5

    @property
    def is_a_detail(self) -> bool:
        """Whether it holds grammar, examples or pronunciations such as `/kæt/`."""
        return names_a_detail(self.name) or share([re.fullmatch(r"/.+/|\[.+\]", cell) for cell in self.cells]) > 0.7


def filled_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold anything."""
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})


def column_choices(
    rows: Sequence[Row], header: Row | None, unused: Collection[int], *, may_run_on: bool
) -> Iterator[tuple[float, Columns]]:
    """Each choice with its cost. With `may_run_on`, a clue may have the separator in it."""
    names = header if header and header.filled > 1 else Row(0, [])
    places = [place for place in filled_columns(rows) if place not in unused] or [0]
    named = [
        place for place in places[:_MOST_JOINED] if names_answers(names.cell(place)) or names_clues(names.cell(place))
    ]
    columns = [_column(rows, place, names) for place in sorted({*places[:_MOST_TRIED], *named})]
    if is_bingo(names):
        yield -1, "all"
    may_run_on &= len(columns) > 2 and not names.cells
    is_ragged = len({len(row.cells) for row in rows} - {1}) > 1 and not names.cells
    raggedness = 0.6 * (is_ragged and (may_run_on or len(columns) > 4))  # Then they are hardly columns.
    for answers in columns:
        for clues in (*(column for column in columns if column is not answers), None):
            chosen = (answers.place, clues.place) if clues else (answers.place,)
            yield _cost(answers, clues, columns, has_header=bool(names.cells)) + raggedness, chosen
    if may_run_on:
        yield _as_answers(columns[0], columns) + 0.5, tuple(places[:_MOST_JOINED])
    if len(columns) > 2 and not unused:
        first, rest = columns[0].cells, [cell for column in columns[1:] for cell in column.cells]
        faults = 1.5 * unlikeness(first, rest) + 2 * _repeats(first + rest) + length_of(rest) + bool(named)
        is_a_card = len(rows) < FEWEST_FOR_A_GAME and len(columns) > 3 and not names.cells
        yield (0.35 if is_a_card else 0.9) + faults, "all"


def _column(rows: Sequence[Row], place: int, names: Row) -> _Column:
    cells = [cell for row in rows if (cell := row.cell(place))]
    is_numbers, is_counting = share([NUMBER in traits_of(cell) for cell in cells]) > 0.9, counts_up(cells)
    name = names.cell(place) or ("#" if names.cells and is_counting else "")
    return _Column(place, name, cells, len(cells) / max(len(rows), 1), _repeats(cells), is_numbers, is_counting)


def _repeats(cells: Sequence[str]) -> float:
    """The share of cells that say nothing new. A few are slips, and a cell that is merged over two rows is none."""
    merged = sum(cell == DITTO != above for above, cell in pairwise(cells))
    repeats = 1 - (len(set(cells) - {DITTO}) + merged) / len(cells) if cells else 0
    return repeats if repeats >= (0.5 if len(cells) > 3 else 0.6) else repeats / 4


def _cost(answers: _Column, clues: _Column | None, columns: Sequence[_Column], *, has_header: bool) -> float:
    """The faults of the two columns, and the worth of the rest: the further left, the more."""
    named_clues = [column for column in columns if names_clues(column.name) and column is not answers]
    is_named = names_answers(answers.name) or clues in named_clues
    unused = [column for column in columns if column not in (answers, clues)]
    later = [column for column in unused if column.place > answers.place and not names_bookkeeping(column.name)]
    cost = _as_answers(answers, columns) + 1.3 * bool(named_clues and clues not in named_clues)
    if not names_answers(answers.name):
        cost += sum(1.2 * column.worth for column in unused if column.place < answers.place)
    if not clues:
        return cost + 1.1 * bool(later)
    cost += 2 * names_bookkeeping(clues.name)
    if clues.place < answers.place and not is_named:
        cost += 0.7 if share([cell.endswith("?") for cell in clues.cells]) > 0.7 else 1.2
    if clues in named_clues:
        return cost + 0.1 * named_clues.index(clues)
    is_a_weight = clues.is_numbers and not answers.has_digits and (clues.repeats or has_header)
    cost += max(column.fullness for column in (clues, *later)) - clues.fullness
    cost += (
        0.9 * clues.repeats * (clues.repeats >= 0.5)
        + 0.6 * bool(is_a_weight)
        + 0.6 * (clues.is_a_detail and bool(later))
    )
    cost += sum(0.9 * column.worth / (1 + column.is_numbers) for column in later if column.place < clues.place)
    return cost + max((0.45 * column.worth for column in later if column.place > clues.place), default=0)


def _as_answers(column: _Column, columns: Sequence[_Column]) -> float:
    if names_answers(column.name):
        return 0
    others = [other for other in columns if other is not column]
    has_sums = len(others) == 1 and others[0].has_digits
    repeats = column.repeats * (0.3 if has_sums and column.is_numbers else 2)  # Many sums share one answer.
    is_better = any(names_answers(other.name) or (column.is_misnamed and not other.is_misnamed) for other in others)
    counting = 0.3 * column.is_counting * min(len(others), 2)
    return 1.2 * (1 - column.fullness) + repeats + length_of(column.cells) + counting + 2 * is_better
