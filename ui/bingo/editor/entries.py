"""The part of the editor that turns what is typed, pasted or opened into a game's entries."""

import re
from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from engine import chance
from engine.bingo.cards.entries import MOST_ENTRIES, Entry, is_too_large
from engine.bingo.wordlist import as_csv
from engine.bingo.wordlist.switches import Note
from engine.bingo.wordlist.writing import as_text
from engine.forms import spelled
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.editor.editing import Editing
from ui.bingo.editor.illustrating import Illustrating
from ui.bingo.editor.list_file import ListFile
from ui.bingo.editor.list_reading import OTHER, PICK, USUAL_PICK, ListReading
from ui.bingo.editor.list_table import RowsTable
from ui.bingo.entries.presenter import presenter_for
from ui.bingo.games.shelved_game import MATHS
from ui.widgets import forms
from ui.widgets.controls import button, icon

_MOST_LINES_TYPED = 3000
_LONGEST_TYPED = 100_000
"""A longer text is not put in the box: laying it out, and reading it at each keystroke, would freeze the page."""
_SEPARATORS = {
    "": "Automatic",
    "tab": "Tab",
    "comma": "Comma",
    "semicolon": "Semicolon",
    "colon": "Colon",
    "dash": "Dash",
    "space": "Space",
    OTHER: "Something else…",
    "none": "None: each line is an answer",
    "list": "None: commas separate the answers",
}
_HEADERS = {"": "Automatic", "1": "Is a heading", "0": "Is an entry"}
_MENDS = {
    "header": "Strike it out",
    "html": "Remove HTML",
    "wrapped": "Join broken lines",
    "columns": "Every cell is an answer",
}
_EXAMPLE = "One answer a line:\napple\npear\n\nor with a clue to call:\nParis - the capital of France"
_TOO_LARGE = "That is too much to paste: the limit is 1 MB. Your list is as it was."


