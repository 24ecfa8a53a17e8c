"""Workbooks and documents are zips of XML. This holds them to their limits before any library sees them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from warnings import catch_warnings
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from engine.bingo.wordlist.files.kinds import LARGEST_FILE
from engine.bingo.wordlist.source import HOW_TO_PASTE

_MOST_PARTS = 2000


class Refusal(ValueError):
    """A reason of our own not to read a file, as opposed to whatever a library raises."""


def too_large(kind: str) -> Refusal:
    """The refusal of a file that holds too much."""
    return Refusal(f"This {kind} unpacks to more than the limit of 10 MB. {HOW_TO_PASTE}")


@contextmanager
def unpacked(
    data: bytes, kind: str, suffix: str, most_elements: int, rewrite: Callable[[bytes], bytes] = bytes
) -> Iterator[BytesIO]:
    """The file without pictures or compression. Whatever goes wrong while it is read becomes a `ValueError`."""
    try:
        with catch_warnings(action="ignore"):  # They are about what would be lost on saving.
            yield _xml_parts(data, kind, most_elements, rewrite)
    except Refusal:
        raise
    except Exception:  # The libraries let through whatever their parsers raise.
        raise ValueError(f"This file is not {suffix} {kind}, or it is damaged. {HOW_TO_PASTE}") from None


def _xml_parts(data: bytes, kind: str, most_elements: int, rewrite: Callable[[bytes], bytes]) -> BytesIO:
    """No part is unpacked past the size that it states. Memory goes by the number of elements, not by their size."""
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy := BytesIO(), "w") as plain:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.endswith((".xml", ".rels")) and part.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        }
        if max(len(data), sum(part.file_size for part in parts.values())) > LARGEST_FILE or len(parts) > _MOST_PARTS:
            raise too_large(kind)
        for name, part in parts.items():
            with packed.open(part) as file:
                xml = file.read(part.file_size)
            most_elements -= (xml.count(b"<") - xml.count(b"</")) * (5 if "styles" in name else 1)
            if most_elements < 0:
                raise Refusal(f"This {kind} has too much in it to be read here. {HOW_TO_PASTE}")
            if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # No office program writes one, and it can multiply the text.
                raise TypeError
            plain.writestr(name, rewrite(xml))
    return copy
