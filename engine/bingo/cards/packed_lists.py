"""A word list as the text that a link carries: a JSON document, deflated, in URL-safe base 64."""

import binascii
import json
import re
import zlib
from collections.abc import Iterable

from engine.bingo.cards.entries import MOST_BYTES, TOO_LARGE, Entry, read_entries
from engine.saves import read_document

FORMAT = 1
_LIST = "word list"
_DAMAGED = "The {} in this link is damaged or cut short. Copy the whole link again."


def pack_list(words: Iterable[object]) -> str:
    """Answers or `(answer, clue)` pairs as text that needs no escaping in a link."""
    if not (entries := read_entries(words)):
        raise ValueError("The list is empty.")
    document = {"format": FORMAT, "entries": [[answer, clue] if clue else answer for answer, clue in entries]}
    return pack(json.dumps(document, ensure_ascii=False, separators=(",", ":")))


def unpack_list(packed: str) -> tuple[Entry, ...]:
    """The entries that `pack_list` packed, or `ValueError` naming what is wrong."""
    entries = read_document(unpack(packed, _LIST), _LIST, FORMAT, MOST_BYTES).get("entries")
    if not entries or not isinstance(entries, list):
        raise ValueError(_DAMAGED.format(_LIST))
    return read_entries(entries)


def pack(text: str) -> str:
    """Any text, made short and safe for a link."""
    if len(data := text.encode(errors="ignore")) > MOST_BYTES:  # A field's length limit can cut an emoji in half.
        raise ValueError(TOO_LARGE)
    return binascii.b2a_base64(zlib.compress(data, 9)).decode().translate(str.maketrans("+/", "-_", "=\n"))


def unpack(packed: str, noun: str) -> bytes:
    """What `pack` packed: no more than the limit, however much a few bytes ask for. zlib's own sum catches damage."""
    if len(packed) > 2 * MOST_BYTES:
        raise ValueError(TOO_LARGE)
    if not re.fullmatch("[A-Za-z0-9_-]+", packed):
        raise ValueError(_DAMAGED.format(noun))
    inflater = zlib.decompressobj()
    try:
        deflated = binascii.a2b_base64(packed.translate(str.maketrans("-_", "+/")) + "==")
        data = inflater.decompress(deflated, MOST_BYTES + 1)
    except (zlib.error, binascii.Error):
        raise ValueError(_DAMAGED.format(noun)) from None
    if len(data) > MOST_BYTES:
        raise ValueError(TOO_LARGE)
    if not inflater.eof:
        raise ValueError(_DAMAGED.format(noun))
    return data
