"""The preview of an import: a table, in which rows are struck out and columns chosen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

import htpy as h
from htpy import Node

from engine.bingo.library.importing import EVERY_CELL, ListImport
from engine.bingo.wordlist.columns import filled_columns
from engine.bingo.wordlist.table import Line, ListTable
from engine.forms import Field
from ui.app.actions import action
from ui.widgets import forms
from ui.widgets.controls import button, icon

_FIRST_ROWS = 40
_MOST_COLUMNS = 40
_LONGEST_SHOWN = 200
_LONGEST_IN_A_MENU = 20
_UNUSED = "Unused"
_NO_CLUE, _THE_REST = "none", "rest"


class ListTableView:
    """It draws few rows at first, for they are drawn again at each keystroke."""

    def __init__(self, reading: ListImport) -> None:
        self._reading = reading
        self._shown = _FIRST_ROWS

    def draw(self, table: ListTable) -> Node:
        """The rows, under the menus of columns if there is any choice."""
        lines = list(islice(filter(self._in_the_game(table), enumerate(table.lines)), self._shown + 1))
        used = () if table.columns == EVERY_CELL else table.columns[:2]
        places = sorted({*filled_columns([line.row for _, line in lines])[:_MOST_COLUMNS], *used})
        roles = {place: _role(table, place) for place in places}
        heads: Node = [
            h.td[h.span(".visually-hidden")["Strike out"]],
            [h.th(class_={"unused": role == _UNUSED})[role] for role in roles.values()],
        ]
        rows = [self._row(number, line, roles) for number, line in lines[: self._shown]]
        return [
            self._menus(table, places) if len(places) > 1 else None,
            h.div(".import-rows", tabindex=0, role="group", aria_label="Preview")[
                h.table[h.thead[h.tr[heads]], h.tbody[rows]],
                button("Show more rows", self.show_more, "quiet") if len(lines) > self._shown else None,
            ],
        ]

    def _in_the_game(self, table: ListTable) -> Callable[[tuple[int, Line]], bool]:
        """Of a long list, only the rows of the range or the pick are shown, with those that are struck out."""
        answers = None
        with suppress(ValueError):
            answers = {entry.answer for entry in self._reading.entries()} if self._reading.is_long else None

        def is_shown(numbered: tuple[int, Line]) -> bool:
            row, _, is_struck = numbered[1]
            cells = row.cells if table.columns == EVERY_CELL else [row.cell(table.columns[0])]
            return answers is None or is_struck or any(" ".join(cell.split()) in answers for cell in cells)

        return is_shown

    def _row(self, number: int, line: Line, roles: dict[int, str]) -> Node:
        row, key, is_struck = line
        strike = button(
            icon("undo" if is_struck else "close"),
            action(self._reading.strike, number),
            "quiet",
            aria_label=f"{'Bring back' if is_struck else 'Strike out'} {key[:_LONGEST_IN_A_MENU]}",
        )
        cells = [
            h.td(class_={"unused": unused}, dir="auto")[cell]
            for place, role in roles.items()
            for cell, unused in [(row.cell(place)[:_LONGEST_SHOWN], role == _UNUSED)]
        ]
        return h.tr(class_={"struck": is_struck})[h.td[strike], cells]

    def _menus(self, table: ListTable, places: Sequence[int]) -> Node:
        """They show the columns in use, whether those were guessed or chosen."""
        top = table.header if table.header and table.header.filled > 1 else next(iter(table.rows), table.lines[0].row)
        names = {str(place): f"{place + 1}: {top.cell(place)[:_LONGEST_IN_A_MENU]}".rstrip(": ") for place in places}
        answer, *clues = [EVERY_CELL] if table.columns == EVERY_CELL else map(str, table.columns)
        answers = Field("answer-column", answer, on_edit=lambda: choose(answers.text, clue.text, was=answer))
        chosen = _THE_REST if len(clues) > 1 else clues[0] if clues else _NO_CLUE
        clue = Field("clue-column", chosen, on_edit=lambda: choose(answer, clue.text, was=answer))

        def choose(answer: str, clue: str, was: str) -> None:
            later = [str(place) for place in places if answer != EVERY_CELL and place > int(answer)]
            clue = was if clue == answer else clue  # Taking the clues' column for the answers swaps the two.
            clues = later if clue == _THE_REST else later[:1] if was == EVERY_CELL else [clue] * (clue != _NO_CLUE)
            columns = EVERY_CELL if answer == EVERY_CELL else " ".join([answer, *clues])
            self._reading.fill({self._reading.columns: columns, self._reading.swap: ""})

        others = {place: name for place, name in names.items() if place != answer}
        rest = {_THE_REST: "All the rest of the row"} if len(places) > 2 else {}
        return h.div(".caller-pair")[
            forms.select(answers, "On the cards", names | {EVERY_CELL: "Every cell is an answer"}),
            None if answer == EVERY_CELL else forms.select(clue, "Called out", others | rest | {_NO_CLUE: "No clue"}),
        ]

    def show_more(self) -> None:
        """Draw more of the rows."""
        self._shown *= 3


def _role(table: ListTable, place: int) -> str:
    if table.columns == EVERY_CELL or place == table.columns[0]:
        return "On the cards"
    return "Called out" if place in table.columns else _UNUSED
