"""The step from pasted text or a file to entries. It is stored as it goes, and nothing of it is left when it ends."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from engine import chance
from engine.bingo.cards.entries import MOST_ENTRIES, Entry
from engine.bingo.library.editing import Editing
from engine.bingo.library.migrations import ONLY_COPY
from engine.bingo.wordlist.reading import entries_in, part_of
from engine.bingo.wordlist.switches import Columns, Note, Switches
from engine.bingo.wordlist.table import ListTable, table_of
from engine.forms import LONGEST_IN_A_CELL, Field, Setting
from engine.options import whole_number
from engine.storage.drafts import Draft
from engine.storage.keys import DRAFT, IMPORT

OTHER, PICK = "other", "pick"
EVERY_CELL: Final = "all"
USUAL_PICK = 50


class Found(NamedTuple):
    """As much as could be read, or the `problem` with it."""

    table: ListTable | None = None
    entries: tuple[Entry, ...] = ()
    notes: Sequence[Note] = ()
    problem: str = ""


def read_if_plain(text: str, *, join_clues: bool) -> tuple[Entry, ...]:
    """The entries in a paste; or none, if the reader had to guess or leave anything out."""
    table, entries, notes, _ = _read(text, "", Switches(), join_clues)
    if not table or notes or len(entries) > MOST_ENTRIES or len(table.rows) < len(table.lines):
        return ()
    return entries if all(row.filled <= 2 for row in table.rows) else ()


class _ImportDraft(Draft):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.games.store, (IMPORT + editing.kept.id).removeprefix(DRAFT))
        self._then: Callable[[], None] = editing.note_import

    def _keep(self, changed: list[Setting[object]]) -> list[Setting[object]]:
        super()._keep(changed)
        self._then()
        return changed


class ListImport:
    """The text for one game, and the switches for reading it. A blank switch leaves its matter to the reader."""

    def __init__(self, editing: Editing) -> None:
        self._editing, self._form = editing, _ImportDraft(editing)
        field = self._form.field
        self.words, self.filename = field("words"), field("filename")
        self.separator, self.other_separator = field("separator"), field("other-separator")
        self.header, self.swap, self.html, self.wrapped = map(field, ("header", "swap", "html", "wrapped"))
        self.columns = field("columns")
        """The columns' numbers with spaces between, or `EVERY_CELL`."""
        self.struck, self.restored = field("struck"), field("restored")
        """Each holds the keys of rows, one a line."""
        self.part = field("part", on_edit=lambda: None if self.seed.text else self.pick_again())
        self.first, self.last, self.count, self.seed = map(field, ("first", "last", "count", "seed"))
        self._only_copy = field(ONLY_COPY)

    @property
    def fields(self) -> list[Field]:
        """The text, and every switch."""
        return [field for field in vars(self).values() if isinstance(field, Field)]

    @property
    def is_begun(self) -> bool:
        """Whether there is any text."""
        return bool(self.words.text.strip())

    def catch_up(self) -> None:
        """Take in what another tab, or the bin, has made of it."""
        self._form.load()

    def fill(self, values: Mapping[Field, object]) -> None:
        """Fill several fields as one change."""
        self._form.fill({field.setting: value for field, value in values.items()})

    def begin(self, text: str, filename: str = "", *, bins: bool = False) -> None:
        """Start afresh with some text. The text before goes to the bin with `bins`, or if it may be the only copy."""
        if self.is_begun and (bins or self._only_copy.on):
            self._editing.games.store.move_to_bin(IMPORT + self._editing.kept.id)
        self.fill(dict.fromkeys(self.fields, "") | {self.words: text, self.filename: filename})

    def end(self, *, bins: bool = False) -> None:
        """Drop the text."""
        self.begin("", bins=bins)

    def pick_again(self) -> None:
        """Take another random pick of a long list."""
        self.seed.fill(chance.new_seed()[:8])

    def strike(self, number: int) -> None:
        """Strike a line of the table out, or bring it back."""
        if table := self.found.table:
            _, key, is_struck = table.lines[number]
            adds, drops = (self.restored, self.struck) if is_struck else (self.struck, self.restored)
            if key in (keys := drops.text.splitlines()):
                drops.fill("\n".join(each for each in keys if each != key))
            else:
                adds.fill("\n".join([*adds.text.splitlines(), key]))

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
        return _read(self.words.text, self.filename.text, switches, self._editing.game.maths)

    @property
    def is_long(self) -> bool:
        """Whether the list has more entries than a game can."""
        return len(self.found.entries) > MOST_ENTRIES

    def entries(self) -> tuple[Entry, ...]:
        """The entries to add, or `ValueError`. Of a long list they are the range or the pick."""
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
    """A cell that is somewhat too long is let through, for the editor marks it."""
    try:
        table = table_of(text, filename, switches)
    except ValueError as error:
        return Found(problem=str(error))
    notes = list(table.notes)
    try:
        return Found(table, entries_in(table, notes, join_clues=join_clues, longest=LONGEST_IN_A_CELL), notes)
    except ValueError as error:
        return Found(table, (), notes, str(error))
