"""The fields that hold a list's text and the switches for reading it, and what they read as."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from engine.bingo.cards.entries import MOST_ENTRIES, Entry
from engine.bingo.wordlist.reading import entries_in, part_of
from engine.bingo.wordlist.switches import Columns, Note, Switches
from engine.bingo.wordlist.table import ListTable, table_of
from engine.forms import Field
from engine.options import whole_number
from ui.bingo.editor.editing import Editing

OTHER, PICK = "other", "pick"
EVERY_CELL: Final = "all"
USUAL_PICK = 50


class Found(NamedTuple):
    """As much as could be read. A table may have a `problem`, such as a row that is too long, and no entries."""

    table: ListTable | None = None
    entries: tuple[Entry, ...] = ()
    notes: Sequence[Note] = ()
    problem: str = ""


class ListReading:
    """A switch that is blank leaves its matter to the reader."""

    def __init__(self, editing: Editing) -> None:
        field = editing.field
        self.words, self.filename = field("words"), field("filename")
        self.separator, self.other_separator = field("separator"), field("other-separator")
        self.header, self.swap, self.html, self.wrapped = map(field, ("header", "swap", "html", "wrapped"))
        self.columns = field("columns")
        """The columns' numbers with spaces between, or `EVERY_CELL`."""
        self.struck, self.restored = field("struck"), field("restored")
        """Each holds the keys of rows, one a line."""
        self.part, self.first, self.last, self.count, self.seed = map(field, ("part", "first", "last", "count", "seed"))
        self.joins_clues: Callable[[], bool] = lambda: False
        """Whether an answer that comes again adds its clue, as in a game of sums."""

    def holding(self, text: str, filename: str = "") -> dict[Field, str]:
        """What each field holds when the list is `text`, and no switch is set."""
        fields = [field for field in vars(self).values() if isinstance(field, Field)]
        return dict.fromkeys(fields, "") | {self.words: text, self.filename: filename}

    @property
    def found(self) -> Found:
        """The table, and all its entries however many."""
        separator = self.other_separator.text if self.separator.text == OTHER else self.separator.text
        switches = Switches(
            separator or None,
            self.header.on if self.header.text else None,
            self.swap.on,
            _columns(self.columns.text),
            self.html.on,
            self.wrapped.on,
            frozenset(self.struck.text.splitlines()),
            frozenset(self.restored.text.splitlines()),
        )
        return _read(self.words.text, self.filename.text, switches, self.joins_clues())

    @property
    def is_long(self) -> bool:
        """Whether the list has more entries than a game can."""
        return len(self.found.entries) > MOST_ENTRIES

    def entries(self) -> tuple[Entry, ...]:
        """The game's entries, or `ValueError`. Of a long list they are the range or the pick."""
        found = self.found
        if found.problem:
            raise ValueError(found.problem)
        if not self.is_long:
            return found.entries
        if self.part.text == PICK:
            return part_of(found.entries, pick=_number(self.count, USUAL_PICK), seed=self.seed.text)
        first = _number(self.first, 1)
        return part_of(found.entries, (first, _number(self.last, first + MOST_ENTRIES - 1)))


def _number(field: Field, usual: int) -> int:
    number = whole_number(field.text) if field.text.strip() else usual
    if number is None:
        raise ValueError("Type whole numbers to say which entries you want.")
    return number


def _columns(text: str) -> Columns | None:
    if text == EVERY_CELL:
        return EVERY_CELL
    return tuple(place for word in text.split() if (place := whole_number(word)) is not None) or None


@lru_cache(maxsize=1)
def _read(text: str, filename: str, switches: Switches, join_clues: bool) -> Found:
    try:
        table = table_of(text, filename, switches)
    except ValueError as error:
        return Found(problem=str(error))
    notes = list(table.notes)
    try:
        return Found(table, entries_in(table, notes, join_clues=join_clues), notes)
    except ValueError as error:
        return Found(table, (), notes, str(error))
