"""The engine has no clock, so what is to happen later is returned as a value."""

from collections.abc import Callable, Hashable
from typing import NamedTuple


class Timer(NamedTuple):
    """Something to do later. It runs for as long as a timer with the same `key` goes on being asked for."""

    key: Hashable
    seconds: float
    """With 0, it runs as soon as the screen has been painted."""
    run: Callable[[], object]
