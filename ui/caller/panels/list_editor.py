"""Typing, reading and keeping a word list."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node

from engine.bingo.entries import MOST_BYTES, Entry, read_entries
from engine.bingo.wordlist import WordList, as_csv, as_text, read_word_list, text_of
from engine.errors import quoted
from engine.words import counted
from ui.caller.caller import CallerPanel
from ui.caller.desk import LONGEST_TITLE, SETTINGS
from ui.widgets.controls import button, icon
from ui.widgets.dialogs import Confirm
from ui.widgets.forms import folded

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


class ListEditor(CallerPanel):
    """The text is in the field `words`. `opened-list` is the saved list that it came from, if any."""

    def word_list(self) -> WordList:
        """The text as the switches say to read it, or `ValueError`."""
        return _read(*(self.form[field] for field in ("words", "filename", "separator", "header", "swap")))

    def edit(self, entries: Sequence[Entry], name: str) -> None:
        """Put a list in the editor."""
        self._fill(as_text(entries), "", name)
        if self._saved(name) == tuple(entries):
            self.form.fill({"opened-list": name, "saved-list": name})

    def _fill(self, text: str, filename: str, name: str) -> None:
        self.form.errors.clear()
        self.form.fill(dict.fromkeys(("separator", "header", "swap", "opened-list", "saved-list"), ""))
        self.form.fill({"words": text, "filename": filename, "name": name})

    # Drawing

    def typing_fields(self) -> Node:
        """The saved lists, the text, and the list's name."""
        form = self.form
        names = [key.removeprefix(LISTS) for key in self.page.store.keys(LISTS)]
        saved = [
            form.select(
                "saved-list", "My saved lists", {"": "A new list"} | {name: name for name in names}, kind="grow"
            ),
            button("Delete", "delete-list", kind="danger", disabled=not form["opened-list"]),
        ]
        return [
            h.div(".field-row")[saved] if names else None,
            form.lines(
                "words", "Type or paste your list", rows=8, placeholder=_EXAMPLE, spellcheck="false", data_focus=True
            ),
            h.div(".row")[
                form.file("file", "Open a file", ".txt,.csv,.tsv,text/*", MOST_BYTES),
                button([icon("download"), "Export"], "export-list"),
            ],
            h.div(".field-row", data_enter="save-list")[
                form.text("name", "Name, to keep it for next time", kind="grow", maxlength=LONGEST_TITLE),
                button("Save", "save-list"),
            ],
        ]

    def reading(self) -> Node:
        """What was read, and the switches for when that is not what was meant."""
        form = self.form
        found: Node = h.p(".caller-entries.soft")["What is read shows here. Cells from a spreadsheet can be pasted."]
        with suppress(ValueError):
            entries, notes, *_ = self.word_list()
            found = [preview(entries), [h.p(".caller-note", role="status")[note] for note in notes]]
        switches = [
            form.select("separator", "Between answer and clue", _SEPARATORS),
            form.select("header", "The first row", _HEADERS),
            form.switch("swap", "Swap answers and clues"),
        ]
        return [found, folded("switches", "Not read as you meant?", switches)]

    # Actions

    def changed(self, field: str) -> None:
        """Open the saved list that was chosen, asking first if that would lose what is typed."""
        if field != "saved-list":
            return
        chosen, opened = self.form["saved-list"], self.form["opened-list"]
        self.form.values["saved-list"] = opened
        is_kept = not self.form["words"].strip()
        with suppress(ValueError):
            is_kept = self.word_list().entries == self._saved(opened)

        def open_chosen() -> None:
            self.edit(self._saved(chosen) or (), chosen)
            self.page.dialog = self

        if is_kept:
            open_chosen()
        else:
            self.page.dialog = Confirm(
                self.page, "Leave this list?", "What you typed isn't saved.", "Leave it", open_chosen
            )

    def received(self, filename: str, data: bytes) -> None:
        """Put a file's text in the editor, where it can be mended."""
        notes: list[str] = []
        try:
            self._fill(text_of(data, notes), filename, filename.rpartition(".")[0][:LONGEST_TITLE])
        except ValueError as error:
            self.form.errors["file"] = str(error)
        self.page.notify(" ".join(notes))

    def keep(self) -> bool:
        """Save the list under its name, and say whether that could be done."""
        form, field = self.form, "words"
        try:
            entries = self.word_list().entries
            field = "name"
            if not (name := SETTINGS["title"].read(form["name"])):
                raise ValueError("Give the list a name.")
            if name != form["opened-list"] and self._saved(name) not in (None, entries):
                raise ValueError(f"Another list is called {quoted(name)}. Choose a different name.")
        except ValueError as error:
            form.errors[field] = str(error)
            return False
        self.page.store.save(LISTS + name, {"entries": entries})
        form.fill({"opened-list": name, "saved-list": name})
        return True

    def on_save_list(self, _: str) -> None:
        """Save the list without starting a game."""
        if self.keep():
            self.page.notify(self.page.store.problem or "The list is saved on this device.")

    def on_delete_list(self, _: str) -> None:
        """Delete the saved list, asking first."""
        name = self.form["opened-list"]

        def delete() -> None:
            self.page.store.remove(LISTS + name)
            self._fill("", "", "")
            self.page.dialog = self

        self.page.dialog = Confirm(self.page, "Delete this list?", f"{quoted(name)} will be gone.", "Delete", delete)

    def on_export_list(self, _: str) -> None:
        """Offer the list as a file for a spreadsheet."""
        try:
            text = as_csv(self.word_list().entries)
        except ValueError as error:
            self.form.errors["words"] = str(error)
        else:
            self.page.device.download(f"{self.form['name'].strip() or 'Word list'}.csv", text, "text/csv")

    def _saved(self, name: str) -> tuple[Entry, ...] | None:
        return self.page.store.load(LISTS + name, _entries_in, "word list")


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
def _read(text: str, filename: str, separator: str, header: str, swap: str) -> WordList:
    return read_word_list(
        text, filename, separator=separator or None, header=header == "1" if header else None, swap=swap == "1"
    )


def _entries_in(record: dict[str, Any]) -> tuple[Entry, ...]:
    return read_entries(record["entries"])
