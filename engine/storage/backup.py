"""What is on the device as one file, and back. docs/formats.md describes the file."""

import json
import re
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from engine import BadSave
from engine.saves import read_document
from engine.storage.bin import Thing, binned_among, in_bin, placing, would_replace
from engine.storage.keys import BOT, HISTORY, IMAGE, LIST, PROGRAMME, SHELF, things_in
from engine.storage.store import Store

BACKUP_FORMAT = 1
JSON = "application/json"
LARGEST_BACKUP = 50_000_000
"""A browser stores about five million characters, and the first releases spelled some with six bytes."""

_HAND_MADE = (SHELF, LIST, PROGRAMME, BOT, IMAGE)
_IMAGE_ID = r"\[image (\w+)\]"


class Imported(NamedTuple):
    """How an import went. `refusal` says why some things were `left_out`."""

    taken: int
    left_out: list[Thing]
    refusal: str


def write_backup(store: Store) -> list[str]:
    """The whole store as JSON text, each item exactly as it is, even a damaged one.

    It is one file, unless so much is waiting in memory that one would be too large to import.
    """
    return _files_of(_things_among(store.items(store.keys())))


def write_binned(store: Store, thing: Thing) -> str:
    """A backup of one thing from the bin, with the images that it uses. Importing it puts it in its place."""
    images = [IMAGE + id for id in re.findall(_IMAGE_ID, thing.parts[thing.key])]
    binned = {each.key: each.parts[each.key] for each in in_bin(store) if each.key in images}
    return _backup_of({**binned, **store.items(images), **thing.parts})


def read_backup(data: bytes) -> list[Thing]:
    """The things in a backup, the hardest to make again first; or `BadSave` naming what is wrong with the file."""
    document = read_document(data, "backup", BACKUP_FORMAT, LARGEST_BACKUP)
    if document.get("parlor") == "bingo game":
        raise BadSave("This is the file of one bingo game. Open it in My games.")
    if document.get("parlor") != "backup":
        raise BadSave("This is not a Parlor backup. Choose a file that “Export” made.")
    items = document.get("items")
    if not isinstance(items, dict) or not all(isinstance(text, str) for text in items.values()):
        raise BadSave("The backup is damaged: its “items” part is missing or of the wrong kind.")
    return _things_among(items)


def replaced_by(things: list[Thing], store: Store) -> int:
    """How many things on the device these would take the place of."""
    return sum(not thing.number and would_replace(store, thing) for thing in things)


def import_things(store: Store, things: list[Thing]) -> Imported:
    """Add each thing that fits, whole. What it replaces goes to the bin."""
    left_out, refusal, too_large = [], "", inf
    for thing in things:
        changes = store.places_in_bin(*thing) if thing.number else placing(store, thing)
        size = sum(_size(key, text) - _size(key, store.get(key)) for key, text in changes.items())
        if size >= too_large:  # Thousands of refusals would take seconds.
            left_out.append(thing)
            continue
        try:
            store.change(changes)
        except OSError as error:
            left_out.append(thing)
            refusal, too_large = str(error), max(size, 1)
    return Imported(len(things) - len(left_out), left_out, refusal)


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else len(key) + len(text)


def _things_among(items: Mapping[str, str]) -> list[Thing]:
    binned = binned_among(items)
    places = {place for thing in binned for place in thing.places}
    in_place = things_in({key: text for key, text in items.items() if key not in places})
    things = [Thing(key, in_place[key]) for key in sorted(in_place, reverse=True)]  # The newest past games first.
    return sorted(things + binned, key=_importance)


def _importance(thing: Thing) -> tuple[bool, int]:
    """Teachers' games, bots, images, games in play and settings, past games; and last, the bin in the same order."""
    places = [place for place, prefix in enumerate(_HAND_MADE) if thing.key.startswith(prefix)]
    return bool(thing.number), places[0] if places else len(_HAND_MADE) + thing.key.startswith(HISTORY)


def _files_of(things: list[Thing]) -> list[str]:
    items = {place: text for thing in things for place, text in zip(thing.places, thing.parts.values(), strict=True)}
    if len((text := _backup_of(items)).encode()) <= LARGEST_BACKUP or len(things) == 1:
        return [text]
    return _files_of(things[: len(things) // 2]) + _files_of(things[len(things) // 2 :])


def _backup_of(items: Mapping[str, str]) -> str:
    document = {"format": BACKUP_FORMAT, "parlor": "backup", "items": dict(sorted(items.items()))}
    text = json.dumps(document, indent=1, ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()  # Half of an emoji can be written only as an escape.
