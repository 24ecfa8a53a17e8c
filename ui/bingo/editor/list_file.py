"""A file that is opened in the editor: from its bytes to the list's text."""

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import LONGEST_TITLE, TITLE
from engine.bingo.wordlist.decoding import ENCODINGS, as_lines, decoded, is_document, samples_of
from engine.bingo.wordlist.switches import Note
from engine.bingo.wordlist.workbooks import MOST_UNPACKED, is_workbook, read_sheet
from engine.errors import quoted
from engine.forms import Field
from ui.app.downloads import FILE_DROPPED
from ui.app.page import Page
from ui.bingo.editor.editing import Editing
from ui.bingo.editor.list_reading import ListReading
from ui.widgets import forms

_ACCEPTED = ".xlsx,.csv,.tsv,.txt,.md,text/*"


class ListFile:
    """It holds the bytes while the editor is open, so that another encoding or sheet can be tried."""

    def __init__(self, page: Page, editing: Editing, reading: ListReading) -> None:
        self._page, self._editing, self._reading = page, editing, reading
        self._picker = Field("file")
        self._encoding, self._sheet = Field("encoding", on_edit=self._read), Field("sheet", on_edit=self._read)
        self._name, self._data = "", b""
        self._text = ""
        """What the file last gave. Any other text in the editor is the teacher's own."""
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
        earlier_name, self._name, self._data, self._text, self._choices = self._name, filename, data, "", {}
        self._encoding.fill("")
        self._sheet.fill("")
        self._read(earlier_name)
        self.needs_a_look = bool(self._notes or self._picker.error)

    def _read(self, earlier_name: str = "") -> None:
        self._notes, self._picker.error = [], ""
        try:
            text = as_lines(self._sheet_text() if is_workbook(self._data) else self._decoded_text(), [])
        except ValueError as error:
            self._picker.error = str(error)
            return
        if not text.strip():
            self._picker.error = f"There is nothing in {quoted(self._sheet.text or self._name)}."
            return
        title, before = self._editing.choice(TITLE), self._reading.words.text
        values = self._reading.holding(text, self._name)
        values[title] = _title_of(self._name) if title.text in ("", _title_of(earlier_name)) else title.text
        if before.strip() and before != self._text:
            self._editing.replace(values, "The file has taken the place of your list.", bins=True)
        else:
            self._editing.fill(values)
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


def _title_of(filename: str) -> str:
    return (filename.rpartition(".")[0] or filename)[:LONGEST_TITLE]
