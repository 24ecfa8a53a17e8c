"""Best discard: every way to throw from a deal, ranked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Element, Node

from engine.cribbage.scoring import HAND_SIZE
from engine.cribbage.tools.entry import OWN, OWN_SCORE, PLAYERS, THEIR_SCORE, WHOSE_CRIB, DealEntry
from engine.lazy import OnUse
from engine.links import Link
from engine.words import counted, listed
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.waiting import carry_on
from ui.cribbage import EXPERT_TABLES
from ui.cribbage.pips import pips, with_pips
from ui.cribbage.tools.card_entry import answer_heading, entry_controls, picker, slot, tool_layout
from ui.widgets import forms

if TYPE_CHECKING:
    from engine.cribbage import judgement
else:
    judgement = OnUse("engine.cribbage.judgement")

_BAR, _BAR_HEIGHT = 4, 24


class DiscardScreen:
    """The cards of a deal, and once they are all there, the throws in order."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._entry = DealEntry(page.store, link, lambda new: page.device.replace_link(str(new)), self._rank)
        page.name_unknown_option(link, self._entry.link_options)
        self._ranked: list[judgement.Advice] = []
        self._rank()
        self._entry.add_what_is_implied()

    def _rank(self) -> None:
        self._ranked = []
        if self._entry.complete:
            carry_on(self._judge())

    async def _judge(self) -> None:
        await self._page.downloads.fetch(EXPERT_TABLES, lasting=True)
        if self._ranked or not (entry := self._entry).complete:  # The cards may have changed while the tables came.
            return
        self._ranked = judgement.judge_throws(entry.cards, entry.own_crib, entry.players, entry.scores)
        self._page.announce(f"Throw {listed('the ' + card.name for card in self._ranked[0].throw.thrown)}.")

    def draw(self) -> Drawing:
        """The cards, with the best throw raised, and the ranking."""
        entry, best = self._entry, self._ranked[0].throw.thrown if self._ranked else ()
        cards = [slot(entry, place, "chosen" if card in best else "") for place, card in enumerate(entry.slots)]
        ours = "Ours" if entry.players == 4 else "Mine"
        fields = [
            forms.segments(entry.fields[WHOSE_CRIB], "Whose crib?", {OWN: ours, "theirs": "Theirs"}),
            forms.segments(entry.fields[PLAYERS], "Players", {str(count): str(count) for count in (2, 3, 4)}),
            self._scores() if entry.players == 2 else None,
        ]
        example = " ".join("5H 5S 6D 7C JH KD".split()[: len(cards)])
        mat = [h.div(".crib-spread.dealt")[cards], entry_controls(entry, "Or type the cards", example)]
        answer = self._ranking() if self._ranked else picker(entry, self._prompt())
        return Drawing(tool_layout(mat, fields, answer), "Best discard")

    def _prompt(self) -> str:
        have, size = len(self._entry.cards), len(self._entry.slots)
        if have == size:
            return "Waiting for a download" if self._page.downloads.failure else "Working it out…"
        otherwise = ", or choose 3 or 4 players" if have == HAND_SIZE + 1 else ""
        return f"Pick {size - have} more{otherwise}" if have else f"Pick your {size} cards"

    def _scores(self) -> Element:
        fields = {self._entry.fields[OWN_SCORE]: "Your score", self._entry.fields[THEIR_SCORE]: "Their score"}
        return forms.folded(
            "scores",
            "At a score",
            h.div(".crib-scores")[[forms.text(field, label, inputmode="numeric") for field, label in fields.items()]],
            h.p(".hint")["Give both, and the throws are ranked by the chance to win. In a game to 61, add 60 to each."],
            unfold=any(field.text or field.error for field in fields),
        )

    def _ranking(self) -> Node:
        best, throws = self._ranked[0], [advice.throw for advice in self._ranked]
        most, tallest = max(throw.most for throw in throws), max(max(throw.spread) for throw in throws)
        rows = [_row(advice, _spread_chart(advice.throw.spread, most, tallest)) for advice in self._ranked]
        headings = [h.th(scope="col")[heading] for heading in ("Throw", "Keep", *_figures(best), "Spread")]
        return [
            answer_heading(self._page, self._entry, h.h2["Throw ", pips(best.throw.thrown)]),
            h.p("#remark")[with_pips(best.remark)] if best.remark else None,
            h.table(id="throws", class_=["figures crib-throws", {"at-a-score": best.chance is not None}])[
                h.thead[h.tr[headings]], h.tbody[rows]
            ],
            h.p(".hint")[self._key(best), h.span[f" The bars show how often the hand makes each score up to {most}."]],
        ]

    def _key(self, best: "judgement.Advice") -> str:
        """What the columns mean."""
        crib = "plus" if self._entry.own_crib else "minus half" if self._entry.players == 3 else "minus"
        sentences = [
            f"Hand is the exact mean over all {counted(sum(best.throw.spread), 'starter')}, with flushes and nobs.",
            "Crib is its mean beside the cards kept, when the others throw as good players do.",
        ]
        if best.pegging is None:
            sentences.append(f"Net is the hand {crib} the crib.")
        else:
            sentences.append("Peg is how many more points than your opponent you should peg.")
            sentences.append(f"Net is the hand, {crib} the crib, plus the pegging.")
        if best.chance is not None:
            sentences.append("Win is your chance to win the game.")
        return " ".join(sentences)


def _figures(advice: "judgement.Advice") -> dict[str, str]:
    """A throw's figures, by their headings."""
    throw = advice.throw
    figures = {"Hand": f"{throw.mean:.2f}", "Least–most": f"{throw.least}–{throw.most}", "Crib": f"{throw.crib:.2f}"}
    if advice.pegging is not None:
        figures["Peg"] = f"{advice.pegging:z.2f}".replace("-", "−")
    figures["Net"] = f"{advice.points:z.2f}".replace("-", "−")
    if advice.chance is not None:
        figures["Win"] = f"{advice.chance:.1%}"
    return figures


def _row(advice: "judgement.Advice", chart: Node) -> Element:
    cells = [pips(advice.throw.kept), *_figures(advice).values(), chart]
    return h.tr[h.th(scope="row")[pips(advice.throw.thrown)], [h.td[cell] for cell in cells]]


def _spread_chart(spread: Sequence[int], most: int, tallest: int) -> Element:
    """A bar for each score up to `most`, as tall as the number of starters that give it."""
    by_score = {points: starters for points, starters in enumerate(spread) if starters}
    bars = "".join(
        f"M{(points + 0.5) * _BAR:g} {_BAR_HEIGHT}v-{max(1.5, starters / tallest * _BAR_HEIGHT):.1f}"
        for points, starters in by_score.items()
    )
    label = "Starters for each score: " + ", ".join(f"{starters} for {points}" for points, starters in by_score.items())
    box = f"0 0 {(most + 1) * _BAR} {_BAR_HEIGHT}"
    return h.svg(".crib-bars", viewBox=box, preserveAspectRatio="none", role="img", aria_label=label)[h.path(d=bars)]
