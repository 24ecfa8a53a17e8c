"""Best discard: every way to throw from a deal, ranked."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from engine.cribbage.deal import throw_size
from engine.cribbage.scoring import HAND_SIZE
from engine.options import choice
from engine.words import counted, listed
from ui.app.lazy import OnUse
from ui.app.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.settings import Setting
from ui.cribbage.pips import pips
from ui.cribbage.tools.entry import CARDS, CardEntry, tool_layout
from ui.widgets import forms

if TYPE_CHECKING:
    from engine.cribbage import discards
else:
    discards = OnUse("engine.cribbage.discards")

OWN = "mine"
CRIB = Setting[str]("crib", choice("The crib", OWN, "theirs"))
PLAYERS = Setting[int]("players", choice("The number of players", 2, 3, 4))
_BAR, _BAR_HEIGHT = 4, 24


def _dealt(options: Mapping[str, str]) -> tuple[int, str]:
    size = HAND_SIZE + throw_size(players := PLAYERS.read(options))
    return size, f"With {players} players you are dealt {size} cards"


class DiscardScreen:
    """Six cards, or five for three or four players, and whose crib it is."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._entry = CardEntry(page, link, [CRIB, PLAYERS], _dealt, self._changed)
        self._throws = self._analyse()
        if CARDS in link.query and PLAYERS.name not in link.query and len(self._entry.cards) == HAND_SIZE + 1:
            self._entry.fields[PLAYERS].edit("3")

    def _analyse(self) -> "list[discards.Throw]":
        entry = self._entry
        return discards.analyse_discards(entry.cards, entry[CRIB] == OWN, entry[PLAYERS]) if entry.complete else []

    def _changed(self) -> None:
        self._throws = self._analyse()
        if self._throws:
            self._page.announce(f"Throw {listed('the ' + card.name for card in self._throws[0].thrown)}.")

    def draw(self) -> Drawing:
        """The cards, with the best throw raised, and the ranking."""
        entry, best = self._entry, self._throws[0].thrown if self._throws else ()
        cards = [entry.slot(place, "chosen" if card in best else "") for place, card in enumerate(entry.slots)]
        ours = "Ours" if entry[PLAYERS] == 4 else "Mine"
        fields = [
            forms.segments(entry.fields[CRIB], "Whose crib?", {OWN: ours, "theirs": "Theirs"}),
            forms.segments(entry.fields[PLAYERS], "Players", {str(count): str(count) for count in (2, 3, 4)}),
        ]
        example = " ".join("5H 5S 6D 7C JH KD".split()[: len(cards)])
        mat = [h.div(".crib-spread.dealt")[cards], entry.controls("Or type the cards", example)]
        answer = self._ranking() if self._throws else entry.picker(self._prompt())
        return Drawing(tool_layout(mat, fields, answer), "Best discard")

    def _prompt(self) -> str:
        have, size = len(self._entry.cards), len(self._entry.slots)
        otherwise = ", or choose 3 or 4 players" if have == HAND_SIZE + 1 else ""
        return f"Pick {size - have} more{otherwise}" if have else f"Pick your {size} cards"

    def _ranking(self) -> Node:
        throws, own, best = self._throws, self._entry[CRIB] == OWN, self._throws[0]
        most, tallest = max(throw.most for throw in throws), max(max(throw.spread) for throw in throws)
        headings = ("Throw", "Keep", "Hand", "Least–most", "Crib", "Net", "Spread")
        return [
            self._entry.heading(h.h2["Throw ", pips(best.thrown)]),
            h.table("#throws.figures.crib-throws")[
                h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
                h.tbody[[_row(throw, _spread_chart(throw.spread, most, tallest)) for throw in throws]],
            ],
            h.p(".hint")[
                f"Hand is the exact mean over all {counted(sum(best.spread), 'starter')}, with flushes and nobs. "
                "Crib is its mean when the others throw as good players do. "
                f"Net is the hand {'plus' if own else 'minus'} the crib. "
                f"The bars show how often the hand makes each score from 0 to {most}."
            ],
        ]


def _row(throw: "discards.Throw", chart: Node) -> Element:
    net = f"{throw.net:z.2f}".replace("-", "−")
    cells = [pips(throw.kept), f"{throw.mean:.2f}", f"{throw.least}–{throw.most}", f"{throw.crib:.2f}", net, chart]
    return h.tr[h.th(scope="row")[pips(throw.thrown)], [h.td[cell] for cell in cells]]


def _spread_chart(spread: Sequence[int], most: int, tallest: int) -> Element:
    """A bar for each score up to `most`, as tall as the number of starters that give it."""
    ways = {points: starters for points, starters in enumerate(spread) if starters}
    bars = "".join(
        f"M{(points + 0.5) * _BAR:g} {_BAR_HEIGHT}v-{max(1.5, starters / tallest * _BAR_HEIGHT):.1f}"
        for points, starters in ways.items()
    )
    label = "Starters for each score: " + ", ".join(f"{starters} for {points}" for points, starters in ways.items())
    box = f"0 0 {(most + 1) * _BAR} {_BAR_HEIGHT}"
    return h.svg(".crib-bars", viewBox=box, preserveAspectRatio="none", role="img", aria_label=label)[h.path(d=bars)]
