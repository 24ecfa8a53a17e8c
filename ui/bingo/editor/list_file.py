"""A file that is opened in the editor: from its bytes to the text of an import."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.bingo.library.importing import ListImport
from engine.bingo.wordlist.decoding import ENCODINGS, as_lines, decoded, is_document, samples_of
from engine.bingo.wordlist.switches import Note
from engine.bingo.wordlist.workbooks import MOST_UNPACKED, is_workbook, read_sheet
from engine.errors import quoted
from engine.forms import Field
from ui.app.downloads import FILE_DROPPED
from ui.app.page import Page
from ui.widgets import forms

_ACCEPTED = ".xlsx,.csv,.tsv,.txt,.md,text/*"


class ListFile:
    """It holds the bytes while the editor is open, so that another encoding or sheet can be tried.

    `show` is called when there is something to look at.
    """

    def __init__(self, page: Page, reading: ListImport, show: Callable[[], None]) -> None:
        self._page, self._reading, self._show = page, reading, show
        self._picker = Field("file")
        self._encoding, self._sheet = Field("encoding", on_edit=self._read), Field("sheet", on_edit=self._read)
        self._name, self._data = "", b""
        self._text = ""
        """What the file last gave. Any other text in the step is the teacher's own."""
        self._choices: dict[str, str] = {}
        self._notes: list[Note] = []
        self.needs_a_look = False
        """Whether the menu should be in sight, and not folded away."""

    def button(self) -> Node:
        """The way to choose a file, and why the last one was refused."""
        return forms.file(self._picker, "Open a file", _ACCEPTED, MOST_UNPACKED, self._receive)

    def menu(self) -> Node:
        """The sheets of a workbook, or the encodings of a text file with what each makes of it."""
        if not (self._choices and (self._picker.error or self._reading.filename.text == self._name)):
            return None
        notes = [h.p(".caller-note", role="status")[note.sentence] for note in self._notes]
        if is_workbook(self._data):
            return [forms.select(self._sheet, "Sheet", self._choices) if len(self._choices) > 1 else None, notes]
        return [forms.select(self._encoding, "Encoding: choose the one whose letters look right", self._choices), notes]

    async def _receive(self, filename: str, data: bytes) -> None:
        reader = "bingo-workbooks" if is_workbook(data) else "bingo-encodings"
        await self._page.downloads.fetch(reader, if_dropped=FILE_DROPPED)
        self._name, self._data, self._choices = filename, data, {}
        self._encoding.fill("")
        self._sheet.fill("")
        self._read()
        self.needs_a_look = bool(self._notes or self._picker.error)
        if self._choices or not self._picker.error:
            self._show()

    def _read(self) -> None:
        self._notes, self._picker.error = [], ""
        try:
            text = as_lines(self._sheet_text() if is_workbook(self._data) else self._decoded_text(), [])
        except ValueError as error:
            self._picker.error = str(error)
            return
        if not text.strip():
            self._picker.error = f"There is nothing in {quoted(self._sheet.text or self._name)}."
            return
        self._reading.begin(text, self._name, bins=self._reading.words.text != self._text)
        self._text = text

    def _sheet_text(self) -> str:
        text, sheet, names = read_sheet(self._data, self._sheet.text or None, self._notes)
        self._sheet.fill(sheet)
        self._choices = {name: name for name in names}
        return text

    def _decoded_text(self) -> str:
        if not (self._choices or is_document(self._data)) and (samples := samples_of(self._data)):
            self._choices = {"": "Automatic"} | {name: f"{ENCODINGS[name]}: {text}" for name, text in samples.items()}
        return decoded(self._data, self._encoding.text or None, self._notes)
