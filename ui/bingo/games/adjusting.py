"""Choosing the times tables of a lesson, or the range of its sums. The choice is remembered."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from engine.bingo.lessons.lesson import Lesson
from engine.bingo.lessons.sums import FIRST, LAST, TABLES
from engine.bingo.ready_made import LARGEST_TABLE
from engine.forms import Field, spelled
from engine.storage.drafts import Draft
from engine.words import counted
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets import forms
from ui.widgets.controls import button


class Adjusting:
    """One lesson's options. `lesson` is as the last of them that made sense have left it."""

    def __init__(self, page: Page, lesson: Lesson, usual: Mapping[str, str]) -> None:
        self._page, self.lesson, self.options = page, lesson, dict(usual)
        form = Draft(page.store, f"lesson/{lesson.key}")
        self._fields = {name: form.field(name, text, self._adjust) for name, text in usual.items()}
        self._refusal = ""
        self._adjust()

    @property
    def invitation(self) -> str:
        """What its button says."""
        return "Choose the tables" if TABLES in self._fields else "Choose the range"

    def draw(self) -> Dialog:
        """The options, and what they come to."""
        lesson = self.lesson
        outcome = h.p(role="status")[h.b[lesson.title], f": {counted(len(lesson.entries), 'answer')}"]
        body = [
            self._ticks() if TABLES in self._fields else self._range(),
            h.p(".error", role="alert")[self._refusal] if self._refusal else outcome,
            h.div(".row.end")[button("Done", self._page.close, "primary", disabled=bool(self._refusal))],
        ]
        return Dialog(self.invitation, body)

    def _ticks(self) -> Node:
        tables = self._fields[TABLES]
        ticked = set(filter(None, tables.text.split(",")))

        def tick(table: str) -> Node:
            def changed() -> None:
                tables.edit(",".join(sorted(ticked | {table} if field.on else ticked - {table})))

            field = Field(f"table-{table}", spelled(table in ticked), changed)
            return forms.tick(field, table)

        return [
            h.div(".segments.game-tables", role="group", aria_label="Tables")[
                [tick(str(table)) for table in range(1, LARGEST_TABLE + 1)]
            ],
            h.div(".row")[button("Untick all", self.untick_all, "quiet", disabled=not ticked)],
        ]

    def _range(self) -> Node:
        ends = {FIRST: "Smallest answer", LAST: "Largest answer"}
        return h.div(".caller-pair")[[forms.text(self._fields[end], ends[end], inputmode="numeric") for end in ends]]

    def untick_all(self) -> None:
        """Start from no tables."""
        self._fields[TABLES].edit("")

    def _adjust(self) -> None:
        options = {name: field.text for name, field in self._fields.items()}
        try:
            self.lesson, self.options, self._refusal = self.lesson.adjusted(options), options, ""
        except ValueError as error:
            self._refusal = str(error)
