"""The editor's table: a row for each answer, with its picture and its clues, each edited in place."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Element, Node

from engine.bingo.cards.entries import Entry
from engine.bingo.library.editing import Editing
from engine.bingo.library.marks import RUN_TOGETHER
from engine.bingo.library.rows import ANSWER, Row
from engine.forms import is_a_list
from engine.lazy import OnUse
from engine.words import counted
from ui.app.actions import action, entering
from ui.app.page import Page
from ui.bingo.entries.presenter import Presenter, presenter_for
from ui.bingo.languages import tag_of
from ui.widgets import forms
from ui.widgets.controls import button, icon, name

if TYPE_CHECKING:
    from ui.bingo.editor import picker
else:
    picker = OnUse("ui.bingo.editor.picker")

ROWS_ON_A_PAGE = 40
_A_LIST_ON_ONE_LINE = "(?:[^,;、，،]+[,;、，،]){4}"


class _Focus(NamedTuple):
    """Where the cursor was last sent. Each `request` has a new number, so that the page moves it just once."""

    place: int
    cell: int
    request: int


class RowsTable:
    """It draws a page of rows, so a key costs no more in a long list. `paste` is handed a place and a pasted list."""

    def __init__(self, page: Page, editing: Editing, paste: Callable[[int, str], None]) -> None:
        self._page, self._editing, self._paste = page, editing, paste
        self._first = 0
        self._removed: list[tuple[int, Row]] = []
        """Each row that has just been removed, by the place after it. It stays in sight, so that no other moves."""
        self._removed_from = editing.rows
        self._requests = count(1)
        self._focus: _Focus | None = None
        if not editing.rows:
            self.go_to(0)

    @property
    def _places(self) -> range:
        """Those on this page. The last page ends in a blank row."""
        rows = self._editing.rows
        length = len(rows) + (not rows or not rows[-1].is_blank)
        first = min(self._first, (length - 1) // ROWS_ON_A_PAGE * ROWS_ON_A_PAGE)
        return range(first, min(first + ROWS_ON_A_PAGE, length))

    def in_sight(self) -> tuple[Entry, ...]:
        """The game's entries that are on this page."""
        return tuple(filter(None, map(self._editing.checked.entries.get, self._places)))

    def draw(self) -> Node:
        """The rows, and the way to the others."""
        editing, places = self._editing, self._places
        pictures = tuple(Entry(picture) for place in places if (picture := editing.row(place).picture))
        presenter = presenter_for(self._page, pictures, maths=False)
        removed = self._removed if editing.rows is self._removed_from else []
        rows: list[Node] = [
            [[_removed_row(row) for before, row in removed if before == place], self._row(place, presenter)]
            for place in places
        ]
        heads = [h.th[h.span(".visually-hidden")["Row"]], h.th["Picture"], h.th["Answer"], h.th["Clue"], h.td]
        return [h.table(".editor-rows")[h.thead(".visually-hidden")[h.tr[heads]], h.tbody[rows]], self._pages(places)]

    def _row(self, place: int, presenter: Presenter) -> Element:
        row, number = self._editing.row(place), place + 1
        face = h.span(aria_hidden="true")[presenter.in_line(row.picture)] if row.picture else icon("picture")
        picture = [face, h.span(".visually-hidden")[f"Picture for row {number}"]]
        another = button(
            icon("plus"),
            action(self.add_clue, place),
            "quiet",
            disabled=not row.clues[-1].strip(),
            title=f"Another clue for row {number}",
        )
        remove = button(
            icon("close"),
            action(self.remove_row, place),
            "quiet",
            disabled=row.is_blank and place >= len(self._editing.rows) - 1,
            title=f"Remove row {number}",
        )
        return h.tr(id=f"row-{place}", **entering(action(self.add_row, place)))[
            h.th(scope="row")[number],
            h.td(".editor-picture")[button(picture, action(self.choose_picture, place), "quiet")],
            h.td(".editor-answer")[self._cell(place, ANSWER, f"Answer {number}")],
            h.td(".editor-clues")[
                h.div[
                    [
                        self._cell(place, cell, f"Clue {number}" + f", {cell + 1}" * bool(cell))
                        for cell in range(len(row.clues))
                    ]
                ],
                another,
            ],
            h.td(".editor-remove")[remove],
        ]

    def _cell(self, place: int, cell: int, label: str) -> Node:
        editing, key = self._editing, f"answer-{place}" if cell == ANSWER else f"clue-{place}-{cell}"
        row, mark = editing.row(place), editing.checked.marks.get((place, cell))
        hint = "Type, or paste a list" if cell == ANSWER else "Called instead (optional)"
        box = forms.cell(
            key,
            row.text(cell),
            partial(self._typed, place, cell),
            aria_label=label,
            lang=tag_of(editing.game.languages[cell != ANSWER]),
            placeholder=hint if row.is_blank else None,
            aria_invalid=mark and mark.is_fault and "true",
            aria_describedby=mark and f"mark-{key}",
            data_take_focus=self._focus.request if self._focus and self._focus[:2] == (place, cell) else None,
        )
        if not mark:
            return box
        mend = mark is RUN_TOGETHER and button("Part them", action(self.part_row, place), "quiet")
        return [
            box,
            h.p(class_="error" if mark.is_fault else "caller-note", id=f"mark-{key}")[
                mark.sentence, mend and [" ", mend]
            ],
        ]

    def _pages(self, places: range) -> Node:
        editing = self._editing
        faults = sorted({place for (place, _), mark in editing.checked.marks.items() if mark.is_fault})
        elsewhere = min((place for place, _ in editing.checked.marks if place not in places), default=None)
        left_out = f" {counted(len(faults), 'row has', 'rows have')} a cell that is left out." if faults else ""
        turns = len(editing.rows) >= ROWS_ON_A_PAGE and [
            button([icon("back"), "Earlier rows"], action(self.turn_to, places.start - 1), disabled=not places.start),
            button(
                ["Later rows", icon("next")],
                action(self.turn_to, places.stop),
                disabled=places.stop >= len(editing.rows) and editing.row(places.stop - 1).is_blank,
            ),
            button("Last row", action(self.go_to, len(editing.rows)).named("last-row"), "quiet"),
        ]
        return h.div(".row")[
            h.p(".grow.soft", id="entry-count", role="status")[
                f"{counted(len(editing.game.entries), 'answer')}.{left_out}"
            ],
            elsewhere is not None and button(f"Look at row {elsewhere + 1:,}", action(self.go_to, elsewhere), "quiet"),
            turns,
        ]

    # Actions

    def _typed(self, place: int, cell: int, text: str) -> None:
        editing, before = self._editing, self._editing.row(place).text(cell)
        if is_a_list(text) and cell != ANSWER and "\t" not in text and editing.fill_clues(place, text.splitlines()):
            filled = counted(len(text.splitlines()), "row")
            self._page.notify(f"Each line is now the clue of one row: {filled} from here down.", undo=editing.undo)
        elif is_a_list(text) or (cell == ANSWER and not before and re.match(_A_LIST_ON_ONE_LINE, text)):
            self._paste(place, text)
        elif text == f"{before}\n":  # A phone's keyboard may send its Enter as text.
            self.add_row(place)
        elif text == f"{before}\t" and cell == ANSWER:
            self.go_to(place, 0)
        else:
            editing.type(place, cell, text.replace("\n", "").replace("\t", ""))

    def add_row(self, place: int) -> None:
        """Go on to a blank row under this one."""
        if not self._editing.row(place).is_blank:
            self._editing.add_row(place + 1)
            self.go_to(place + 1)

    def add_clue(self, place: int) -> None:
        """Give an answer one more clue. Each round calls one of them."""
        self.go_to(place, self._editing.add_clue(place))

    def remove_row(self, place: int) -> None:
        """Take a row out."""
        editing, row = self._editing, self._editing.row(place)
        earlier = self._removed if editing.rows is self._removed_from else []
        editing.remove_row(place)
        above, below = [each for each in earlier if each[0] <= place], [each for each in earlier if each[0] > place]
        self._removed = [*above, (place, row), *((before - 1, each) for before, each in below)]
        self._removed_from = editing.rows
        self._page.announce(f"Row {place + 1} is removed.")

    def part_row(self, place: int) -> None:
        """Move a clue out of its answer's cell."""
        if parted := self._editing.row(place).parted():
            self._editing.put_row(place, parted)

    async def choose_picture(self, place: int) -> None:
        """Open the picker for a row."""
        await self._page.downloads.fetch("bingo-pictures")
        self._page.show(picker.Picker(self._page, self._editing, place).draw)

    def turn_to(self, place: int) -> None:
        """Show the page that has a row."""
        self.go_to(place // ROWS_ON_A_PAGE * ROWS_ON_A_PAGE)

    def go_to(self, place: int, cell: int = ANSWER) -> None:
        """Put the cursor in a cell."""
        self.show(place)
        self._focus = _Focus(min(place, self._places[-1]), cell, next(self._requests))

    def show(self, place: int) -> None:
        """Show the page that has a row, and leave the cursor where it is."""
        self._first, self._focus = place // ROWS_ON_A_PAGE * ROWS_ON_A_PAGE, None


def _removed_row(row: Row) -> Element:
    clues = [h.s[name(clue or "\N{NO-BREAK SPACE}")] for clue in row.clues]
    return h.tr(".removed")[
        h.td,
        h.td(".editor-picture"),
        h.td(".editor-answer")[h.s[name(row.answer)]],
        h.td(".editor-clues")[h.div[clues]],
        h.td,
    ]
