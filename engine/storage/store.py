"""What is kept on the device. docs/formats.md lists the keys.

A change of several keys happens whole or not at all. When storage is denied or full, `change` refuses it, and `keep`
holds it in memory until there is room, so that play goes on. Nothing that a person made is deleted to make room.
"""

from collections.abc import Callable, Mapping, MutableMapping
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from engine.saves import LONGEST_SAVE, read_document
from engine.storage.keys import BIN, with_belongings
from engine.storage.records import RECORD_FORMAT, record_text

_PROBE = "probe"
_OVERTAKEN = "Another tab has saved over changes that this one had no room to save. Those changes are in the bin."

Changes = Mapping[str, str | None]
"""The new text of each key; None removes the key."""

Value = TypeVar("Value")


class _Step:
    """Changes that must reach the device together."""

    def __init__(self, changes: Changes) -> None:
        self.changes = dict(changes)
        self.before: dict[str, str | None] = {}
        """What the device held under each key when its change began to wait."""


class Store:
    """Text by key, over a storage whose every use may raise `OSError`.

    `now` gives the time as "2026-12-27T10:15:00". `make_room` drops whatever is kept only for speed, and says whether
    there was any. `notify` is handed a sentence for the person, and `warn` one that they must not miss.
    """

    def __init__(
        self,
        storage: MutableMapping[str, str],
        now: Callable[[], str],
        make_room: Callable[[], bool],
        notify: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self._storage, self._now, self._make_room = storage, now, make_room
        self.notify, self.warn = notify, warn
        self._waiting: dict[str, _Step] = {}
        self._refusal = ""
        self.refused: set[str] = set()
        """Each key that the device has refused since all was last saved."""
        self._failed_probe = False
        self._has_bin: bool | None = None

    # Reading

    @property
    def has_unsaved(self) -> bool:
        """Whether anything is held only in memory."""
        return bool(self._waiting)

    @property
    def problem(self) -> str:
        """Why something is held only in memory; empty when all is saved."""
        return self._refusal if self._waiting or self._failed_probe else ""

    def is_saved(self, key: str) -> bool:
        """Whether the device has the latest text of `key`."""
        return key not in self._waiting

    def get(self, key: str) -> str | None:
        """The text under `key`, read afresh, for another tab may have changed it."""
        self._give_way(key)
        return self._waiting[key].changes[key] if key in self._waiting else self._stored(key)

    def keys(self, prefix: str = "") -> list[str]:
        """The keys that start with `prefix`, in order."""
        try:
            stored = list(self._storage)
        except OSError:
            stored = []
        removed = {key for key, step in self._waiting.items() if step.changes[key] is None}
        return sorted(key for key in {*stored, *self._waiting} - removed if key.startswith(prefix))

    def items(self, keys: list[str]) -> dict[str, str]:
        """The text under each of the keys that has any."""
        return {key: text for key in keys if (text := self.get(key)) is not None}

    def load(self, key: str, read: Callable[[dict[str, Any]], Value], noun: str = "setting") -> Value | None:
        """What `read` makes of the record under `key`, or None if there is none.

        `read` checks the record's shape by raising. One that fails goes to the bin, with a notice.
        """
        if (text := self.get(key)) is None:
            return None
        try:
            return read(read_document(text, f"saved {noun}", RECORD_FORMAT, LONGEST_SAVE))
        except ValueError as error:
            cause = str(error)
        except (TypeError, LookupError, AttributeError):
            cause = f"The saved {noun} is damaged: a part is missing or of the wrong kind."
        self.move_to_bin(key)
        self.notify(f"{cause} It is in the bin, in Settings.")
        return None

    # Writing

    def change(self, changes: Changes) -> None:
        """Write all the changes to the device; or none of them, and raise `OSError` with the reason."""
        self._write_step(self._joined(changes))
        self._write_waiting()

    def keep(self, changes: Changes) -> None:
        """Make the changes, on the device or else in memory."""
        step = self._joined(changes)
        try:
            self._write_step(step)
        except OSError as error:
            self._refusal = str(error)
            self._hold(step)
        else:
            self._write_waiting()

    def save(self, key: str, record: Mapping[str, Any]) -> None:
        """Keep a record."""
        self.keep({key: record_text(record)})

    def remove(self, key: str) -> None:
        """Forget what is under `key`, for good."""
        self.keep({key: None})

    def catch_up(self) -> None:
        """Another tab may have changed the storage, and so may have made room."""
        self._has_bin = None
        self._write_waiting()

    def probe(self) -> None:
        """Find out, before anything is made, whether there will be a `problem`."""
        try:
            self._try_room("")
        except OSError as error:
            self._refusal, self._failed_probe = str(error), True

    # The way into the bin

    @property
    def has_bin(self) -> bool:
        """Whether there is anything in the bin. It is quick enough to ask at every drawing."""
        if self._has_bin is None:
            self._has_bin = bool(self.keys(BIN))
        return self._has_bin

    def places_in_bin(self, key: str, thing: Mapping[str, str], number: int = 0) -> dict[str, str]:
        """The changes that put a thing in the bin. Its parts share a number, which is the time unless one is given."""
        for free in count(number or int("".join(filter(str.isdecimal, self._now())))):
            there = self.items([f"{BIN}{part}/{free}" for part in with_belongings(key)])
            places = {f"{BIN}{part}/{free}": text for part, text in thing.items()}
            if there in ({}, places):
                break
        return places

    def copy_for_bin(self, key: str) -> dict[str, str]:
        """The changes that put a copy of what is under `key` in the bin, with all that belongs to it."""
        thing = self.items(with_belongings(key))
        return self.places_in_bin(key, thing) if key in thing else {}

    def move_to_bin(self, key: str) -> dict[str, str]:
        """Move what is under `key` to the bin, with all that belongs to it, and return what the bin gained."""
        self.keep({**(copy := self.copy_for_bin(key)), **dict.fromkeys(with_belongings(key))})
        return copy

    # What waits in memory

    def _joined(self, changes: Changes) -> _Step:
        """The changes, with all that is waiting to be written together with any of their keys."""
        self._give_way(*self._waiting)
        step = _Step({})
        for earlier in dict.fromkeys(self._waiting[key] for key in changes if key in self._waiting):
            step.changes |= earlier.changes
        step.changes |= changes
        return step

    def _hold(self, step: _Step) -> None:
        self._has_bin = None
        for key, text in list(step.changes.items()):
            step.before[key] = self._stored(key)
            if step.before[key] == text:
                del step.changes[key], step.before[key]
                self._waiting.pop(key, None)
            else:
                self._waiting[key] = step
                self.refused.add(key)

    def _give_way(self, *keys: str) -> None:
        """Where another tab has saved since, its text stands, and the one that was waiting here goes to the bin."""
        for key in keys:
            if (step := self._waiting.get(key)) and (theirs := self._stored(key)) not in (None, step.before[key]):
                parts = [part for part in with_belongings(key) if part in self._waiting]
                ours = {part: text for part in parts if (text := self._stop_waiting(part)) is not None}
                if ours.get(key, theirs) != theirs:
                    self._hold(_Step(dict(self.places_in_bin(key, ours))))
                    self.warn(_OVERTAKEN)

    def _stop_waiting(self, key: str) -> str | None:
        step = self._waiting.pop(key)
        del step.before[key]
        return step.changes.pop(key)

    def _write_waiting(self) -> None:
        self._give_way(*self._waiting)
        for step in dict.fromkeys(self._waiting.values()):
            with suppress(OSError):
                # A write that fails half way stirs other tabs, which would try theirs in turn, for ever.
                self._try_room(self._padding_for(step.changes))
                self._write_step(step)
        if not self.problem:
            self.refused.clear()

    # The device

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except OSError:
            return None

    def _try_room(self, text: str) -> None:
        self._write_step(_Step({_PROBE: text}))
        self._write_step(_Step({_PROBE: None}))

    def _padding_for(self, changes: Changes) -> str:
        """Text that takes as much room as the changes would, or a little more. Some browsers count it in bytes."""
        freed = sum(len(self._stored(key) or "") for key in changes)
        return "".join(key * 2 + (text or "") for key, text in changes.items())[freed:]

    def _write_step(self, step: _Step) -> None:
        """The bin's copies come first and removals last. Only if that doesn't fit is the room freed first."""
        changes = step.changes
        try:
            self._write_all(changes, sorted(changes, key=lambda key: (changes[key] is None, not key.startswith(BIN))))
        except OSError:
            if self._make_room():
                return self._write_step(step)
            growth = {key: len(text or "") - len(self._stored(key) or "") for key, text in changes.items()}
            order = sorted(growth, key=growth.__getitem__)
            if len(order) < 2 or growth[order[0]] >= 0:
                raise
            self._try_room("")  # A storage that is over its limit lets text be removed, and never takes it back.
            self._write_all(changes, order)
        for key in changes:
            self._waiting.pop(key, None)
            if key.startswith(BIN):
                self._has_bin = None
        return None

    def _write_all(self, changes: Changes, order: list[str]) -> None:
        before: list[tuple[str, str | None]] = []
        try:
            for key in order:
                if (old := self._stored(key)) != changes[key]:
                    self._write(key, changes[key])
                    before.append((key, old))
        except OSError:
            with suppress(OSError):  # Backwards, each step fits where it did before.
                for key, old in reversed(before):
                    self._write(key, old)
            raise

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            del self._storage[key]
        else:
            self._storage[key] = text
            self._failed_probe = False
