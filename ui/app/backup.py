"""Everything on the device as one file, and back. docs/formats.md describes the file."""

import json
from collections.abc import Mapping
from contextlib import suppress

from engine import BadSave, Table
from engine.saves import read_document
from ui.app.store import FINISHED, GAME, KEPT, Changes, Store, origin_of

BACKUP_FORMAT = 1
LARGEST_BACKUP = 20_000_000
_MOST_ITEMS = 5_000


def write_backup(store: Store) -> str:
    """The whole store as JSON text. Each item stays exactly as it is, even a damaged one."""
    items = {key: store.get(key) for key in store.keys()}  # noqa: SIM118 (a Store is no dict)
    return json.dumps({"format": BACKUP_FORMAT, "parlor": "backup", "items": items}, indent=1)


def read_backup(data: bytes) -> dict[str, str]:
    """The items in a backup, or `BadSave` naming what is wrong with the file."""
    document = read_document(data, "backup", BACKUP_FORMAT, LARGEST_BACKUP)
    if document.get("parlor") != "backup":
        raise BadSave("This is not a Parlor backup. Choose a file that “Export” made.")
    items = document.get("items")
    if not isinstance(items, dict) or not all(isinstance(text, str) for text in items.values()):
        raise BadSave("The backup is damaged: its “items” part is missing or of the wrong kind.")
    if len(items) > _MOST_ITEMS:
        raise BadSave(f"The backup is too large: it has more than {_MOST_ITEMS:,} items.")
    return items


def replaced_by(items: Mapping[str, str], store: Store) -> list[str]:
    """The keys at which the device holds something that the items would take the place of."""
    return [key for key, text in items.items() if not key.startswith(KEPT) and store.get(key) not in (None, text)]


def restore(items: Mapping[str, str], store: Store) -> None:
    """Add a backup's items to the store, setting aside what they replace; or raise `OSError` and change nothing."""
    store.change(_changes(items, store))


def put_back(kept: str, store: Store) -> None:
    """Swap something that was set aside with what is in its place now; or raise `OSError` and change nothing."""
    if (text := store.get(kept)) is None:
        return
    items = {(key := origin_of(kept)): text}
    with suppress(BadSave, ImportError):  # A game's rules arrive a moment after the page.
        if key.startswith(GAME) and not Table.loads(text).to_act():
            items[FINISHED + key.removeprefix(GAME)] = "1"
    store.change({**_changes(items, store), kept: None})


def _changes(items: Mapping[str, str], store: Store) -> Changes:
    """The copies come first, so that nothing is overwritten until it is safe."""
    changes: dict[str, str | None] = {}
    aside = [(origin_of(key), text) for key, text in items.items() if key.startswith(KEPT)]
    for key, text in aside + [(key, store.get(key) or "") for key in replaced_by(items, store)]:
        changes[store.place_aside(key, text, changes)] = text
    changes |= {key: text for key, text in items.items() if not key.startswith(KEPT)}
    marks = [FINISHED + key.removeprefix(GAME) for key in items if key.startswith(GAME)]
    return changes | {mark: items.get(mark) for mark in marks}  # An old mark spoke of the game that was here before.