class EntriesEditor:
    """The text of a game's list and how to read it. The game stores both, and the entries that were read."""

    def __init__(self, page: Page, editing: Editing) -> None:
        self._page, self._editing = page, editing
        self.list = ListReading(editing)
        self.words, self.table = self.list.words, RowsTable(editing, self.list)
        self.list.part.on_edit = lambda: self.list.seed.fill(self.list.seed.text or chance.new_seed()[:8])
        self.words.turns_away = lambda text: _TOO_LARGE if is_too_large(text) else ""
        self._file = ListFile(page, editing, self.list)
        self._pictures = Illustrating(page, editing, self._to_illustrate, self.replace)
        self._maths = maths = editing.choice(MATHS)
        self.list.joins_clues, maths.on_edit = lambda: maths.on, lambda: self.words.fill(self.words.text)
        editing.read = self.entries
        # The stored entries are the game. It may have come with no text, or with text that was once read otherwise.
        if (entries := editing.game.entries) and not self._reads_as(entries):
            editing.fill(self.list.holding(as_text(entries)))

    def entries(self) -> tuple[Entry, ...]:
        """The text as the switches say to read it, or `ValueError`."""
        return self.list.entries()

    def replace(self, entries: Sequence[Entry], sentence: str) -> None:
        """Put other entries in place of the list, say so, and offer the way back."""
        text = as_text(entries)
        loses = len(entries) + 1 < len(self.list.found.entries) or not _words_in(self.words.text) <= _words_in(text)
        self._editing.replace(self.list.holding(text), sentence, bins=loses)

    def typing_fields(self, way_to_bin: Node) -> Node:
        """The text, and the ways to and from a file."""
        return [
            self._text(),
            h.div(".row")[
                self._file.button(),
                self._pictures.draw(),
                button([icon("download"), "As a spreadsheet"], self.export_list),
                way_to_bin,
            ],
            self._file.menu() if self._file.needs_a_look else None,
            self._part() if self.list.is_long else None,
        ]

    def _text(self) -> Node:
        lines = self.words.text.strip().count("\n") + 1
        if len(self.words.text) > _LONGEST_TYPED or lines > _MOST_LINES_TYPED:
            sentence = f"This text, of {counted(lines, 'line')}, is too long to edit here."
            return h.div(".row")[h.p(".grow")[sentence], button("Clear", self.clear)]
        return forms.lines(
            self.words,
            "Type or paste your list",
            rows=8,
            placeholder=_EXAMPLE,
            spellcheck="false",
            data_focus=True,
            data_longest=_LONGEST_TYPED,
        )

    def _part(self) -> Node:
        """The choice of a range or a random pick."""
        fields = self.list
        question = f"The list has {len(fields.found.entries):,} entries, and a game up to {MOST_ENTRIES:,}. Take"
        if fields.part.text == PICK:
            choice = [
                forms.text(fields.count, "How many", inputmode="numeric", placeholder=USUAL_PICK),
                button("Pick again", self.pick_again),
            ]
        else:
            choice = [
                forms.text(fields.first, "From entry", inputmode="numeric", placeholder=1),
                forms.text(fields.last, "To entry", inputmode="numeric", placeholder="As far as fits"),
            ]
        return [
            forms.segments(fields.part, question, {"": "A range", PICK: "A random pick"}),
            h.div(".caller-pair")[choice],
            button("Keep only these", self.keep_part, "quiet"),
        ]

    def reading(self) -> Node:
        """What was read, and the switches for when that is not what was meant."""
        fields, (table, _, notes, _) = self.list, self.list.found
        presenter = presenter_for(self._page, self._editing.game.entries, maths=self._maths.on)
        waiting = h.p(".caller-entries.soft")["What is read shows here. Cells from a spreadsheet can be pasted."]
        switches = [
            None if self._file.needs_a_look else self._file.menu(),
            forms.select(fields.separator, "Between answer and clue", _SEPARATORS),
            forms.text(fields.other_separator, "The separator", maxlength=20)
            if fields.separator.text == OTHER
            else None,
            forms.select(fields.header, "The first row", _HEADERS),
            forms.switch(fields.wrapped, "Join broken lines", "A line with no separator belongs to the clue above."),
            forms.switch(fields.html, "Remove HTML"),
            forms.switch(fields.swap, "Swap answers and clues"),
        ]
        return [
            self.table.draw(table, presenter) if table else waiting,
            map(self._note, notes),
            forms.folded("switches", "Not read as you meant?", switches),
        ]

    def _note(self, note: Note) -> Node:
        """A doubt comes with a button that sets the switch that it names."""
        mend = None
        if note.mend:
            switch, value = note.mend[0], spelled(note.mend[1])
            label = _MENDS.get(switch) or f"Use {_SEPARATORS.get(value, value)}"
            mend = button(label, action(self.mend, switch, value), "quiet")
        return h.div(".caller-note")[h.p(role="status")[note.sentence], mend]

    def mend(self, switch: str, value: str) -> None:
        """Set a switch as a note suggests."""
        fields = self.list
        values = {field: value for field in fields.holding("") if field.name == switch}
        if switch == fields.separator.name and value not in _SEPARATORS:
            values = {fields.separator: OTHER, fields.other_separator: value}
        self._editing.replace(values, "The list was read again.")

    def pick_again(self) -> None:
        """Take another random pick."""
        self._editing.replace({self.list.seed: chance.new_seed()[:8]}, "Other entries were picked.")

    def keep_part(self) -> None:
        """Drop the rest of a long list, so that the part can be edited and takes little room."""
        try:
            self.replace(self.entries(), "The rest of the list was dropped.")
        except ValueError as error:
            self._page.notify(str(error))

    def clear(self) -> None:
        """Empty a text that is too long to show."""
        self._editing.replace(self.list.holding(""), "The list was cleared.", bins=True)

    def export_list(self) -> None:
        """Offer the list as a file for a spreadsheet."""
        try:
            text = as_csv(self.entries())
        except ValueError as error:
            self._page.notify(str(error))
        else:
            self._page.device.download(f"{self._editing.game.name}.csv", text, "text/csv")

    def _to_illustrate(self) -> tuple[Entry, ...]:
        return self.entries() if self.words.text.strip() else ()

    def _reads_as(self, entries: Sequence[Entry]) -> bool:
        with suppress(ValueError):
            return self.entries() == entries
        return False


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
