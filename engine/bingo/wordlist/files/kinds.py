"""What kind a file is. One that can't be read is named, with the way out."""

from engine.bingo.wordlist.source import HOW_TO_PASTE

TEXT, WORKBOOK, DOCUMENT = "text", "workbook", "document"
LARGEST_FILE = 10 * 1024 * 1024

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_AS_XLSX = "Open it and save it as an Excel workbook (.xlsx), or copy its cells and paste them here."
_AS_DOCX = "Open it and save it as a Word document (.docx), or copy the list and paste it here."
_UNREAD = (  # How a file begins, something that is in it, and what to say.
    (_ZIP, b"opendocument.spreadsheet", f"an OpenDocument spreadsheet (.ods). {_AS_XLSX}"),
    (_ZIP, b"opendocument.text", f"an OpenDocument text (.odt). {_AS_DOCX}"),
    (_ZIP, b"xl/workbook.bin", f"a binary workbook (.xlsb). {_AS_XLSX}"),
    (_ZIP, b"ppt/presentation.xml", f"a PowerPoint presentation. {HOW_TO_PASTE}"),
    (_ZIP, b"Index/Document.iwa", "from Numbers or Pages. Export it to Excel or Word, or copy the list and paste it."),
    (_ZIP, b"collection.anki2", "an Anki deck (.apkg). In Anki, export it as Notes in Plain Text."),
    (_OLD_OFFICE, "EncryptedPackage".encode("utf-16-le"), "locked with a password. Save a copy that has none."),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), f"an old Word document (.doc). {_AS_DOCX}"),
    (_OLD_OFFICE, b"", f"an old Excel workbook (.xls). {_AS_XLSX}"),
    (b"{\\rtf", b"", f"rich text (.rtf), not plain text. {_AS_DOCX}"),
    (b"%PDF-", b"", f"a PDF, not plain text. {HOW_TO_PASTE}"),
    ((b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html"), b"", f"a web page or XML, not plain text. {HOW_TO_PASTE}"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"), b"", "a picture, not plain text. Type or paste its words here."),
)


def kind_of(data: bytes) -> str:
    """`TEXT`, `WORKBOOK` or `DOCUMENT`; or `ValueError` for any other kind."""
    if data.startswith(_ZIP) and b"word/document" in data:  # Either may have another file inside it.
        return DOCUMENT
    if data.startswith(_ZIP) and b"xl/workbook.xml" in data:
        return WORKBOOK
    for start, inside, sentence in _UNREAD:
        if data.startswith(start) and inside in data:
            raise ValueError(f"This file is {sentence}")
    return WORKBOOK if data.startswith(_ZIP) else TEXT
