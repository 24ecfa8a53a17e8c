"""More literal readings of a link's words, for when a card code shows that the best isn't the one that was meant."""

from collections.abc import Iterator
from itertools import islice

from engine.bingo.cards.entries import MOST_ENTRIES, Entry
from engine.bingo.wordlist.cells import LINE, LIST
from engine.bingo.wordlist.folding import ONE
from engine.bingo.wordlist.numbering import USUAL
from engine.bingo.wordlist.reading import readings_of
from engine.bingo.wordlist.switches import Switches, Version

_MOST = 8
_LITERAL = Switches(LINE, lines=ONE, bullets=USUAL, columns=(0, 1), html=False, verbatim=True)


def lists_in(text: str) -> Iterator[tuple[Entry, ...]]:
    """The best reading, and then up to seven with other answers.

    They must stay few, for a card code fits a wrong list one time in 499.
    """
    seen: set[tuple[str, ...]] = {()}
    for entries in _tried(text):
        if (answers := tuple(entry.answer for entry in entries)) not in seen:
            seen.add(answers)
            yield entries
        if len(seen) > _MOST or len(entries) > 2 * MOST_ENTRIES:  # Then no reading fits a game, and each is slow.
            return


def _tried(text: str) -> Iterator[tuple[Entry, ...]]:
    offered = readings_of([Version(text)], "", Switches())
    yield next(offered).entries
    yield from (entries for separator in (None, "tab") for entries in _literal(text, separator))
    yield from (entries for separator in ("comma", LIST) for entries in islice(_literal(text, separator), 2))
    yield from (reading.entries for reading in offered)


def _literal(text: str, separator: str | None) -> Iterator[tuple[Entry, ...]]:
    """Cut at one separator: without the headings, with them, with all but the first, and with only the last."""
    switches = _LITERAL._replace(separator=separator)
    yield (plain := next(readings_of([Version(text)], "", switches))).entries
    if plain.table and (struck := [line.key for line in plain.table.lines if line.is_struck]):
        for restored in dict.fromkeys(map(frozenset, (struck, struck[1:], struck[-1:]))):
            yield next(readings_of([Version(text)], "", switches._replace(restored=restored))).entries
