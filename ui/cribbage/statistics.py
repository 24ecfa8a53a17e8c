"""The dialog of the match score and of each person's statistics."""

from collections import Counter
from collections.abc import Callable, Mapping

import htpy as h
from htpy import Element, Node

from engine import Table
from ui.cribbage.records import LEVELS, PEOPLE, Records, Totals
from ui.cribbage.seats import match_score
from ui.app.page import Page
from ui.widgets.controls import button, name
from ui.widgets.dialogs import Confirm
from ui.app.screen import Dialog

_COUNTS = {"Games": "games", "Won": "wins", "Skunks given": "skunks", "Times skunked": "skunked"}
_MEANS = {
    "Mean hand": ("hand_points", "hands"),
    "Mean crib": ("crib_points", "cribs"),
    "Mean pegging a deal": ("pegging_points", "deals"),
}


class Statistics(Dialog):
    """What has been won and scored on this device."""

    title = "Statistics"

    def __init__(self, page: Page, table: Table | None) -> None:
        self._page, self._table = page, table
        self._records = Records(page.store)

    def render(self) -> Node:
        """The match, then a table for each person."""
        if not (people := self._records.people):
            return [self._match(), h.p["Finish a game, and your wins, skunks and mean scores will be here."]]
        erase = button("Erase", "reset-statistics", kind="quiet danger")
        return [
            self._match(),
            [_person(person, levels) for person, levels in people.items()],
            h.div(".row")[h.p(".grow.hint")["These figures stay on this device."], erase],
        ]

    def _match(self) -> Node:
        if self._table is None or not any(wins := self._records.match(self._table)):
            return None
        standing = h.p(".grow")[match_score(self._table.names, wins)]
        return h.div(".row")[standing, button("New match", "reset-match", kind="quiet")]

    def on_reset_match(self, _: str) -> None:
        """Ask, and then start the match again."""
        self._ask("Start a new match?", "The match score goes back to nothing.", "New match", Records.reset_match)

    def on_reset_statistics(self, _: str) -> None:
        """Ask, and then forget the figures."""
        self._ask("Erase the statistics?", "Everyone's figures will be lost.", "Erase", Records.reset_statistics)

    def _ask(self, question: str, detail: str, yes: str, change: Callable[[Records], None]) -> None:
        self._page.dialog = Confirm(self._page, question, detail, yes, lambda: change(Records(self._page.store)))


def _person(person: str, levels: Mapping[str, Totals]) -> Element:
    columns = {level: Counter(levels[level]) for level in LEVELS if level in levels}
    headings = [h.th(scope="col")["People" if level == PEOPLE else f"{level.title()} bot"] for level in columns]
    rows = {label: [str(totals[field]) for totals in columns.values()] for label, field in _COUNTS.items()}
    for label, (points, times) in _MEANS.items():
        rows[label] = [f"{totals[points] / totals[times]:.1f}" if totals[times] else "–" for totals in columns.values()]
    return h.section[
        h.h3[name(person)],
        h.table(".figures.crib-figures")[
            h.thead[h.tr[h.th(scope="col")["Against"], headings]],
            h.tbody[[h.tr[h.th(scope="row")[label], [h.td[cell] for cell in cells]] for label, cells in rows.items()]],
        ],
    ]
