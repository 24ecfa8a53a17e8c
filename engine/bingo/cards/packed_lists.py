"""A word list as the text that a link carries: a JSON document, packed."""

import json
from collections.abc import Iterable

from engine.bingo.cards.entries import MOST_BYTES, TOO_LARGE, Entry, read_entries
from engine.packing import Packing
from engine.saves import read_document

FORMAT = 1
_LIST = "word list"


def packing_of(noun: str) -> Packing:
    """How a list, or a game that holds one, is packed. `noun` names it in a refusal."""
    damaged = f"The {noun} in this link is damaged or cut short. Copy the whole link again."
    return Packing(MOST_BYTES, TOO_LARGE, damaged, cut_off=damaged)


_PACKING = packing_of(_LIST)


def pack_list(words: Iterable[object]) -> str:
    """Answers or `(answer, clue)` pairs as text that needs no escaping in a link."""
    if not (entries := read_entries(words)):
        raise ValueError("The list is empty.")
    document = {"format": FORMAT, "entries": [[answer, clue] if clue else answer for answer, clue in entries]}
    return _PACKING.pack(json.dumps(document, ensure_ascii=False, separators=(",", ":")))


def unpack_list(packed: str) -> tuple[Entry, ...]:
    """The entries that `pack_list` packed, or `ValueError` naming what is wrong."""
    entries = read_document(_PACKING.unpack(packed), _LIST, FORMAT, MOST_BYTES).get("entries")
    if not entries or not isinstance(entries, list):
        raise ValueError(_PACKING.damaged)
    return read_entries(entries)
