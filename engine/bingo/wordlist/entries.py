"""From a table to entries."""

import re
from collections.abc import Iterable, Iterator, Sequence

from engine import chance
from engine.bingo.cards.entries import BETWEEN_CLUES, LONGEST_CELL, MOST_ENTRIES, TOO_MANY, Entry, as_seen, read_cell
from engine.bingo.spreadsheets import FORMULA
from engine.bingo.wordlist.cells import DITTO, NAMES, Row
from engine.bingo.wordlist.column_names import is_bingo
from engine.bingo.wordlist.marks import SUM
from engine.bingo.wordlist.switches import some_of
from engine.bingo.wordlist.table import ListTable
from engine.errors import quoted

_JOINTS = dict.fromkeys(NAMES, " ") | {"comma": ", ", "dash": " - ", "colon": ": ", "semicolon": "; "}
_FREE = ("free", "free space", "free square")


def entries_in(
    table: ListTable, notes: list[str], *, join_clues: bool = False, longest: int = LONGEST_CELL
) -> tuple[Entry, ...]:
    """All the entries of a table, however many. `join_clues` gives an answer all its clues, with ` | ` between."""
    if table.columns == "all":
        free = (DITTO, *(_FREE if table.header and is_bingo(table.header) else ()))
        rows = [
            Row(row.line, [cell]) for row in table.rows for cell in row.cells if cell and cell.casefold() not in free
        ]
        found = _row_entries(rows, (0,), "", notes, longest)
    else:
        separator = table.switches.separator or ""
        rows = table.rows if table.is_export else _unmerged(table.rows, table.columns)
        found = _row_entries(rows, table.columns, _JOINTS.get(separator, separator), notes, longest)
    if join_clues and not table.is_export:
        found = map(_with_sums_apart, found)
    return _kept_once(found, notes, exactly=table.is_export, join_clues=join_clues)


def _unmerged(rows: list[Row], columns: Sequence[int]) -> list[Row]:
    """A clue that is merged over several rows serves each answer, and a merged answer has all their clues."""
    whole: list[Row] = []
    for row in rows:
        if DITTO not in row.cells or not whole:
            whole.append(row)
            continue
        above = whole[-1]
        cells = [above.cell(place) if cell == DITTO else cell for place, cell in enumerate(row.cells)]
        if row.cell(columns[0]) != DITTO:
            whole.append(Row(row.line, cells))
        elif len(columns) > 1 and row.cell(clues := columns[1]) not in ("", DITTO):
            cells[clues] = BETWEEN_CLUES.join(filter(None, (above.cell(clues), cells[clues])))
            whole[-1] = Row(above.line, cells)
    return whole


def _row_entries(
    rows: Iterable[Row], columns: Sequence[int], joint: str, notes: list[str], longest: int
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
        notes.append(f"Left out for having a clue but no answer: line {some_of(unanswered)}.")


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


def _kept_once(entries: Iterator[Entry], notes: list[str], *, exactly: bool, join_clues: bool) -> tuple[Entry, ...]:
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
        notes.append(f"Repeated, and kept once: {some_of([*map(quoted, repeated)])}.")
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
