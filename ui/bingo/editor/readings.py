"""The ways in which a list can be read, each as a small table to tap."""

import htpy as h
from htpy import Element, Node

from engine.bingo.library.importing import ListImport
from engine.bingo.wordlist.reading import Reading
from engine.bingo.wordlist.table import ListTable
from engine.words import counted
from ui.app.actions import action, pressing

_ROWS = 3
_LONGEST = 40


def readings(step: ListImport) -> Node:
    """Nothing, if there is only one."""
    if not (choices := step.choices):
        return None
    tiles = [_tile(step, number, choices) for number in range(len(choices))]
    return h.div(".field", role="group", aria_labelledby="readings")[
        h.p("#readings.import-question")["Which looks right?"], h.div(".import-readings")[tiles]
    ]


def _tile(step: ListImport, number: int, choices: tuple[Reading, ...]) -> Element:
    """The top rows may be the same in all. So each shows where it parts from the best, and the best from the next."""
    reading, best = choices[number], choices[0]
    rival = choices[1] if reading is best and len(choices) > 1 else best
    same = next(
        (n for n, (own, other) in enumerate(zip(reading.entries, rival.entries, strict=False)) if own != other), 0
    )
    start = max(min(same - 1, len(reading.entries) - _ROWS), 0) if same >= _ROWS else 0
    shown = reading.entries[start : start + _ROWS]
    has_clues = any(entry.clue for entry in shown)
    cells = [
        [h.b(dir="auto")[answer[:_LONGEST]], has_clues and h.span(dir="auto")[(clue or "")[:_LONGEST]], " "]
        for answer, clue in shown
    ]
    about = [counted(len(reading.entries), "row"), _difference(reading, best)]
    return h.button(
        ".import-reading",
        type="button",
        aria_pressed=str(step.is_chosen(reading)).lower(),
        **pressing(action(step.choose_reading, number)),
    )[h.span(class_=["import-sample", {"with-clues": has_clues}])[cells], h.small[" · ".join(filter(None, about))]]


def _difference(reading: Reading, best: Reading) -> str:
    """What three rows may not show."""
    if reading.version != best.version:
        return reading.version.name
    if not (reading.table and best.table):
        return ""
    more_rows = len(reading.entries) - len(best.entries)
    if more_rows and _cut_of(reading.table) == _cut_of(best.table):
        return "With every row" if more_rows > 0 else "Without headings"
    return "Without HTML" if reading.table.switches.html and not best.table.switches.html else ""


def _cut_of(table: ListTable) -> object:
    return table.switches.ending, table.switches.separator, table.switches.lines, table.columns
