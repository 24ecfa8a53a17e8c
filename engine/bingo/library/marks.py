"""The entries that the editor's rows make. A bad cell is marked, and spoils nothing else."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.bingo.cards.entries import BETWEEN_CLUES, LONGEST_CELL, MOST_ENTRIES, Entry, as_seen, read_cell
from engine.bingo.library.records import UnfinishedRow
from engine.bingo.library.rows import ANSWER, Row, is_a_files_name
from engine.errors import quoted

_NEEDS_A_WORD = "Give this image a word: players' phones show that in its place."


class Mark(NamedTuple):
    """What is wrong with a cell. A fault keeps the cell out of the game; a doubt doesn't."""

    sentence: str
    is_fault: bool = True


RUN_TOGETHER = Mark("This looks like an answer and its clue in one cell.", is_fault=False)
_WORDLESS = Mark(_NEEDS_A_WORD, is_fault=False)


class CheckedRows:
    """What some rows come to. The images in `wordless` may do without a word, for cards with them may be out."""

    def __init__(self, rows: Sequence[Row], wordless: Collection[str] = ()) -> None:
        self._rows, self._wordless = rows, wordless
        self.entries: dict[int, Entry] = {}
        """By the place of their rows."""
        self.marks: dict[tuple[int, int], Mark] = {}
        """By the row's place and the cell."""
        self.unfinished: list[UnfinishedRow] = []
        self.several_clues = False
        self._places: dict[str, int] = {}
        self._calls: dict[str, tuple[int, int]] = {}
        filled = [(place, each) for place, each in enumerate(map(_checked, rows)) if each.entry or each.marks]
        for stored_at, (place, checked) in enumerate(filled):
            self._take(place, stored_at, checked)
        for place, checked in filled if self._calls else ():
            if not checked.calls and rows[place].parted():
                self.marks.setdefault((place, ANSWER), RUN_TOGETHER)

    def _take(self, place: int, stored_at: int, checked: "_CheckedRow") -> None:
        entry, spelling, calls, marks = checked
        if entry and (refusal := self._refusal(place, entry, checked)):
            entry, marks = None, (*marks, (ANSWER, Mark(refusal)))
        if marks:
            self.marks |= {(place, cell): mark for cell, mark in marks}
            if any(mark.is_fault for _, mark in marks):
                answer, clues, picture = self._rows[place]
                self.unfinished.append(UnfinishedRow(stored_at, bool(entry), (picture, answer, *clues)))
        if entry:
            self.entries[place], self._places[spelling] = entry, place
            self.several_clues |= len(calls) > 1
            for cell, call in calls:
                if (first := self._calls.setdefault(call, (place, cell)))[0] != place:
                    self.marks.setdefault((place, cell), self._shared_with(first[0]))
                    self.marks.setdefault(first, self._shared_with(place))

    def _refusal(self, place: int, entry: Entry, checked: "_CheckedRow") -> str:
        if checked.spelling in self._places:
            return f"{self._quoted(place)} is in row {self._places[checked.spelling] + 1:,} already."
        if len(self.entries) == MOST_ENTRIES:
            return f"A game can have {MOST_ENTRIES:,} answers, and this is one more."
        return _NEEDS_A_WORD if (ANSWER, _WORDLESS) in checked.marks and entry.answer not in self._wordless else ""

    def _shared_with(self, other: int) -> Mark:
        sentence = f"This clue has two answers: it also calls {self._quoted(other)}, in row {other + 1:,}."
        return Mark(sentence, is_fault=False)

    def _quoted(self, place: int) -> str:
        return quoted(self._rows[place].answer or self._rows[place].picture)


class _CheckedRow(NamedTuple):
    entry: Entry | None
    spelling: str
    calls: tuple[tuple[int, str], ...]
    """Each good clue's cell, and the clue without its spaces and capitals."""
    marks: tuple[tuple[int, Mark], ...]


@lru_cache(maxsize=4 * MOST_ENTRIES)
def _checked(row: Row) -> _CheckedRow:
    """All that can be said of a row by itself. A key press changes one row, so the others are remembered."""
    marks: dict[int, Mark] = {}

    def tidy(cell: int, text: str, before: Iterable[str] = ()) -> str:
        length = len(BETWEEN_CLUES.join([*before, " ".join(text.split())]))
        try:
            if text.strip() and length > LONGEST_CELL:
                what = "This row's clues have" if before else "This has"
                raise ValueError(f"{what} {length:,} characters, and the limit is {LONGEST_CELL}.")
            return read_cell(text, "This")
        except ValueError as error:
            marks[cell] = Mark(str(error))
            return ""

    answer, clues = tidy(ANSWER, row.on_the_card), dict[int, str]()
    for cell, text in enumerate(row.clues):
        if clue := tidy(cell, text, list(clues.values())):
            clues[cell] = clue
    if not (answer or row.is_blank):
        marks.setdefault(ANSWER, Mark("This row needs an answer."))
    elif row.picture.startswith("[") and not row.answer.strip():
        marks[ANSWER] = _WORDLESS
    elif row.picture.startswith("[") and is_a_files_name(row.answer):
        marks[ANSWER] = Mark(f"That is the name of a file. {_NEEDS_A_WORD}", is_fault=False)
    entry = Entry(answer, BETWEEN_CLUES.join(clues.values()) or None) if answer else None
    calls = tuple((cell, as_seen(clue).casefold().replace(" ", "")) for cell, clue in clues.items())
    return _CheckedRow(entry, as_seen(answer), calls, tuple(marks.items()))
