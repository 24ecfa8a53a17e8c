"""The import step's way to open a file, and its menu of the file's sheets or encodings."""

from collections.abc import Callable

from htpy import Node

from engine.bingo.library.importing import ListImport
from engine.bingo.library.opened_file import OpenedFile
from engine.bingo.wordlist.files.kinds import DOCUMENT, LARGEST_FILE, TEXT, WORKBOOK
from engine.forms import Field
from ui.app.downloads import FILE_DROPPED
from ui.app.page import Page
from ui.widgets import forms

_ACCEPTED = ".xlsx,.xlsm,.docx,.csv,.tsv,.txt,.md,text/*,.xls,.ods,.doc,.odt"  # The last four are told the way out.
_READERS = {TEXT: "bingo-encodings", WORKBOOK: "bingo-workbooks", DOCUMENT: "bingo-documents"}


class ListFile:
    """`show` is called when there is something to look at."""

    def __init__(self, page: Page, step: ListImport, show: Callable[[], None]) -> None:
        self._page, self._step, self._show = page, step, show
        self._picker = Field("file")
        self._encoding, self._sheet = Field("encoding", on_edit=self._read), Field("sheet", on_edit=self._read)
        self._file: OpenedFile | None = None

    @property
    def needs_a_look(self) -> bool:
        """Whether the menu should be in sight, and not folded away."""
        return bool(self._picker.error or (self._file and self._file.sheets))

    def button(self) -> Node:
        """The way to choose a file, and why the last one was refused."""
        return forms.file(self._picker, "Open a file", _ACCEPTED, LARGEST_FILE, self._receive)

    def menu(self) -> Node:
        """The sheets of a workbook, or the encodings of a text file with what each makes of it."""
        if not ((file := self._file) and (self._picker.error or file.is_shown)):
            return None
        if len(file.sheets) > 1:
            return forms.select(self._sheet, "Sheet", {name: name for name in file.sheets})
        encodings = {"": "Automatic"} | file.encodings
        return bool(file.encodings) and forms.select(self._encoding, "Letters (the file's encoding)", encodings)

    async def _receive(self, filename: str, data: bytes) -> None:
        try:
            file = OpenedFile(self._step, filename, data)
        except ValueError as error:
            self._file, self._picker.error = None, str(error)
            return
        await self._page.downloads.fetch("bingo-files", _READERS[file.kind], if_dropped=FILE_DROPPED)
        self._file = file
        self._encoding.fill("")
        self._sheet.fill("")
        self._read()
        if file.encodings or not self._picker.error:
            self._show()

    def _read(self) -> None:
        if file := self._file:
            try:
                file.show(encoding=self._encoding.text, sheet=self._sheet.text)
            except ValueError as error:
                self._picker.error = str(error)
            else:
                self._picker.error = ""
                self._sheet.fill(file.sheet)
