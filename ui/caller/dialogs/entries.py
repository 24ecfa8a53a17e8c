"""The part of the editor that turns what is typed, pasted or opened into a game's entries."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import htpy as h
from htpy import Node

from engine.bingo.entries import MOST_BYTES, Entry
from engine.bingo.wordlist import WordList, as_csv, as_text, read_word_list, text_of
from engine.words import counted
from ui.app.fields import Field
from ui.app.page import Page
from ui.caller.settings import LONGEST_TITLE, TITLE
from ui.caller.shelf.editing import Editing
from ui.widgets import forms
from ui.widgets.controls import button, icon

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


class EntriesEditor:
    """The text of a game's list and how to read it. The game stores both, and the entries that were read."""

    def __init__(self, page: Page, editing: Editing) -> None:
        self._page, self._editing, field = page, editing, editing.field
        self.words, self._filename = field("words"), field("filename")
        self._separator, self._header, self._swap = field("separator"), field("header"), field("swap")
        self._file = Field("file")
        editing.read = lambda: self.word_list().entries
        # The stored entries are the game. It may have come with no text, or with text that was once read otherwise.
        if (entries := editing.game.entries) and not self._reads_as(entries):
            editing.fill(self._holding(as_text(entries), ""))

    def word_list(self) -> WordList:
        """The text as the switches say to read it, or `ValueError`."""
        return _read(self.words.text, self._filename.text, self._separator.text, self._header.text, self._swap.on)

    def typing_fields(self) -> Node:
        """The text, and the ways to and from a file."""
        return [
            forms.lines(
                self.words, "Type or paste your list", rows=8, placeholder=_EXAMPLE, spellcheck="false", data_focus=True
            ),
            h.div(".row")[
                forms.file(self._file, "Open a file", ".txt,.csv,.tsv,text/*", MOST_BYTES, self._receive),
                button([icon("download"), "As a spreadsheet"], self.export_list),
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

    def export_list(self) -> None:
        """Offer the list as a file for a spreadsheet."""
        try:
            text = as_csv(self.word_list().entries)
        except ValueError as error:
            self.words.error = str(error)
        else:
            self._page.device.download(f"{self._editing.game.name}.csv", text, "text/csv")

    def _receive(self, filename: str, data: bytes) -> None:
        notes: list[str] = []
        try:
            values = self._holding(text_of(data, notes), filename)
        except ValueError as error:
            self._file.error = str(error)
            return
        self._file.error, name = "", self._editing.choice(TITLE)
        values[name] = name.text or filename.rpartition(".")[0][:LONGEST_TITLE]
        if self.words.text.strip():
            self._editing.replace(values, " ".join(["The file has taken the place of your list.", *notes]))
        else:
            self._editing.fill(values)
            self._page.notify(" ".join(notes))

    def _holding(self, text: str, filename: str) -> dict[Field, str]:
        """What each field holds when the list is `text`, and no switch is set."""
        return {self._separator: "", self._header: "", self._swap: "", self._filename: filename, self.words: text}

    def _reads_as(self, entries: Sequence[Entry]) -> bool:
        with suppress(ValueError):
            return self.word_list().entries == entries
        return False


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
