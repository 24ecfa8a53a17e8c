"""The step in which a paste or a file is looked at before it becomes rows."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import LONGEST_TITLE
from engine.bingo.cards.entries import MOST_ENTRIES, Entry, is_too_large
from engine.bingo.library.editing import Editing
from engine.bingo.library.importing import PICK, USUAL_PICK, ListImport, read_if_plain
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.bingo.editor.import_options import import_options
from ui.bingo.editor.list_file import ListFile
from ui.bingo.editor.list_table import ListTableView
from ui.bingo.editor.readings import readings
from ui.widgets import forms
from ui.widgets.controls import button, icon

_MOST_LINES_TYPED = 3000
_LONGEST_TYPED = 100_000
"""A longer text is not put in the box: laying it out, and reading it at each keystroke, would freeze the page."""
_TOO_LARGE = "That is too much to paste: the limit is 1 MB. Your list is as it was."


class ImportStep:
    """While it `is_open`, it has the editor's page to itself. `show_row` is told where its rows have gone."""

    def __init__(self, page: Page, editing: Editing, show_row: Callable[[int], None]) -> None:
        self._page, self._editing, self._show_row = page, editing, show_row
        self._list = ListImport(editing)
        self._list.words.turns_away = lambda text: _TOO_LARGE if is_too_large(text) else ""
        self._table, self._file = ListTableView(self._list), ListFile(page, self._list, self.open_import)
        self.is_open = self._list.is_begun and not editing.rows

    def buttons(self) -> Node:
        """The two ways in, for the editor's tools."""
        return [button([icon("log"), "Paste a list"], self.open_import), self._file.button()]

    def reminder(self) -> Node:
        """The way back to an import that was left unfinished."""
        return (
            self._list.is_begun
            and h.div(".caller-note.row")[
                h.p(".grow")["Some text that you pasted or opened is not in this game. It stays on this device."],
                button("Look at it", action(self.open_import).spelled("unfinished")),
            ]
        )

    def draw(self) -> Node:
        """The text beside what it is read as, and the ways to end the step."""
        text = [
            self._text(),
            h.div(".row")[self._file.button()],
            self._file.menu() if self._file.needs_a_look else None,
            readings(self._list),
            self._part() if self._list.is_long else None,
        ]
        return [
            h.h2(tabindex=-1, data_focus=bool(self._list.filename.text))["Import a list"],
            h.div(".caller-halves")[h.div(".stack")[text], h.div(".stack")[self._reading()]],
            self._ends(),
        ]

    def _text(self) -> Node:
        words = self._list.words
        lines = words.text.strip().count("\n") + 1
        if len(words.text) > _LONGEST_TYPED or lines > _MOST_LINES_TYPED:
            return h.p[f"This text, of {counted(lines, 'line')}, is too long to edit here."]
        return forms.lines(
            words,
            "Paste your list",
            "From a spreadsheet, a document, a web page or a flashcard app.",
            rows=6,
            spellcheck="false",
            data_take_focus=None if self._list.filename.text else "import",
            data_longest=_LONGEST_TYPED,
        )

    def _part(self) -> Node:
        """The choice of a range or a random pick."""
        fields = self._list
        question = f"The list has {len(fields.found.entries):,} entries, and a game up to {MOST_ENTRIES:,}. Take"
        if fields.part.text == PICK:
            choice = [
                forms.text(fields.count, "How many", inputmode="numeric", placeholder=USUAL_PICK),
                button("Pick again", fields.pick_again),
            ]
        else:
            choice = [
                forms.text(fields.first, "From entry", inputmode="numeric", placeholder=1),
                forms.text(fields.last, "To entry", inputmode="numeric", placeholder="As far as fits"),
            ]
        return [
            forms.segments(fields.part, question, {"": "A range", PICK: "A random pick"}),
            h.div(".caller-pair")[choice],
        ]

    def _reading(self) -> Node:
        """What was read, and the switches for when that is not what was meant."""
        found = self._list.found
        return [
            self._table.draw(found.table) if found.table else h.p(".import-rows.soft")["Preview"],
            h.div(".caller-note", role="status")[[h.p[note] for note in found.notes]] if found.notes else None,
            import_options(self._list, None if self._file.needs_a_look else self._file.menu()),
        ]

    def _ends(self) -> Node:
        try:
            entries, refusal = self._list.entries(), ""
        except ValueError as error:
            entries, refusal = (), str(error) if self._list.is_begun else ""
        add = f"Add {counted(len(entries), 'row')}" if entries else "Add the rows"
        return h.div(".import-ends")[
            h.p(".error", role="alert")[refusal] if refusal else None,
            button("Cancel", self.cancel_import),
            bool(self._editing.game.entries) and button("Replace my list", self.replace_list, disabled=not entries),
            button(add, self.add_rows, "primary", disabled=not entries),
        ]

    def catch_up(self) -> None:
        """Show the text as it is stored now."""
        self._list.catch_up()

    # Actions

    def open_import(self) -> None:
        """Show the step."""
        self.is_open = True

    def paste(self, text: str, place: int) -> None:
        """Take in a list that was pasted into a row. One that leaves no doubt needs no looking at."""
        if is_too_large(text):
            self._page.notify(_TOO_LARGE)
        elif not ((entries := read_if_plain(text, join_clues=self._editing.game.maths)) and self._add(entries, place)):
            self._list.begin(text, bins=True)
            self.is_open = True

    def add_rows(self) -> None:
        """End the step with its rows after those that are there."""
        if self._add(self._list.entries(), None):
            self._finish()

    def replace_list(self) -> None:
        """End the step with its rows in place of those that are there."""
        self._editing.replace_entries(self._list.entries())
        self._show_row(0)
        self._page.notify("The list is replaced. The earlier one is in the bin.")
        self._finish()

    def cancel_import(self) -> None:
        """End the step with no rows. Text that may exist nowhere else goes to the bin."""
        self._list.end(bins=not self._list.filename.text)
        self._show_row(0)
        self.is_open = False

    def _add(self, entries: tuple[Entry, ...], place: int | None) -> bool:
        first = len(self._editing.rows) if place is None else place
        try:
            added = self._editing.add_entries(entries, place)
        except ValueError as error:
            self._page.notify(str(error))
            return False
        known = f" {counted(len(entries) - added, 'was', 'were')} there already." if added < len(entries) else ""
        self._show_row(first)
        self._page.notify(f"{counted(added, 'row')} added.{known}")
        return True

    def _finish(self) -> None:
        filename = self._list.filename.text
        if filename and not self._editing.game.title:
            title = " ".join((filename.rpartition(".")[0] or filename).split())[:LONGEST_TITLE]
            self._editing.change(lambda game: replace(game, title=title))
        self._list.end()
        self.is_open = False
