"""Lists that need no typing. In each, no two clues share an answer."""

from engine import chance
from engine.bingo.cards.entries import MOST_ENTRIES, Entry

LARGEST_TABLE = 25
LARGEST_ANSWER = 10_000


def times_tables(first: int = 2, last: int = 10) -> tuple[Entry, ...]:
    """The tables from `first` to `last`, each up to twelve times. A product keeps its most even pair of factors."""
    _require_range(first, last, 1, LARGEST_TABLE)
    facts = [(table, times) for table in range(first, last + 1) for times in range(1, 13)]
    most_even_last = sorted(facts, key=lambda fact: -abs(fact[0] - fact[1]))
    clues = {table * times: f"{table} × {times}" for table, times in most_even_last}
    return tuple(Entry(str(product), clues[product]) for product in sorted(clues))


def addition(first: int = 1, last: int = 30) -> tuple[Entry, ...]:
    """One sum for each answer from `first` to `last`."""
    parts = {answer: _part_of(answer, "addition") for answer in _answers(first, last)}
    return tuple(Entry(str(answer), f"{answer - part} + {part}") for answer, part in parts.items())


def subtraction(first: int = 1, last: int = 30) -> tuple[Entry, ...]:
    """One difference for each answer from `first` to `last`, using no number above `last`."""
    parts = {answer: _part_of(last - answer + 1, "subtraction") * (answer < last) for answer in _answers(first, last)}
    return tuple(Entry(str(answer), f"{answer + part} − {part}") for answer, part in parts.items())


def letters(small: bool = False) -> tuple[Entry, ...]:
    """The alphabet, in capitals or in small letters."""
    return tuple(Entry(letter if small else letter.upper()) for letter in "abcdefghijklmnopqrstuvwxyz")


def _part_of(whole: int, purpose: str) -> int:
    """A number from 1 to just under `whole`, where there is room; the same one every time."""
    return 1 + chance.below(whole - 1, chance.stream(purpose, whole)) if whole > 1 else 0


def _answers(first: int, last: int) -> range:
    _require_range(first, last, 0, LARGEST_ANSWER)
    if last - first >= MOST_ENTRIES:
        raise ValueError(f"That range has {last - first + 1:,} answers, and a list can have {MOST_ENTRIES:,}.")
    return range(first, last + 1)


def _require_range(first: int, last: int, least: int, most: int) -> None:
    if not least <= first <= last <= most:
        raise ValueError(f"The range must run upwards, between {least} and {most:,}; {first} to {last} doesn't.")
