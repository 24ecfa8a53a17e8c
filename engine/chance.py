"""All chance in the engine: seeds, the streams that they give, and fair ways to use a stream.

Only `random()` is ever called on a stream. It is the one method whose sequence Python promises
to keep, so a seed deals the same cards in every version and in the browser.
"""

import os
import random
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class RandomSource(Protocol):
    """Anything with the `random` method of `random.Random`."""

    def random(self) -> float:
        """The next number from 0 up to, but not including, 1."""


def new_seed() -> str:
    """256 bits from the operating system, as hexadecimal text."""
    return os.urandom(32).hex()


def stream(seed: str, *purpose: str | int) -> RandomSource:
    """The seed's numbers for one purpose, such as `"deal", 3`, unrelated to those for any other."""
    return random.Random("\n".join((seed, *map(str, purpose))))


def fresh() -> RandomSource:
    """A stream that nobody can predict or repeat."""
    return stream(new_seed())


def fingerprint(seed: str) -> str:
    """The seed's SHA-256: it commits to the seed without giving it away."""
    import hashlib  # Slow to import in the browser, and most screens never need it.

    return hashlib.sha256(seed.encode()).hexdigest()


def below(limit: int, source: RandomSource) -> int:
    """A whole number from 0 up to, but not including, `limit`."""
    return int(source.random() * limit)


def choose(items: Sequence[Item], source: RandomSource) -> Item:
    """One of the items."""
    return items[below(len(items), source)]


def sample(items: Iterable[Item], count: int, source: RandomSource) -> list[Item]:
    """`count` of the items in random order: the first steps of a Fisher-Yates shuffle."""
    pool = list(items)
    for place in range(count):
        other = place + int(source.random() * (len(pool) - place))  # `below`, without the cost of a call.
        pool[place], pool[other] = pool[other], pool[place]
    return pool[:count]


def shuffled(items: Iterable[Item], source: RandomSource) -> list[Item]:
    """All the items in random order."""
    pool = list(items)
    return sample(pool, len(pool), source)
