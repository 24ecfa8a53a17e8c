"""Score a hand: deal, pick or type five cards and see the breakdown, or practise counting them."""

import htpy as h
from htpy import Element, Node

from engine.cribbage import CribbageHand
from engine.cribbage.calls import name_of, show_call
from engine.cribbage.claims import Claim, check_count
from engine.cribbage.scoring import HAND_SIZE
from engine.forms import Setting
from engine.links import Link
from engine.options import choice, flag
from engine.storage.drafts import Draft
from engine.words import counted
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.cribbage.counter import Counter
from ui.cribbage.pips import pips
from ui.cribbage.show import Calling, judgement, spread
from ui.cribbage.tools.entry import CardEntry, tool_layout
from ui.widgets import forms
from ui.widgets.controls import button, icon

PRACTICE = "practice"
IS_CRIB = Setting[bool]("crib", flag("The crib"))
MODE = Setting[str]("mode", choice("The mode", "score", PRACTICE))
_WANTED = HAND_SIZE + 1, "A hand is four cards and a starter: five in all"


class ScoreScreen:
    """Four cards and a starter, as a hand or as a crib."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._tried = self._right = 0
        self._entry = entry = CardEntry(page, link, [IS_CRIB, MODE], lambda _: _WANTED, self._changed)
        # Practice starts with a hand whose score hasn't been seen.
        entry.fields[MODE].on_edit = lambda: entry.deal() if self._practising else entry.refit()
        self._start_hand()
        if self._practising and not (entry.complete or entry.typed.error or entry.fields[IS_CRIB].error):
            entry.deal()

    @property
    def _practising(self) -> bool:
        return self._entry.options[MODE] == PRACTICE

    @property
    def _hand(self) -> CribbageHand:
        *held, starter = self._entry.cards
        return CribbageHand(starter, held, self._entry.options[IS_CRIB])

    def _start_hand(self) -> None:
        about = " ".join(map(str, [*self._entry.cards, self._entry.options[IS_CRIB]]))
        self._counter = Counter(Draft(self._page.store, "cribbage/practice", about), self.claim)
        self._calling = Calling(self._hand).finish() if self._entry.complete and not self._practising else None

    def _changed(self) -> None:
        self._start_hand()
        if self._calling:
            self._page.announce(f"{counted(self._hand.tally(), 'point')}: {show_call(self._calling.scores)}.")

    def claim(self, claim: Claim) -> None:
        """Check the player's count."""
        verdict = check_count(self._hand, claim)
        self._counter.form.used()
        self._calling = Calling(self._hand, verdict).finish()
        self._tried, self._right = self._tried + 1, self._right + verdict.is_right
        self._page.announce(verdict.explain())
        self._page.sound("good" if verdict.is_right else "miss")

    def draw(self) -> Drawing:
        """The cards on one side, and what they score on the other."""
        fields = [
            forms.segments(self._entry.fields[IS_CRIB], "Count it as", {"0": "Hand", "1": "Crib"}),
            forms.segments(self._entry.fields[MODE], "Mode", {"score": "Score", PRACTICE: "Practice"}),
        ]
        return Drawing(tool_layout(self._mat(), fields, self._answer()), "Score a hand")

    def _mat(self) -> Node:
        entry, calling, counter = self._entry, self._calling, self._counter
        if not (self._practising and entry.complete):
            lighting = [calling.lighting(card) if calling and card else "" for card in entry.slots]
            *held, starter = [entry.slot(place, kind) for place, kind in enumerate(lighting)]
            return [spread(held, starter), entry.controls("Or type four cards, then the starter", "5H 5C 5S JD 5D")]
        if calling:
            return [calling.cards(), button("Next hand", entry.deal, "primary", id="deal", data_focus=True)]
        return [
            counter.draw(self._hand, button("No score", action(self.claim, 0))),
            h.p(".crib-prompt", role="status")[counter.prompt],
            button("Check my count", counter.press_to_claim(), "primary", id="claim"),
        ]

    def _answer(self) -> Node:
        entry = self._entry
        so_far = h.p(".soft")[f"{self._right} of {self._tried} right so far."] if self._tried else None
        if self._calling:
            return [self._breakdown(self._calling), so_far if self._practising else None]
        if entry.complete:
            advice = "Type the total. Or tap the cards of each combination and say what it is, to see which you miss."
            return [h.h2[f"What is this {'crib' if entry.options[IS_CRIB] else 'hand'} worth?"], h.p[advice], so_far]
        wanted = entry.slots[:HAND_SIZE].count(None)
        return entry.picker(f"Pick {counted(wanted, 'card')} for the hand" if wanted else "Pick the starter")

    def _breakdown(self, calling: Calling) -> Node:
        worth, judged = calling.hand.tally(), None
        if verdict := calling.verdict:
            mark = icon("check" if verdict.is_right else "close")
            judged = h.p(class_=["crib-judged", {"right": verdict.is_right}])[mark, h.span[judgement(verdict)]]
        return [
            judged,
            self._entry.heading(h.h2("#worth.crib-worth")[h.b[str(worth)], " point" if worth == 1 else " points"]),
            h.p(".crib-call")[f"“{show_call(calling.scores).capitalize()}.”"],
            h.div(".crib-breakdown")[[_line(calling, place) for place in range(len(calling.scores))]],
        ]


def _line(calling: Calling, place: int) -> Element:
    score = calling.scores[place]
    words = h.span[name_of(score).capitalize(), calling.missed_mark(score)]
    return calling.light_button(place)[words, pips(score.cards), h.b[score.points]]
