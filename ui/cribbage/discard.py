"""Best discard: every way to throw from a deal, ranked."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

import htpy as h
from htpy import Element, Node

from engine.cribbage.deal import throw_size
from engine.cribbage.scoring import HAND_SIZE
from engine.options import Option, choice
from engine.words import counted, listed
from ui.cribbage.charts import spread_chart
from ui.cribbage.entry import CardEntryScreen
from ui.cribbage.pips import pips
from ui.app.links import Link
from ui.app.page import Page

if TYPE_CHECKING:
    from engine.cribbage.discards import Throw

OWN = "mine"


class DiscardScreen(CardEntryScreen):
    """Six cards, or five for three or four players, and whose crib it is."""

    title = "Best discard"
    options: ClassVar[Mapping[str, Option]] = {
        "crib": choice("The crib", OWN, "theirs"),
        "players": choice("The number of players", 2, 3, 4),
    }

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        if "players" not in link.query and len(self.cards) == HAND_SIZE + 1:
            self.form.values["players"] = "3"
            self.changed("players")
        self._throws = self._analyse()

    @property
    def size(self) -> int:
        """What each player is dealt."""
        return HAND_SIZE + throw_size(int(self.form["players"]))

    def too_many(self, count: int) -> str:
        """The deal depends on how many play."""
        return f"With {self.form['players']} players you are dealt {self.size} cards, not {count}."

    def _analyse(self) -> "list[Throw]":
        if not self.complete:
            return []
        from engine.cribbage.discards import analyse_discards

        return analyse_discards(self.cards, self.form["crib"] == OWN, int(self.form["players"]))

    def cards_changed(self) -> None:
        """Rank the throws afresh."""
        self._throws = self._analyse()
        if self._throws:
            self.page.announce(f"Throw {listed('the ' + card.name for card in self._throws[0].thrown)}.")

    def render(self) -> Node:
        """The cards, with the best throw raised, and the ranking."""
        best = self._throws[0].thrown if self._throws else ()
        cards = [self.slot(place, "chosen" if card in best else "") for place, card in enumerate(self.slots)]
        ours = "Ours" if self.form["players"] == "4" else "Mine"
        fields = [
            self.form.segments("crib", "Whose crib?", {OWN: ours, "theirs": "Theirs"}),
            self.form.segments("players", "Players", {str(count): str(count) for count in (2, 3, 4)}),
        ]
        example = " ".join("5H 5S 6D 7C JH KD".split()[: self.size])
        mat = [h.div(".crib-spread.dealt")[cards], self.entry("Or type the cards", example)]
        return self.layout(mat, fields, self._ranking(self._throws) if self._throws else self._picker())

    def _picker(self) -> Node:
        if not self.cards:
            return self.picker(f"Pick your {self.size} cards")
        five = len(self.cards) == HAND_SIZE + 1
        return self.picker(f"Pick {self.size - len(self.cards)} more" + (", or choose 3 or 4 players" if five else ""))

    def _ranking(self, throws: "Sequence[Throw]") -> Node:
        own, best = self.form["crib"] == OWN, throws[0]
        most, tallest = max(throw.most for throw in throws), max(max(throw.spread) for throw in throws)
        headings = ("Throw", "Keep", "Hand", "Least–most", "Crib", "Net", "Spread")
        return [
            h.div(".crib-heading")[h.h2["Throw ", pips(best.thrown)], self.share()],
            h.table("#throws.figures.crib-throws")[
                h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
                h.tbody[[_row(throw, spread_chart(throw.spread, most, tallest)) for throw in throws]],
            ],
            h.p(".hint")[
                f"Hand is the exact mean over all {counted(sum(best.spread), 'starter')}, with flushes and nobs. "
                "Crib is its mean when the others throw as good players do. "
                f"Net is the hand {'plus' if own else 'minus'} the crib. "
                f"The bars show how often the hand makes each score from 0 to {most}."
            ],
        ]


def _row(throw: "Throw", chart: Node) -> Element:
    figures = (
        f"{throw.mean:.2f}",
        f"{throw.least}–{throw.most}",
        f"{throw.crib:.2f}",
        f"{throw.net:z.2f}".replace("-", "−"),
    )
    return h.tr[
        h.th(scope="row")[pips(throw.thrown)], h.td[pips(throw.kept)], [h.td[each] for each in figures], h.td[chart]
    ]
