"""What is kept on the device. docs/formats.md lists the keys.

A change of several keys happens whole or not at all. When storage is denied or full, `keep` holds the
change in memory, so that play goes on, with a notice; `change` refuses it. Finished games give way to one
that is being played.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from engine.saves import LONGEST_SAVE, read_document
from engine.words import counted
from ui.app.device import Device

RECORD_FORMAT = 1
KEPT = "kept/"
GAME = "game/"
FINISHED = "finished/"
HISTORY = "history/"
"""Finished games, whose keys sort from the oldest."""
_FEWEST_TO_DROP = 8  # Room for a whole game, so that each of its moves doesn't bring a new warning.

Changes = Mapping[str, str | None]
"""The new text of each key, in the order to write them; None removes the key."""

Key = TypeVar("Key")
Value = TypeVar("Value")


class Store:
    """Text by key, over the device's storage."""

    def __init__(self, device: Device, notify: Callable[[str], None], warn: Callable[[str], None]) -> None:
        self._storage, self._make_room = device.storage, device.make_room
        self._notify, self._warn = notify, warn
        self._unsaved: dict[str, str | None] = {}
        self._refusal = ""

    @property
    def problem(self) -> str:
        """Why something is held only in memory; empty when all is saved."""
        return self._refusal if any(text is not None for text in self._unsaved.values()) else ""

    def get(self, key: str) -> str | None:
        """The text under `key`, read afresh, for another tab may have changed it."""
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """The text that is really on the device, whatever is waiting in memory."""
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def keys(self, prefix: str = "") -> list[str]:
        """The keys that start with `prefix`, in order."""
        try:
            stored = list(self._storage)
        except OSError:
            stored = []
        held = {*stored, *self._unsaved} - {key for key, text in self._unsaved.items() if text is None}
        return sorted(key for key in held if key.startswith(prefix))

    def change(self, changes: Changes) -> None:
        """Write all the changes to the device; or none of them, and raise `OSError` with the reason."""
        before: list[tuple[str, str | None]] = []
        try:
            for key, text in changes.items():
                if (old := self.stored(key)) != text:
                    self._write(key, text)
                    before.append((key, old))
        except OSError:
            # Backwards, each step fits where it did before. If one fails all the same, the copies made first stay.
            with suppress(OSError):
                for key, old in reversed(before):
                    self._write(key, old)
            raise
        for key in changes:
            self._unsaved.pop(key, None)

    def keep(self, changes: Changes) -> bool:
        """Make the changes, on the device or else in memory, and say whether they reached the device."""
        try:
            self.change(changes)
        except OSError as error:
            if self._make_room():
                return self.keep(changes)
            if any(key.startswith(GAME) and text for key, text in changes.items()) and self._squeeze_in(changes):
                return True
            self._unsaved |= changes
            self._refusal = str(error)
            return False
        return True

    def _squeeze_in(self, changes: Changes) -> bool:
        """Make the changes in place of the oldest finished games, and say so. If nothing would do, drop none."""
        finished, most, fits = [key for key in self.keys(HISTORY) if self.stored(key)], _FEWEST_TO_DROP, False
        while finished and not fits and most < 2 * max(len(finished), _FEWEST_TO_DROP) and self._rewrites(finished[0]):
            with suppress(OSError):
                self.change({**dict.fromkeys(finished[:most]), **changes})
                fits = True
            most *= 2
        if dropped := sum(self.stored(key) is None for key in finished):
            self._warn(
                f"The storage on this device is full. To save this game, {counted(dropped, 'finished game')} "
                "had to go, the oldest first. Export, in Settings, keeps a copy of the rest."
            )
        return fits

    def _rewrites(self, key: str) -> bool:
        """Whether `key` could be put back: a storage that refuses every write still lets it be removed."""
        with suppress(OSError, KeyError):
            self._storage[key] = self._storage[key]
            return True
        return False

    def remove(self, key: str) -> None:
        """Forget what is under `key`."""
        self.keep({key: None})

    def place_aside(self, key: str, text: str, planned: Changes) -> str:
        """A key for `text` that was under `key`, where nothing will overwrite it. Settings lists these."""
        places = (f"{KEPT}{key}/{n}" for n in count(1))
        return next(place for place in places if planned.get(place, self.get(place)) in (None, text))

    def set_aside(self, key: str) -> None:
        """Move what is under `key` to a place aside."""
        if (text := self.get(key)) is not None:
            self.keep({key: None, self.place_aside(key, text, {}): text})  # In this order, a large one fits.

    def save(self, key: str, record: Mapping[str, Any]) -> None:
        """Keep a record."""
        self.keep({key: record_text(record)})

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

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            del self._storage[key]
        else:
            self._storage[key] = text


def origin_of(kept: str) -> str:
    """The key that something was under before it was set aside."""
    return kept.removeprefix(KEPT).rpartition("/")[0]


def record_text(record: Mapping[str, Any]) -> str:
    """A record as it is stored: JSON, with its format number."""
    return json.dumps({"format": RECORD_FORMAT, **record}, ensure_ascii=False)


def counts(values: Mapping[Key, Any]) -> dict[Key, int]:
    """Part of a record, checked to hold nothing but whole numbers of a size that counting can reach."""
    if not all(type(value) is int and 0 <= value < 10**9 for value in values.values()):
        raise TypeError("not counts")
    return dict(values)


def texts(values: Mapping[str, Any]) -> dict[str, str]:
    """Part of a record, checked to hold nothing but text."""
    if not all(isinstance(value, str) for value in values.values()):
        raise TypeError("not text")
    return dict(values)
