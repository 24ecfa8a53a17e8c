"""`localStorage` as a mapping that raises `OSError` when it is denied or full."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any

from js import Object, window
from pyodide.ffi import JsException

from ui.browser.bridge import is_present

PREFIX = "parlor/"
"""Hosts such as GitHub Pages give many sites one origin, and so one storage."""


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        if not is_present(storage := window.localStorage):
            raise OSError("This browser has no storage.")
        yield storage
    except JsException as error:
        full = error.name == "QuotaExceededError"
        raise OSError("The storage on this device is full." if full else "Saving isn't allowed here.") from None


class LocalStorage(MutableMapping[str, str]):
    """Parlor's keys, read afresh each time, so that another tab's writes are seen."""

    def __getitem__(self, key: str) -> str:
        with _local_storage() as storage:
            text = storage.getItem(PREFIX + key)
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(PREFIX + key, text)

    def __delitem__(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(PREFIX + key)

    def __iter__(self) -> Iterator[str]:
        with _local_storage() as storage:
            keys = list(Object.keys(storage))
        return (key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))

    def __len__(self) -> int:
        return sum(1 for _ in self)
