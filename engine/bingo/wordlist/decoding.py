"""From a file's bytes, or pasted text, to lines of text."""

import codecs
import re

from engine.bingo.entries import MOST_BYTES, TOO_LARGE

__all__: list[str] = []

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF89a", b"<?xml", b"<!DOCTYPE", b"<html")
_MARKS = {  # UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = "[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]"
_HOW_TO_PASTE = (
    "Open it, select the cells with the answers and clues, copy them and paste them here; or save it as CSV."
)


def text_of(data: str | bytes, notes: list[str]) -> str:
    """The text, with `\\n` at the end of each line."""
    if isinstance(data, bytearray | memoryview):
        data = bytes(data)
    if not isinstance(data, str | bytes):
        raise ValueError("A word list must be text, or the bytes of a file.")
    if isinstance(data, bytes) and data.startswith(_WORKBOOKS + _DOCUMENTS):
        kind = "a workbook or a document" if data.startswith(_WORKBOOKS) else "a document or a picture"
        raise ValueError(f"This file is {kind}, not plain text. {_HOW_TO_PASTE}")
    if len(data) > MOST_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES):
        raise ValueError(TOO_LARGE)
    text = data if isinstance(data, str) else _decode(data, notes)
    text = re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text).replace("\ufeff", "").rstrip("\0\x1a")
    if re.search(_NOT_TEXT, text):
        raise ValueError(f"This is a binary file, not plain text. {_HOW_TO_PASTE}")
    if "\N{REPLACEMENT CHARACTER}" in text:
        notes.append("Some letters were lost before the list got here, and show as \N{REPLACEMENT CHARACTER}.")
    return text


def _decode(data: bytes, notes: list[str]) -> str:
    if encoding := _unicode_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise ValueError(f"This file is damaged, cut short or not plain text. {_HOW_TO_PASTE}") from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        notes.append("The file was read as Windows-1252. If letters look wrong, save it as “CSV UTF-8”.")
        return "\n".join(map(_decode_line, data.splitlines()))


def _decode_line(line: bytes) -> str:
    """Line by line, because a file that two programs have written can mix both encodings."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _unicode_encoding(data: bytes) -> str | None:
    """The encoding that a mark names, or UTF-16 where zero bytes keep to every second place."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = (data[start::2].count(0) for start in (0, 1))
    if even == odd or (4 * (even + odd) < len(data) and _is_text(data.replace(b"\0", b""))):
        return None  # There are no zero bytes, or only strays.
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_text(data: bytes) -> bool:
    return not re.search(_NOT_TEXT, data.decode(errors="surrogateescape"))
