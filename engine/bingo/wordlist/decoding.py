"""From a text file's bytes to text."""

import re
from math import inf

from engine.bingo.cards.entries import TOO_LARGE, is_too_large
from engine.bingo.wordlist.switches import Note
from engine.errors import quoted

ENCODINGS = {
    "utf_8": "Unicode (UTF-8)",
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1258": "Vietnamese",
    "cp1253": "Greek",
    "cp1251": "Cyrillic (Windows)",
    "koi8_r": "Cyrillic (KOI8)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gbk": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC)",
    "cp949": "Korean",
    "utf_16_le": "Unicode (UTF-16)",
    "utf_16_be": "Unicode (UTF-16, big end)",
}
"""The editor's menu. A program may name any that Python knows."""

HOW_TO_PASTE = "Open it, select the cells with the answers and clues, copy them and paste them here; or save it as CSV."

_LIKELY = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]  # Latin-1 fits any bytes, so there is always a result.
_DOCUMENTS = (
    *(b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<html"),
    *(b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"),
)
_LOST = "\N{REPLACEMENT CHARACTER}"


def decoded(data: bytes, encoding: str | None, notes: list[Note]) -> str:
    """The file's text, in the encoding that is given or else in the one that charset-normalizer finds."""
    from charset_normalizer import from_bytes  # The rest of the engine works without it.

    if is_document(data):
        raise ValueError(f"This file is a document, a picture or an old workbook, not plain text. {HOW_TO_PASTE}")
    if is_too_large(data):
        raise ValueError(TOO_LARGE)
    if encoding:
        try:
            return data.decode(encoding, errors="replace")
        except (LookupError, UnicodeError):
            raise ValueError(f"There is no encoding called {quoted(encoding)}.") from None
    # The library prefers what looks like prose, and `£1` or `°C` doesn't. So it is shown next to nothing to judge by.
    match = from_bytes(data, 1, 1, threshold=inf, cp_isolation=_LIKELY, preemptive_behaviour=False)[0]
    if not match.encoding.startswith("utf"):
        notes.append(Note("The file was read as Windows-1252. If letters look wrong, choose another encoding."))
    return str(match)


def is_document(data: bytes) -> bool:
    """Whether a file is of a kind that no encoding makes a list of."""
    return data.startswith(_DOCUMENTS)


def samples_of(data: bytes) -> dict[str, str]:
    """A few letters of the file in each of `ENCODINGS`, from where they first differ. Plain ASCII has none."""
    if not (odd := re.search(b"[\0\x80-\xff]", data)):
        return {}
    start = max(data.rfind(b"\n", 0, odd.start()) + 1, odd.start() - 8)
    pieces = {name: data[0 if "16" in name else start :][:80].decode(name, errors="replace") for name in ENCODINGS}
    return {name: re.sub(r"[\s\0-\x1f\ufeff]+", " ", piece).strip()[:20] for name, piece in pieces.items()}


def as_lines(text: str, notes: list[Note]) -> str:
    """The text with `\\n` at the end of each line, or `ValueError` if it is no text."""
    if is_too_large(text):
        raise ValueError(TOO_LARGE)
    text = re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text).replace("\ufeff", "").rstrip("\0\x1a")
    if odd := re.search("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff]", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise ValueError(f"Line {line} is not plain text, or it is cut short or in another encoding. {HOW_TO_PASTE}")
    text = re.sub("[\x80-\x9f]", _LOST, text)
    if _LOST in text:
        notes.append(Note(f"Some letters show as {_LOST}: they are lost, or the file has another encoding."))
    return text
