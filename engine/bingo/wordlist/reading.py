"""`read_word_list`, and the readings that it chooses among."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.bingo.cards.entries import LONGEST_CELL, Entry
from engine.bingo.wordlist.cells import LIST
from engine.bingo.wordlist.entries import entries_in, part_of
from engine.bingo.wordlist.folding import LINES, WRAPPED
from engine.bingo.wordlist.ranking import ranked
from engine.bingo.wordlist.regularity import MARGIN
from engine.bingo.wordlist.source import Source, source_of
from engine.bingo.wordlist.switches import Columns, Switches, Version
from engine.bingo.wordlist.table import ListTable, table_of
from engine.errors import quoted
from engine.lazy import OnUse
from engine.words import listed

if TYPE_CHECKING:
    from engine.bingo.wordlist import files
else:  # A link's words need none of it.
    files = OnUse("engine.bingo.wordlist.files")

MOST_OTHERS = 4
_MOST_TRIED, _MOST_READ = 12, 1_500_000
"""Other readings are tried up to so many, and so many characters in all."""


class WordList(NamedTuple):
    """What was read, and a sentence for each omission. `separator` and `header` are those that were used."""

    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    separator: str
    header: bool
    others: tuple["WordList", ...] = ()
    """The other ways in which the list can be read, best first. A clean list has none."""


class Reading(NamedTuple):
    """One way to read a version of a list. If it has no entries, `problem` says why."""

    version: Version
    table: ListTable | None = None
    entries: tuple[Entry, ...] = ()
    notes: tuple[str, ...] = ()
    problem: str = ""


def read_word_list(
    data: str | bytes,
    filename: str | None = None,
    *,
    separator: str | None = None,
    ending: str | None = None,
    lines: int | str | None = None,
    header: bool | None = None,
    swap: bool = False,
    encoding: str | None = None,
    sheet: str | None = None,
    columns: Sequence[int] | Literal["all"] | None = None,
    html: bool = False,
    wrapped: bool = False,
    join_clues: bool = False,
    span: tuple[int, int] | None = None,
    pick: int | None = None,
    seed: str | None = None,
) -> WordList:
    """The entries in pasted text, a text file, an .xlsx workbook or a .docx document, or `ValueError` naming the cause.

    Each of these is guessed unless it is given:

    - `encoding` of a text file, or the `sheet` of a workbook, by name.
    - `separator`: "tab", "comma", "semicolon", "dash", "colon", "space", "none", "list", or the text itself.
    - `ending`: what ends an entry besides the end of its line; or "line".
    - `lines`: how many lines an entry takes: 1, 2, 3, "paragraph" or "heading".
    - `header`: whether the first row is left out.
    - `columns`: the answers' and then the clues', counted from 0; or "all" if every cell is an answer.

    `swap` exchanges answers and clues, `html` removes tags, `wrapped` joins a line with no separator to the clue
    above, and `join_clues` gives an answer several clues, where it is repeated or its clue is a list of sums. Of a
    long list, `span` takes the entries from one number to another, counted from 1, and `pick` takes so many at
    random, the same ones for the same `seed`.
    """
    filename = str(filename or "")
    if isinstance(data, bytes | bytearray | memoryview):
        file = files.open_list(bytes(data), encoding=encoding, sheet=sheet)
        versions, filename = file.versions, file.true_name(filename)
    elif isinstance(data, str):
        versions = (Version(data),)
    else:
        raise ValueError("A word list must be text, or the bytes of a file.")
    given = Switches(
        ending=_checked_mark("ending", ending),
        separator=_checked_mark("separator", separator),
        lines=WRAPPED if wrapped else _checked_lines(lines),
        columns=_checked_columns(columns),
        html=html or None,
        header=header,
        swap=swap,
    )
    readings = readings_of(versions, filename, given, join_clues=join_clues)
    first, fitting = _word_list(next(readings), span, pick, seed), []
    for other in islice(readings, MOST_OTHERS):
        with suppress(ValueError):
            fitting.append(_word_list(other, span, pick, seed))
    return first._replace(others=tuple(fitting))


def readings_of(
    versions: Sequence[Version],
    filename: str,
    given: Switches,
    *,
    join_clues: bool = False,
    longest: int = LONGEST_CELL,
) -> Iterator[Reading]:
    """The best reading, even if it has a problem, and then each other within the margin that has other entries."""

    def read(version: Version, source: Source, switches: Switches) -> Reading:
        table = None
        try:
            table = table_of(source, switches)
            notes = [*version.notes, *table.notes]
            return Reading(version, table, entries_in(table, notes, join_clues=join_clues, longest=longest), (*notes,))
        except ValueError as error:
            return Reading(version, table, problem=str(error))

    def choices_in(version: Version) -> list[tuple[float, Version, Source, Switches]]:
        source = source_of(version.text, filename, verbatim=given.verbatim)
        return [(version.cost + cost, version, source, switches) for cost, switches in ranked(source, given)]

    try:
        first, *choices = choices_in(versions[0])
    except ValueError as error:
        yield Reading(versions[0], problem=str(error))
        return
    yield (best := read(*first[1:]))
    for version in versions[1:]:
        with suppress(ValueError):
            choices += choices_in(version)[:1]
    seen, most = {(), best.entries}, min(_MOST_TRIED, _MOST_READ // (len(best.version.text) + 1))
    for cost, version, source, switches in sorted(choices, key=itemgetter(0))[:most]:
        if cost < MARGIN and (reading := read(version, source, switches)).entries not in seen:
            seen.add(reading.entries)
            yield reading


def _word_list(reading: Reading, span: tuple[int, int] | None, pick: int | None, seed: str | None) -> WordList:
    if reading.problem or not reading.table:
        raise ValueError(reading.problem)
    switches = reading.table.switches
    separator = LIST if switches.ending == LIST else switches.separator or ""
    return WordList(part_of(reading.entries, span, pick, seed), reading.notes, separator, bool(reading.table.header))


def _checked_mark(name: str, mark: object) -> str | None:
    if not isinstance(mark, str | None):
        raise ValueError(f"The {name} must be text, not {quoted(mark)}.")
    return mark or None


def _checked_lines(lines: object) -> str | None:
    if lines is not None and str(lines) not in LINES:
        raise ValueError(f"The lines of an entry must be {listed(map(quoted, LINES), 'or')}, not {quoted(lines)}.")
    return None if lines is None else str(lines)


def _checked_columns(columns: object) -> Columns | None:
    if columns is None:
        return None
    if columns == "all":
        return "all"
    if isinstance(columns, Sequence) and columns and all(type(place) is int and place >= 0 for place in columns):
        return tuple(columns)
    raise ValueError(f"The columns must be “all” or numbers from 0 up, not {quoted(columns)}.")
