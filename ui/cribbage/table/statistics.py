"""The dialog of the match score and of each person's statistics."""

from collections.abc import Mapping

import htpy as h
from htpy import Element

from engine.cribbage.match import OPPOSITIONS, PEOPLE, Lifetime
from engine.cribbage.playing.characters import names_at
from engine.cribbage.playing.records import Records
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.cribbage.table.seats import match_score
from ui.widgets.binning import bin_button
from ui.widgets.controls import button, name
from ui.widgets.dialogs import confirm


class Statistics:
    """What has been won and scored on this device."""

    def __init__(self, page: Page, records: Records | None = None) -> None:
        self._page, self._records = page, records or Records(page.store)

    def statistics(self) -> None:
        """Open the dialog."""
        self._records.load()
        self._page.show(self.draw)

    async def reset_match(self) -> None:
        """Ask, and then start the match again."""
        lost = "The match score goes back to nothing. The bin keeps this one."
        if await confirm(self._page, "Start a new match?", lost, "New match"):
            self._records.reset_match()

    async def reset_statistics(self) -> None:
        """Ask, and then forget the figures."""
        lost = "Everyone's figures go to the bin."
        if await confirm(self._page, "Erase the statistics?", lost, "Erase"):
            self._records.reset_statistics()

    def draw(self) -> Dialog:
        """The match, then a table for each person."""
        body = [_person(person, lifetimes) for person, lifetimes in self._records.people.items()]
        if body:
            erase = button("Erase", self.reset_statistics, "quiet danger")
            body.append(h.div(".row")[h.p(".grow.hint")["These figures stay on this device."], erase])
        else:
            body.append(h.p["Finish a game, and your wins, skunks and mean scores will be here."])
        if any(wins := self._records.match.wins):
            standing = h.p(".grow")[match_score(names_at(self._records.players), wins)]
            body.insert(0, h.div(".row")[standing, button("New match", self.reset_match, "quiet")])
        return Dialog("Statistics", [body, h.div(".row")[bin_button(self._page, self._records.load)]])


def _person(person: str, lifetimes: Mapping[str, Lifetime]) -> Element:
    levels = [level for level in OPPOSITIONS if level in lifetimes]
    headings = ["Against", *("People" if level == PEOPLE else f"{level.title()} bot" for level in levels)]
    columns = [_figures(lifetimes[level]) for level in levels]
    rows = [h.tr[h.th(scope="row")[label], [h.td[each[label]] for each in columns]] for label in _figures(Lifetime())]
    head = h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]]
    return h.section[h.h3[name(person)], h.table(".figures.crib-figures")[head, h.tbody[rows]]]


def _figures(life: Lifetime) -> dict[str, str]:
    totals = life.totals
    counts = {"Games": life.games, "Won": totals.wins, "Skunks given": totals.skunks, "Times skunked": totals.skunked}
    means = {"Mean hand": life.mean_hand, "Mean crib": life.mean_crib, "Mean pegging a deal": life.mean_pegging}
    spelled = {label: "–" if mean is None else f"{mean:.1f}" for label, mean in means.items()}
    return {label: str(count) for label, count in counts.items()} | spelled
