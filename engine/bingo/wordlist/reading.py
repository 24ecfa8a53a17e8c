"""From rows of cells to entries."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.bingo.entries import MOST_ENTRIES, TOO_MANY, Entry, as_seen, read_cell
from engine.bingo.wordlist.cells import SEPARATORS, Row, guess_separator, rows_of
from engine.bingo.wordlist.decoding import text_of
from engine.bingo.wordlist.headings import asides_in, columns_under, count_headings, without_markers
from engine.bingo.wordlist.pasting import plain
from engine.errors import quoted
from engine.words import counted, listed

__all__ = ["WordList", "read_word_list"]

EXPORT_HEADER = '"Answer","Clue"'
FORMULA = r"'*[-+=@＝＋－＠]"
"""The start of a cell that a spreadsheet would run, or of one that an apostrophe keeps from running."""

_MOST_NAMED = 5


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
) -> WordList:
    """The entries in pasted text or in a .txt, .csv or .tsv file, or `ValueError` naming the cause.

    `separator` ("tab", "comma", "semicolon", "dash", "none" or "list") and `header` (whether the
    first row is left out) are guessed unless given. `swap` exchanges answers and clues.
    """
    notes: list[str] = []
    text, declared = _without_declaration(text_of(data, notes))
    is_export = text.startswith(EXPORT_HEADER)  # Our own file holds each entry exactly, so nothing is tidied.
    text = text if is_export else plain(text)
    separator = separator or declared or guess_separator(text, str(filename or "").lower(), notes)
    if separator not in SEPARATORS:
        raise ValueError(f"The separator must be {listed(SEPARATORS, 'or')}, not {quoted(separator)}.")
    if separator == "list" and header is not False:
        text = _with_title_apart(text)
    if not (rows := rows_of(text, separator, notes)):
        raise ValueError("The list is empty. Type or paste one answer a line.")
    skipped = 0 if header is False else max(count_headings(rows), bool(header))
    headings, rows = rows[:skipped], rows[skipped:]
    notes += [f"Line {row.line}, {_shown(row)}, was left out as a heading." for row in headings]
    if rows and not is_export and header is not False:
        rows = _without_asides(rows, notes)
    if not is_export:
        rows = without_markers(rows)
    columns = columns_under(headings[-1] if headings else None, rows)
    if separator in ("comma", "dash") and not headings:
        rows, columns = _with_whole_clues(rows, columns, separator)
    entries = _kept_once(_entries_in(rows, columns, swap, notes), notes, exactly=is_export)
    return WordList(entries, tuple(notes), separator, bool(headings))


def _without_declaration(text: str) -> tuple[str, str | None]:
    """Excel lets a first line such as `sep=;` name the separator."""
    if match := re.match(r'"?sep=([,;\t])"?(?=\n)', text):
        return text[match.end() :], {",": "comma", ";": "semicolon", "\t": "tab"}[match[1]]
    return text, None


def _with_title_apart(text: str) -> str:
    """In `Pets: cat, dog, owl` the title shares its cell with the first answer."""
    if text.count(":") == 1 and text.count(",") > 1:
        return re.sub(r"^([^,;\t\n:]{0,60}[^\W\d]{3} ?:) ", r"\1, ", text)
    return text


def _without_asides(rows: list[Row], notes: list[str]) -> list[Row]:
    if asides := asides_in(rows):
        notes.append(f"Left out as no part of the list: {_some(list(dict.fromkeys(map(_shown, asides))))}.")
    left_out = set(map(id, asides))
    return [row for row in rows if id(row) not in left_out]


def _shown(row: Row) -> str:
    return quoted(", ".join(filter(None, row.cells)))


def _with_whole_clues(rows: list[Row], columns: list[int], separator: str) -> tuple[list[Row], list[int]]:
    """Rows of uneven length were typed, and their further separators belong to the clue."""
    if len(columns) < 3 or all(row.cell(columns[2]) for row in rows):
        return rows, columns
    joint = ", " if separator == "comma" else " - "
    pairs = [Row(row.line, [row.cell(columns[0]), joint.join(filter(None, row.cells[columns[1] :]))]) for row in rows]
    return pairs, [0, 1]


def _entries_in(rows: Sequence[Row], columns: Sequence[int], swap: bool, notes: list[str]) -> Iterator[Entry]:
    if len(columns) > 2:
        notes.append(f"Only answers and clues are used: {counted(len(columns) - 2, 'more column')} left out.")
    unanswered = []
    for row in rows:
        cells = [read_cell(_unguarded(row.cell(place)), f"Line {row.line}") for place in columns[:2]]
        answer, clue = [*(reversed(cells) if swap else cells), "", ""][:2]
        if answer:
            yield Entry(answer, clue or None)
        elif clue:
            unanswered.append(row.line)
    if unanswered:
        notes.append(f"Left out for having a clue but no answer: line {_some(unanswered)}.")


def _unguarded(cell: str) -> str:
    """A cell without the `'` or `="…"` that keeps a spreadsheet from calculating it."""
    if match := re.fullmatch(r'="([^"]*)"', cell):
        return match[1]
    return cell[1:] if re.match("'" + FORMULA, cell) else cell


def _kept_once(entries: Iterator[Entry], notes: list[str], *, exactly: bool) -> tuple[Entry, ...]:
    """`Cat` repeats `cat`. But `A` and `a` differ, as do `Turkey` and `turkey` when their clues do."""
    kept: dict[str, Entry] = {}
    any_case: dict[str, Entry] = {}
    repeated = []
    for entry in entries:
        spelling = as_seen(entry.answer)
        twin = any_case.setdefault(spelling.casefold(), entry)
        differs = twin is entry or exactly or len(spelling) < 3 or len({twin.clue, entry.clue} - {None}) > 1
        if spelling in kept or not differs:
            repeated.append(quoted(entry.answer))
        elif len(kept) == MOST_ENTRIES:
            raise ValueError(TOO_MANY)
        else:
            kept[spelling] = entry
    if not kept:
        raise ValueError("The list has no answers. Type or paste one answer a line.")
    if repeated:
        notes.append(f"Repeated, and kept once: {_some(list(dict.fromkeys(repeated)))}.")
    return tuple(kept.values())


def _some(items: Sequence[object]) -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more:,} more"] if more > 0 else items)
