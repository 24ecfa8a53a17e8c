"""From a table to entries, and `read_word_list`, which takes all three steps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from engine import chance
from engine.bingo.cards.entries import BETWEEN_CLUES, LONGEST_CELL, MOST_ENTRIES, TOO_MANY, Entry, as_seen, read_cell
from engine.bingo.spreadsheets import FORMULA
from engine.bingo.wordlist.cells import SUM, Row
from engine.bingo.wordlist.column_names import is_bingo
from engine.bingo.wordlist.decoding import decoded
from engine.bingo.wordlist.switches import Columns, Note, Switches, some_of
from engine.bingo.wordlist.table import ListTable, table_of
from engine.bingo.wordlist.workbooks import is_workbook, read_sheet
from engine.errors import quoted

_JOINTS = {"comma": ", ", "dash": " - ", "colon": ": ", "semicolon": "; ", "tab": " ", "space": " "}
_FREE = ("free", "free space", "free square")


class WordList(NamedTuple):
    """What was read, and a sentence for each guess or omission. `separator` and `header` are those that were used."""

    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    separator: str
    header: bool


def read_word_list(
    data: str | bytes,
    filename: str | None = None,
    *,
    separator: str | None = None,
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
    """The entries in pasted text, a text file or an .xlsx workbook, or `ValueError` naming the cause.

    Each of these is guessed unless it is given:

    - `encoding` of a text file, or the `sheet` of a workbook, by name.
    - `separator`: "tab", "comma", "semicolon", "dash", "colon", "space", "none", "list", or the text itself.
    - `header`: whether the first row is left out.
    - `columns`: the answers' and then the clues', counted from 0; or "all" if every cell is an answer.

    `swap` exchanges answers and clues, `html` removes tags, `wrapped` joins a line with no separator to the clue
    above, and `join_clues` gives an answer several clues, where it is repeated or its clue is a list of sums. Of a
    long list, `span` takes the entries from one number to another, counted from 1, and `pick` takes so many at
    random, the same ones for the same `seed`.
    """
    notes: list[Note] = []
    if isinstance(data, bytes | bytearray | memoryview):
        data = bytes(data)
        if is_workbook(data):
            data, filename = read_sheet(data, sheet, notes).text, ".xlsx"
        else:
            data, filename = decoded(data, encoding, notes), str(filename or "").lower().removesuffix(".xlsx")
    if not isinstance(data, str):
        raise ValueError("A word list must be text, or the bytes of a file.")
    if not isinstance(separator, str | None):
        raise ValueError(f"The separator must be text, not {quoted(separator)}.")
    table = table_of(data, str(filename or ""), Switches(separator, header, swap, _checked(columns), html, wrapped))
    notes += table.notes
    entries = part_of(entries_in(table, notes, join_clues=join_clues), span, pick, seed)
    return WordList(entries, tuple(note.sentence for note in notes), table.separator, bool(table.header))


def _checked(columns: object) -> Columns | None:
    if columns is None:
        return None
    if columns == "all":
        return "all"
    if isinstance(columns, Sequence) and columns and all(type(place) is int and place >= 0 for place in columns):
        return tuple(columns)
    raise ValueError(f"The columns must be “all” or numbers from 0 up, not {quoted(columns)}.")


def entries_in(
    table: ListTable, notes: list[Note], *, join_clues: bool = False, longest: int = LONGEST_CELL
) -> tuple[Entry, ...]:
    """All the entries of a table, however many. `join_clues` gives an answer all its clues, with ` | ` between."""
    if table.columns == "all":
        free = _FREE if table.header and is_bingo(table.header) else ()
        rows = [Row(row.line, [cell]) for row in table.rows for cell in row.cells if cell.casefold() not in free]
        found = _row_entries(rows, (0,), "", notes, longest)
    else:
        found = _row_entries(table.rows, table.columns, _JOINTS.get(table.separator, table.separator), notes, longest)
    if join_clues and not table.is_export:
        found = map(_with_sums_apart, found)
    return _kept_once(found, notes, exactly=table.is_export, join_clues=join_clues)


def _row_entries(
    rows: Iterable[Row], columns: Sequence[int], joint: str, notes: list[Note], longest: int
) -> Iterator[Entry]:
    unanswered = []
    for row in rows:
        answer, *parts = (_unguarded(row.cell(place)) for place in columns)
        where = f"Line {row.line}"
        clue = read_cell(joint.join(filter(None, parts)), where, longest) if parts else ""
        if answer := read_cell(answer, where, longest):
            yield Entry(answer, clue or None)
        elif clue:
            unanswered.append(row.line)
    if unanswered:
        notes.append(Note(f"Left out for having a clue but no answer: line {some_of(unanswered)}."))


def _with_sums_apart(entry: Entry) -> Entry:
    """`3 × 4, 2 × 6` is two clues. `2, 4, 6` and `x + y = 5, x - y = 1` are each one."""
    parts = re.split(r"(?:[,;]| \|) ", entry.clue or "")
    clue = BETWEEN_CLUES.join(parts)
    are_sums = all(re.fullmatch(SUM, part) for part in parts)
    return entry._replace(clue=clue) if are_sums and len(clue) <= LONGEST_CELL else entry


def _unguarded(cell: str) -> str:
    """A cell without the `'` or `="…"` that keeps a spreadsheet from calculating it."""
    if not cell.startswith(("=", "'")):
        return cell
    if match := re.fullmatch(r'="([^"]*)"', cell):
        return match[1]
    return cell[1:] if re.match("'" + FORMULA, cell) else cell


def _kept_once(entries: Iterator[Entry], notes: list[Note], *, exactly: bool, join_clues: bool) -> tuple[Entry, ...]:
    """`Cat` repeats `cat`. But `A` and `a` differ, as do `Turkey` and `turkey` when their clues do."""
    kept: dict[str, Entry] = {}
    any_case: dict[str, Entry] = {}
    repeated: dict[str, None] = {}
    for entry in entries:
        spelling = as_seen(entry.answer)
        twin = any_case.setdefault(spelling.casefold(), entry)
        differs = twin is entry or exactly or len(spelling) < 3 or len({twin.clue, entry.clue} - {None}) > 1
        if join_clues and spelling in kept and entry.clue:
            kept[spelling] = _with_clue(kept[spelling], entry.clue)
        elif spelling in kept or not differs:
            repeated[entry.answer] = None
        else:
            kept[spelling] = entry
    if not kept:
        raise ValueError("The list has no answers. Type or paste one answer a line.")
    if repeated:
        notes.append(Note(f"Repeated, and kept once: {some_of([*map(quoted, repeated)])}."))
    return tuple(kept.values())


def _with_clue(entry: Entry, clue: str) -> Entry:
    clues = dict.fromkeys(part for text in (entry.clue, clue) if text for part in text.split(BETWEEN_CLUES))
    return Entry(entry.answer, read_cell(BETWEEN_CLUES.join(clues), f"The list of clues for {quoted(entry.answer)}"))


def part_of(
    entries: Sequence[Entry], span: tuple[int, int] | None = None, pick: int | None = None, seed: str | None = None
) -> tuple[Entry, ...]:
    """A range of the entries, or a random pick in the list's order. More than a game can have is a `ValueError`."""
    if span is not None:
        first, last = span
        if not 1 <= first <= min(last, len(entries)):
            raise ValueError(f"The range must start between 1 and {len(entries):,}, and not end before it starts.")
        entries = entries[first - 1 : last]
    if pick is not None:
        if pick < 1:
            raise ValueError("Pick at least one entry.")
        source = chance.fresh() if seed is None else chance.stream(str(seed), "pick")
        places = chance.sample(range(len(entries)), min(pick, len(entries)), source)
        entries = [entries[place] for place in sorted(places)]
    if len(entries) > MOST_ENTRIES:
        raise ValueError(TOO_MANY)
    return tuple(entries)
