"""From a file's bytes to the texts that it may hold. Each kind of file is read by a library, on first use."""

from typing import TYPE_CHECKING, NamedTuple

from engine.bingo.wordlist.files.kinds import DOCUMENT, WORKBOOK, kind_of
from engine.bingo.wordlist.source import SHEET
from engine.bingo.wordlist.switches import Version
from engine.lazy import OnUse

if TYPE_CHECKING:
    from engine.bingo.wordlist.files import decoding, documents, workbooks
else:
    decoding = OnUse("engine.bingo.wordlist.files.decoding")
    documents = OnUse("engine.bingo.wordlist.files.documents")
    workbooks = OnUse("engine.bingo.wordlist.files.workbooks")


class ListFile(NamedTuple):
    """The texts of a file, best first. For a workbook they are those of one `sheet`, among its `sheets`."""

    versions: tuple[Version, ...]
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    def true_name(self, filename: str) -> str:
        """The file's name, which ends as a workbook's does only if it is one."""
        stem, is_named_so = filename.rpartition(".")[0] or filename, filename.lower().endswith(SHEET)
        return filename if is_named_so == bool(self.sheets) else stem + (SHEET if self.sheets else ".txt")


def open_list(data: bytes, *, encoding: str | None = None, sheet: str | None = None) -> ListFile:
    """What a file holds, or `ValueError` naming the cause. Its kind is told by its contents, whatever its name."""
    kind = kind_of(data)
    if kind == WORKBOOK:
        return ListFile(*workbooks.read_sheet(data, sheet))
    return ListFile(documents.read_document(data) if kind == DOCUMENT else decoding.decoded(data, encoding))
