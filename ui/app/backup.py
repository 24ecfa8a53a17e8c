"""Everything on the device as one file, and back. docs/formats.md describes the file."""

import json
from collections.abc import Mapping

from engine import BadSave
from engine.saves import read_document
from ui.app.store import Store
from ui.play.saved import FINISHED, GAME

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
    """The keys at which the device holds something other than the backup does."""
    return [key for key, text in items.items() if store.get(key) not in (None, text)]


def restore(items: Mapping[str, str], store: Store) -> bool:
    """Add a backup's items to the store, setting aside what they replace. Say whether all were saved."""
    for key in replaced_by(items, store):
        store.set_aside(key)
    for key in items:
        if key.startswith(GAME):
            store.remove(FINISHED + key.removeprefix(GAME))  # It spoke of the game that was here before.
    saved = [store.put(key, text) for key, text in items.items()]
    return all(saved)
