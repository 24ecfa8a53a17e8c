"""Choosing a ready-made list."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from engine.bingo.entries import Entry
from engine.bingo.ready_made import addition, letters, subtraction, times_tables
from engine.errors import quoted
from engine.options import whole_number
from ui.app.fields import Field, Form
from ui.widgets import forms


class _Sums(NamedTuple):
    noun: str
    make: Callable[[int, int], tuple[Entry, ...]]
    first: int
    last: int


_SUMS = {
    "times": _Sums("table", times_tables, 2, 10),
    "addition": _Sums("answer", addition, 1, 30),
    "subtraction": _Sums("answer", subtraction, 0, 30),
}
_TITLES = {
    "times": "Times tables",
    "addition": "Addition",
    "subtraction": "Subtraction",
    "capitals": "Capital letters",
    "small": "Small letters",
}


class ReadyMade:
    """Letters, or sums in a range."""

    def __init__(self, form: Form) -> None:
        self._list = form.field("ready", "times", self._list_chosen)
        self._first, self._last = form.field("first", _SUMS["times"].first), form.field("last", _SUMS["times"].last)

    @property
    def title(self) -> str:
        """What the chosen list is called."""
        return _TITLES.get(self._list.text, "")

    def entries(self) -> tuple[Entry, ...]:
        """The chosen list, or `ValueError`."""
        if sums := _SUMS.get(self._list.text):
            return sums.make(_end(self._first), _end(self._last))
        return letters(small=self._list.text == "small")

    def draw(self) -> Node:
        """The choice of list, and the range of one that has sums."""
        choice = forms.select(self._list, "List", _TITLES)
        if not (sums := _SUMS.get(self._list.text)):
            return choice
        ends = {f"First {sums.noun}": self._first, f"Last {sums.noun}": self._last}
        fields = [forms.text(field, label, kind="grow", inputmode="numeric") for label, field in ends.items()]
        return [choice, h.div(".row")[fields]]

    def _list_chosen(self) -> None:
        if sums := _SUMS.get(self._list.text):
            self._first.fill(sums.first)
            self._last.fill(sums.last)


def _end(field: Field) -> int:
    if (number := whole_number(field.text)) is None:
        raise ValueError(f"The range needs two whole numbers, not {quoted(field.text)}.")
    return number
