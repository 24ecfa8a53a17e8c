"""The ways in which one text can be read, for when a card code shows that the best isn't the one that was meant."""

from collections.abc import Iterator
from contextlib import suppress

from engine.bingo.cards.entries import MOST_ENTRIES, Entry
from engine.bingo.wordlist.reading import entries_in
from engine.bingo.wordlist.switches import Switches
from engine.bingo.wordlist.table import table_of

_LITERAL = Switches(columns=(0, 1), verbatim=True)


def readings_of(text: str) -> Iterator[tuple[Entry, ...]]:
    """The best reading, and then up to seven that guess less. One that finds no entries is left out.

    They must stay few, for a card code fits a wrong list one time in 499.
    """
    for switches in _switches_to_try(text):
        with suppress(ValueError):
            yield (entries := entries_in(table_of(text, "", switches), []))
            if len(entries) > 2 * MOST_ENTRIES:  # Too long for a game in any reading, and slow to read.
                return


def _switches_to_try(text: str) -> Iterator[Switches]:
    yield Switches()
    for separator in (None, "tab", "comma"):  # With "tab", a line that has none is one answer.
        yield _LITERAL._replace(separator=separator)
        yield _LITERAL._replace(separator=separator, header=False)
    with suppress(ValueError):
        if header := table_of(text, "", _LITERAL).header:  # It may be an entry, though a title stands above it.
            yield _LITERAL._replace(restored=frozenset({header.key}))
