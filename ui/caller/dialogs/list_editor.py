"""Typing, reading and keeping a word list."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.entries import MOST_BYTES, Entry, read_entries
from engine.bingo.wordlist import WordList, as_csv, as_text, read_word_list, text_of
from engine.errors import quoted
from engine.words import counted
from ui.app.actions import entering
from ui.app.fields import Field, Form
from ui.app.page import Page
from ui.caller.settings import LONGEST_TITLE, TITLE
from ui.widgets import forms
from ui.widgets.controls import button, icon
from ui.widgets.dialogs import ask

LISTS = "list/"
_MOST_PREVIEWED = 100
_SEPARATORS = {
    "": "Automatic",
    "tab": "Tab",
    "comma": "Comma",
    "semicolon": "Semicolon",
    "dash": "Dash",
    "none": "None: each line is an answer",
    "list": "None: commas separate the answers",
}
_HEADERS = {"": "Automatic", "1": "Is a heading", "0": "Is an entry"}
_EXAMPLE = "One answer a line:\napple\npear\n\nor with a clue to call:\nParis - the capital of France"


class ListEditor:
    """The text of a list, how to read it, and the saved list that it came from, if any."""

    def __init__(self, page: Page, form: Form) -> None:
        self._page = page
        self.words, self.name, self._filename = form.field("words"), form.field("name"), form.field("filename")
        self._separator, self._header, self._swap = form.field("separator"), form.field("header"), form.field("swap")
        self._opened = form.field("opened-list")
        self._chosen = Field("saved-list", self._opened.text, on_edit=self._list_chosen)
        self._file = Field("file")
        self._saved_keys = page.store.keys(LISTS)

    def word_list(self) -> WordList:
        """The text as the switches say to read it, or `ValueError`."""
        return _read(self.words.text, self._filename.text, self._separator.text, self._header.text, self._swap.on)

    def edit(self, entries: Sequence[Entry], name: str) -> None:
        """Put a list in the editor."""
        self._fill(as_text(entries), "", name)
        self._note_opened(name if self._saved(name) == tuple(entries) else "")

    def typing_fields(self) -> Node:
        """The saved lists, the text, and the list's name."""
        names = {name: name for key in self._saved_keys for name in [key.removeprefix(LISTS)]}
        saved = h.div(".field-row")[
            forms.select(self._chosen, "My saved lists", {"": "A new list"} | names, kind="grow"),
            button("Delete", self.delete_list, "danger", disabled=not self._opened.text),
        ]
        return [
            saved if names else None,
            forms.lines(
                self.words, "Type or paste your list", rows=8, placeholder=_EXAMPLE, spellcheck="false", data_focus=True
            ),
            h.div(".row")[
                forms.file(self._file, "Open a file", ".txt,.csv,.tsv,text/*", MOST_BYTES, self._receive),
                button([icon("download"), "Export"], self.export_list),
            ],
            h.div(".field-row", **entering(self.save_list))[
                forms.text(self.name, "Name, to keep it for next time", kind="grow", maxlength=LONGEST_TITLE),
                button("Save", self.save_list),
            ],
        ]

    def reading(self) -> Node:
        """What was read, and the switches for when that is not what was meant."""
        found: Node = h.p(".caller-entries.soft")["What is read shows here. Cells from a spreadsheet can be pasted."]
        with suppress(ValueError):
            entries, notes, *_ = self.word_list()
            found = [preview(entries), [h.p(".caller-note", role="status")[note] for note in notes]]
        switches = [
            forms.select(self._separator, "Between answer and clue", _SEPARATORS),
            forms.select(self._header, "The first row", _HEADERS),
            forms.switch(self._swap, "Swap answers and clues"),
        ]
        return [found, forms.folded("switches", "Not read as you meant?", switches)]

    def keep(self) -> bool:
        """Save the list under its name, and say whether that could be done."""
        field = self.words
        try:
            entries = self.word_list().entries
            field = self.name
            if not (name := TITLE.option.read(field.text)):
                raise ValueError("Give the list a name.")
            if name != self._opened.text and self._saved(name) not in (None, entries):
                raise ValueError(f"Another list is called {quoted(name)}. Choose a different name.")
        except ValueError as error:
            field.error = str(error)
            return False
        self._page.store.save(LISTS + name, {"entries": entries})
        self._note_opened(name)
        return True

    def save_list(self) -> None:
        """Save the list without starting a game."""
        if self.keep():
            self._page.notify(self._page.store.problem or "The list is saved on this device.")

    def delete_list(self) -> None:
        """Delete the saved list, asking first."""

        def delete() -> None:
            self._page.store.remove(LISTS + self._opened.text)
            self._fill("", "", "")

        ask(self._page, "Delete this list?", f"{quoted(self._opened.text)} will be gone.", "Delete", delete)

    def export_list(self) -> None:
        """Offer the list as a file for a spreadsheet."""
        try:
            text = as_csv(self.word_list().entries)
        except ValueError as error:
            self.words.error = str(error)
        else:
            self._page.device.download(f"{self.name.text.strip() or 'Word list'}.csv", text, "text/csv")

    def _list_chosen(self) -> None:
        """Open the saved list that was chosen, asking first if that would lose what is typed."""
        chosen, is_kept = self._chosen.text, not self.words.text.strip()
        self._chosen.fill(self._opened.text)
        with suppress(ValueError):
            is_kept = self.word_list().entries == self._saved(self._opened.text)

        def open_chosen() -> None:
            self.edit(self._saved(chosen) or (), chosen)

        if is_kept:
            open_chosen()
        else:
            ask(self._page, "Leave this list?", "What you typed isn't saved.", "Leave it", open_chosen)

    def _receive(self, filename: str, data: bytes) -> None:
        notes: list[str] = []
        try:
            self._fill(text_of(data, notes), filename, filename.rpartition(".")[0][:LONGEST_TITLE])
        except ValueError as error:
            self._file.error = str(error)
        self._page.notify(" ".join(notes))

    def _fill(self, text: str, filename: str, name: str) -> None:
        self._note_opened("")
        for field in (self._separator, self._header, self._swap, self._file):
            field.fill("")
        for field, value in ((self._filename, filename), (self.name, name), (self.words, text)):
            field.fill(value)

    def _note_opened(self, name: str) -> None:
        self._opened.fill(name)
        self._chosen.fill(name)
        self._saved_keys = self._page.store.keys(LISTS)

    def _saved(self, name: str) -> tuple[Entry, ...] | None:
        return self._page.store.load(LISTS + name, lambda record: read_entries(record["entries"]), "word list")


def preview(entries: Sequence[Entry]) -> Node:
    """A table of the first entries."""
    has_clues = any(entry.clue for entry in entries)
    heads = [f"On the cards: {counted(len(entries), 'answer')}", "Called out"][: 1 + has_clues]
    rows = [h.tr[[h.td(dir="auto")[cell] for cell in entry[: len(heads)]]] for entry in entries[:_MOST_PREVIEWED]]
    more = len(entries) - _MOST_PREVIEWED
    return h.div(".caller-entries", tabindex=0, role="group", aria_label="What was read")[
        h.table[h.thead[h.tr[[h.th[head] for head in heads]]], h.tbody[rows]],
        h.p(".soft")[f"and {more:,} more"] if more > 0 else None,
    ]


@lru_cache(maxsize=1)
def _read(text: str, filename: str, separator: str, header: str, swap: bool) -> WordList:
    return read_word_list(
        text, filename, separator=separator or None, header=header == "1" if header else None, swap=swap
    )
