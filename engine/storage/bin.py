"""The bin: whatever was deleted, was replaced or didn't open. Nothing leaves it until the person says so."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine.storage.keys import BIN, FINISHED, GAME, things_in, with_belongings
from engine.storage.migrations import with_finished_mark
from engine.storage.store import Changes, Store

_TIME_DIGITS = 14
_BETWEEN_WORDS = r"[\s,;、，]"
_PLACE = BIN + r"(.+)/([1-9]\d{0,13})"


class Thing(NamedTuple):
    """What a person would call one thing. `parts` is its text by key, and `key` is the main one of them.

    In the bin it has a `number` too.
    """

    key: str
    parts: Mapping[str, str]
    number: int = 0

    @property
    def places(self) -> list[str]:
        """The key under which each part is stored."""
        return [f"{BIN}{part}/{self.number}" if self.number else part for part in self.parts]

    @property
    def time(self) -> str:
        """When it went to the bin, as "20261227101500". The first releases numbered from 1, and so didn't say."""
        return digits if len(digits := str(self.number)) == _TIME_DIGITS else ""


def binned_among(items: Mapping[str, str]) -> list[Thing]:
    """The things in the bin, among some of a store's items. The latest is first."""
    by_number: dict[int, dict[str, str]] = {}
    for place, text in items.items():
        if found := re.fullmatch(_PLACE, place, re.ASCII | re.DOTALL):
            by_number.setdefault(int(found[2]), {})[found[1]] = text
    return [
        Thing(key, parts, number)
        for number in sorted(by_number, reverse=True)
        for key, parts in things_in(by_number[number]).items()
    ]


def in_bin(store: Store) -> list[Thing]:
    """All that is in the bin, the latest first."""
    return binned_among(store.items(store.keys(BIN)))


def put_back(store: Store, thing: Thing) -> bool:
    """Return a thing to its place, and say whether another went to the bin for it."""
    parts = thing.parts if thing.time else with_finished_mark(thing.key, thing.parts)
    displaces = would_replace(store, thing)
    store.keep({**placing(store, Thing(thing.key, parts)), **dict.fromkeys(thing.places)})
    return displaces


def delete_for_good(store: Store, things: list[Thing]) -> None:
    """Take things out of the bin, and free their room."""
    for thing in things:
        store.keep(dict.fromkeys(thing.places))


def replaces_most(before: str, after: str) -> bool:
    """Whether one edit has taken several words, and over half of a text, out of it. That is no mere correction."""
    start = _length_in_common(before, after)
    end = _length_in_common(before[start:][::-1], after[start:][::-1])
    removed = before[start : len(before) - end].strip()
    return 2 * len(removed) > len(before) and bool(re.search(_BETWEEN_WORDS, removed))


def _length_in_common(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((place for place in range(shorter) if one[place] != other[place]), shorter)


def would_replace(store: Store, thing: Thing) -> bool:
    """Whether the device holds something else in a thing's place."""
    return any(store.get(key) not in (None, text) for key, text in thing.parts.items())


def placing(store: Store, thing: Thing) -> Changes:
    """The changes that put a thing in its place. What is there goes to the bin, with all that belongs to it."""
    if not would_replace(store, thing):
        stale = {FINISHED + thing.key.removeprefix(GAME): None} if thing.key.startswith(GAME) else {}
        return {**stale, **thing.parts}
    present = store.items(with_belongings(thing.key))
    return {**store.places_in_bin(thing.key, present), **dict.fromkeys(present), **thing.parts}
