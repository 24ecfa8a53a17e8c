"""Score a hand: deal, pick or type five cards and see the breakdown, or practise counting them."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from htpy import Element, Node

from engine.cribbage import CribbageHand
from engine.cribbage.calls import name_of, show_call
from engine.cribbage.claims import Claim, check_count
from engine.cribbage.scoring import HAND_SIZE
from engine.options import Option, choice, flag
from engine.words import counted
from ui.cribbage.counter import TOTAL, Counter, HandControls
from ui.cribbage.entry import CardEntryScreen
from ui.cribbage.pips import pips
from ui.cribbage.show import Calling, judgement, spread
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import button, icon, pressed

PRACTICE = "practice"


class ScoreScreen(HandControls, CardEntryScreen):
    """Four cards and a starter, as a hand or as a crib."""

    title = "Score a hand"
    options: ClassVar[Mapping[str, Option]] = {"crib": flag("The crib"), "mode": choice("The mode", "score", PRACTICE)}

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self.counter = Counter(self.form)
        self._tried = self._right = 0
        self._start_hand()
        if self._practising and not self.complete and not self.form.errors:
            self.on_deal("")

    @property
    def size(self) -> int:
        """The hand and the starter."""
        return HAND_SIZE + 1

    def too_many(self, count: int) -> str:
        """There is one starter."""
        return f"A hand is four cards and a starter: five in all, not {count}."

    @property
    def _practising(self) -> bool:
        return self.form["mode"] == PRACTICE

    @property
    def _hand(self) -> CribbageHand:
        *held, starter = self.cards
        return CribbageHand(starter, held, self.form["crib"] == "1")

    def _start_hand(self) -> None:
        self.counter.clear()
        self.calling = Calling(self._hand) if self.complete and not self._practising else None
        if self.calling:
            self.calling.finish()

    def cards_changed(self) -> None:
        """Score the new hand, unless that is for the player to do."""
        self._start_hand()
        if self.calling:
            self.page.announce(f"{counted(self._hand.tally(), 'point')}: {show_call(self.calling.scores)}.")

    def changed(self, field: str) -> None:
        """Practice starts with a hand whose score hasn't been seen."""
        if field == TOTAL:
            self.counter.read_total()
        elif field == "mode" and self._practising:
            self.on_deal("")
        else:
            super().changed(field)

    def on_select(self, card: str) -> None:
        """Pick a card: from the deck, or in practice from the hand."""
        if self.complete:
            HandControls.on_select(self, card)
        else:
            CardEntryScreen.on_select(self, card)

    def on_claim(self, total: str) -> None:
        """Check the player's count."""
        claim: Claim | None = int(total) if total else self.counter.claim
        if claim is None or self.calling:
            return
        verdict = check_count(self._hand, claim)
        self.calling = Calling(self._hand, verdict)
        self.calling.finish()
        self._tried, self._right = self._tried + 1, self._right + verdict.is_right
        self.page.announce(verdict.explain())
        self.page.sound("good" if verdict.is_right else "miss")

    def render(self) -> Node:
        """The cards on one side, and what they score on the other."""
        fields = [
            self.form.segments("crib", "Count it as", {"0": "Hand", "1": "Crib"}),
            self.form.segments("mode", "Mode", {"score": "Score", PRACTICE: "Practice"}),
        ]
        if self._practising and self.complete:
            return self.layout(self._exercise(), fields, self._answer())
        entry = self.entry("Or type four cards, then the starter", "5H 5C 5S JD 5D")
        return self.layout([self._slots(), entry], fields, self._answer())

    def _slots(self) -> Element:
        lighting = [self.calling.lighting(card) for card in self.cards] if self.calling else [""] * self.size
        *held, starter = [self.slot(place, kind) for place, kind in enumerate(lighting)]
        return spread(held, starter)

    def _exercise(self) -> Node:
        if self.calling:
            return [self.calling.cards(), button("Next hand", "deal", kind="primary", id="deal", data_focus=True)]
        return [
            self.counter.render(self._hand, button("No score", "claim", "0")),
            button("Check my count", "claim", kind="primary", id="claim", disabled=self.counter.claim is None),
        ]

    def _answer(self) -> Node:
        so_far = h.p(".soft")[f"{self._right} of {self._tried} right so far."] if self._tried else None
        if self.calling:
            return [self._breakdown(self.calling), so_far if self._practising else None]
        if self.complete:
            advice = "Type the total. Or tap the cards of each combination and say what it is, to see which you miss."
            return [h.h2[f"What is this {'crib' if self._hand.is_crib else 'hand'} worth?"], h.p[advice], so_far]
        gap = self.slots.index(None)
        wanted = self.slots[:HAND_SIZE].count(None)
        return self.picker("Pick the starter" if gap == HAND_SIZE else f"Pick {counted(wanted, 'card')} for the hand")

    def _breakdown(self, calling: Calling) -> Node:
        verdict, worth = calling.verdict, calling.hand.tally()
        judged = (
            verdict
            and h.p(class_=["crib-judged", {"right": verdict.is_right}])[
                icon("check" if verdict.is_right else "close"), h.span[judgement(verdict)]
            ]
        )
        return [
            judged,
            h.div(".crib-heading")[
                h.h2("#worth.crib-worth")[h.b[str(worth)], " point" if worth == 1 else " points"], self.share()
            ],
            h.p(".crib-call")[f"“{show_call(calling.scores).capitalize()}.”"],
            h.div(".crib-breakdown")[[_line(calling, place) for place in range(len(calling.scores))]],
        ]


def _line(calling: Calling, place: int) -> Element:
    score = calling.scores[place]
    return h.button(data_action="light", data_value=place, aria_pressed=pressed(place == calling.lit))[
        h.span[name_of(score).capitalize(), h.small[" missed"] if calling.was_missed(score) else None],
        pips(score.cards),
        h.b[score.points],
    ]
