"""What is kept on the device. docs/formats.md lists the keys.

Nothing here raises: when storage is denied or full, play goes on from memory, with a notice.
"""

import json
from collections.abc import Callable, Mapping, MutableMapping
from itertools import count
from typing import Any, TypeVar

from engine.saves import LONGEST_SAVE, read_document

RECORD_FORMAT = 1
KEPT = "kept/"

Value = TypeVar("Value")


class Store:
    """Text by key, over the device's storage."""

    def __init__(self, storage: MutableMapping[str, str], notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._unsaved: dict[str, str] = {}
        self._refusal = ""

    @property
    def problem(self) -> str:
        """Why something is held only in memory; empty when all is saved."""
        return self._refusal if self._unsaved else ""

    def get(self, key: str) -> str | None:
        """The text under `key`, read afresh, for another tab may have changed it."""
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """The text that is really on the device, whatever is waiting in memory."""
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def put(self, key: str, text: str) -> bool:
        """Keep `text` under `key`, and say whether it reached the device."""
        try:
            self._storage[key] = text
        except OSError as error:
            self._unsaved[key], self._refusal = text, str(error)
            return False
        self._unsaved.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        """Forget what is under `key`."""
        self._unsaved.pop(key, None)
        if self.stored(key) is not None:
            del self._storage[key]

    def keys(self, prefix: str = "") -> list[str]:
        """The keys that start with `prefix`, in order."""
        try:
            stored = list(self._storage)
        except OSError:
            stored = []
        return sorted({key for key in (*stored, *self._unsaved) if key.startswith(prefix)})

    def set_aside(self, key: str) -> None:
        """Move what is under `key` to where nothing will overwrite it. Settings lists it."""
        if (text := self.get(key)) is None:
            return
        place = next(place for n in count(1) if self.get(place := f"{KEPT}{key}/{n}") in (None, text))
        self.remove(key)  # First, or a large one might not fit beside its copy.
        self.put(place, text)

    def save(self, key: str, record: Mapping[str, Any]) -> None:
        """Keep a record as JSON, with its format number."""
        self.put(key, json.dumps({"format": RECORD_FORMAT, **record}, ensure_ascii=False))

    def load(self, key: str, read: Callable[[dict[str, Any]], Value], noun: str = "setting") -> Value | None:
        """What `read` makes of the record under `key`, or None if there is none.

        `read` checks the record's shape by raising. One that fails is set aside, with a notice.
        """
        if (text := self.get(key)) is None:
            return None
        try:
            return read(read_document(text, f"saved {noun}", RECORD_FORMAT, LONGEST_SAVE))
        except ValueError as error:
            cause = str(error)
        except (TypeError, LookupError, AttributeError):
            cause = f"The saved {noun} is damaged: a part is missing or of the wrong kind."
        self.set_aside(key)
        self._notify(f"{cause} It has been kept: see Settings.")
        return None


def texts(values: Mapping[str, Any]) -> dict[str, str]:
    """Part of a record, checked to hold nothing but text."""
    if not all(isinstance(value, str) for value in values.values()):
        raise TypeError("not text")
    return dict(values)
