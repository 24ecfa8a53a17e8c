"""The editor's step from pasted text or a file to entries. It is stored as a draft until the import ends."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Final

from engine import chance
from engine.bingo.cards.entries import MOST_ENTRIES, Entry
from engine.bingo.library.editing import Editing
from engine.bingo.library.migrations import ONLY_COPY
from engine.bingo.wordlist.cells import NAMES
from engine.bingo.wordlist.entries import part_of
from engine.bingo.wordlist.folding import LINES
from engine.bingo.wordlist.headings import BARS
from engine.bingo.wordlist.numbering import BULLETS
from engine.bingo.wordlist.reading import MOST_OTHERS, Reading, readings_of
from engine.bingo.wordlist.switches import Columns, Switches, Version
from engine.forms import LONGEST_IN_A_CELL, Field, Setting
from engine.options import whole_number
from engine.storage.drafts import Draft
from engine.storage.keys import DRAFT, IMPORT

OTHER, PICK = "other", "pick"
EVERY_CELL: Final = "all"
USUAL_PICK = 50
_ALIKE = 4


def read_if_plain(text: str, *, join_clues: bool) -> tuple[Entry, ...]:
    """The entries in a paste; or none, if it can be read in another way or anything is left out."""
    best, *others = _readings((Version(text),), "", Switches(), join_clues, 1 + MOST_OTHERS)
    return () if others or best.notes or len(best.entries) > MOST_ENTRIES else best.entries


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
        self.words, self.filename = field("words", on_edit=self._note_edit), field("filename")
        self._notes = field("notes")
        """What was left out of the file's text, a sentence a line."""
        self.separator = field("separator", on_edit=self._cut_anew)
        self.other_separator = field("other-separator", on_edit=self._cut_anew)
        self.ending, self.lines = field("ending", on_edit=self._cut_anew), field("lines", on_edit=self._cut_anew)
        self.header, self.swap, self.html = map(field, ("header", "swap", "html"))
        self._headings, self._asides, self.bullets = map(field, ("headings", "asides", "bullets"))
        self.columns = field("columns")
        """The columns' numbers with spaces between, or `EVERY_CELL`."""
        self.struck, self.restored = field("struck"), field("restored")
        """Each holds the keys of rows, one a line."""
        self.part = field("part", on_edit=lambda: None if self.seed.text else self.pick_again())
        self.first, self.last, self.count, self.seed = map(field, ("first", "last", "count", "seed"))
        self._only_copy = field(ONLY_COPY)
        self._last_text = self.words.text
        self.versions: tuple[Version, ...] = ()
        """The texts of the file that was opened. They count for as long as the text is one of them."""

    @property
    def fields(self) -> list[Field]:
        """The text, and every switch."""
        return [field for field in vars(self).values() if isinstance(field, Field)]

    @property
    def layout(self) -> list[Field]:
        """The switches that a reading settles."""
        cut = [self.ending, self.separator, self.other_separator, self.lines]
        return [*cut, self._headings, self._asides, self.header, self.bullets, self.columns, self.html]

    @property
    def is_begun(self) -> bool:
        """Whether there is any text."""
        return bool(self.words.text.strip())

    def catch_up(self) -> None:
        """Take in what another tab, or the bin, has made of it."""
        self._form.load()
        self._last_text = self.words.text

    def fill(self, values: Mapping[Field, object]) -> None:
        """Fill several fields as one change."""
        self._form.fill({field.setting: value for field, value in values.items()})
        self._last_text = self.words.text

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
    def found(self) -> Reading:
        """The table as the switches have it, and all its entries however many."""
        separator = self.other_separator.text if self.separator.text == OTHER else self.separator.text
        switches = Switches(
            ending=self.ending.text or None,
            separator=separator or None,
            lines=self.lines.text if self.lines.text in LINES else None,
            headings=self._headings.text if self._headings.text in BARS else None,
            asides=self._asides.text if self._asides.text in BARS else None,
            bullets=self.bullets.text if self.bullets.text in BULLETS else None,
            columns=_columns(self.columns.text),
            html=_flag(self.html),
            header=_flag(self.header),
            swap=self.swap.on,
            struck=frozenset(self.struck.text.splitlines()),
            restored=frozenset(self.restored.text.splitlines()),
        )
        version = next(each for each in self._versions if each.text == self.words.text)
        if (switches, version) == (Switches(swap=self.swap.on), self._versions[0]):
            return self._offered[0]
        return _readings((version,), self.filename.text, switches, self._editing.game.maths, 1)[0]

    @property
    def choices(self) -> tuple[Reading, ...]:
        """The readings to choose among, best first. They stay in their places, and a clean list has none."""
        offered = tuple(reading for reading in self._offered if reading.entries)
        return () if all(map(self.is_chosen, offered)) else offered

    def is_chosen(self, reading: Reading) -> bool:
        """Whether the list is read in this way, but for any rows that are struck out or brought back."""
        found = self.found
        return found.version == reading.version and _layout_of(found) == _layout_of(reading)

    def choose_reading(self, number: int) -> None:
        """Read the list as one of the `choices` does. The best leaves every switch to the reader again."""
        reading = self.choices[number]
        values: dict[Field, object] = dict.fromkeys(self.layout, "")
        if reading.table and reading is not self._offered[0]:
            it = reading.table.switches
            values |= {self.ending: it.ending, self.separator: it.separator, self.lines: it.lines, self.html: it.html}
            values |= {self._headings: it.headings, self._asides: it.asides, self.bullets: it.bullets}
            values[self.columns] = EVERY_CELL if it.columns == EVERY_CELL else " ".join(map(str, it.columns or ()))
            if it.separator not in NAMES:
                values |= {self.separator: OTHER, self.other_separator: it.separator}
        self.fill(values | self._holding(reading.version))

    def take_versions(self, versions: tuple[Version, ...]) -> None:
        """Note the texts of a file whose first has just begun the step."""
        self.versions = versions
        self.fill(self._holding(versions[0]))

    def _holding(self, version: Version) -> dict[Field, object]:
        return {self.words: version.text, self._notes: "\n".join(version.notes)}

    def _note_edit(self) -> None:
        """Text that neither begins nor ends as the last did is another list, and is read afresh."""
        old, new = self._last_text.strip(), self.words.text.strip()
        self._last_text = new
        is_another = len(old) > 2 * _ALIKE and old[:_ALIKE] != new[:_ALIKE] and old[-_ALIKE:] != new[-_ALIKE:]
        if is_another:
            self.fill(dict.fromkeys((*self.layout, self._notes, self.filename), ""))

    @property
    def _versions(self) -> tuple[Version, ...]:
        is_the_files = any(version.text == self.words.text for version in self.versions)
        return self.versions if is_the_files else (Version(self.words.text, notes=(*self._notes.text.splitlines(),)),)

    @property
    def _offered(self) -> tuple[Reading, ...]:
        switches = Switches(swap=self.swap.on)
        return _readings(self._versions, self.filename.text, switches, self._editing.game.maths, 1 + MOST_OTHERS)

    def _cut_anew(self) -> None:
        """The rows and columns that were settled for one way of cutting mean nothing for another."""
        self.fill(dict.fromkeys((self._headings, self._asides, self.bullets, self.columns), ""))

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


def _flag(field: Field) -> bool | None:
    return field.on if field.text else None


def _layout_of(reading: Reading) -> Switches | None:
    return reading.table and reading.table.switches._replace(struck=frozenset(), restored=frozenset())


@lru_cache(maxsize=3)
def _readings(
    versions: tuple[Version, ...], filename: str, switches: Switches, join_clues: bool, most: int
) -> tuple[Reading, ...]:
    """A cell that is somewhat too long is let through, for the editor marks it."""
    return tuple(
        islice(readings_of(versions, filename, switches, join_clues=join_clues, longest=LONGEST_IN_A_CELL), most)
    )
