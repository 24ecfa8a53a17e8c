"""Score a hand: deal, pick or type five cards and see the breakdown, or practise counting them."""

import htpy as h
from htpy import Element, Node

from engine.cribbage.calls import name_of
from engine.cribbage.claims import Claim, check_count
from engine.cribbage.playing.calling import Calling
from engine.cribbage.playing.move_drafts import practice_draft
from engine.cribbage.tools.entry import MODE, PRACTICE, HandEntry
from engine.links import Link
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.cribbage import decision
from ui.cribbage.pips import pips
from ui.cribbage.show import judgement, light_button, lighting, lit_hand, missed_mark, spread
from ui.cribbage.tools.card_entry import (
    announce_score,
    answer_heading,
    entry_controls,
    hand_or_crib,
    hand_picker,
    quoted_call,
    slot,
    tool_layout,
)
from ui.widgets import forms
from ui.widgets.controls import button, icon


class ScoreScreen:
    """Four cards and a starter, as a hand or as a crib."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._tried = self._right = 0
        self._entry = HandEntry(page.store, link, lambda new: page.device.replace_link(str(new)), self._changed)
        page.name_unknown_option(link, self._entry.link_options)
        self._start_hand()
        self._entry.add_what_is_implied()

    def _start_hand(self) -> None:
        entry = self._entry
        self._draft = practice_draft(self._page.store, entry.cards, self.claim, is_crib=entry.is_crib)
        self._calling = Calling(entry.hand).finish() if entry.complete and not entry.is_practice else None

    def _changed(self) -> None:
        self._start_hand()
        if calling := self._calling:
            announce_score(self._page, calling.hand)

    def claim(self, claim: Claim) -> None:
        """Check the player's count."""
        verdict = check_count(self._entry.hand, claim)
        self._draft.used()
        self._calling = Calling(self._entry.hand, verdict).finish()
        self._tried, self._right = self._tried + 1, self._right + verdict.is_right
        self._page.announce(verdict.explain())
        self._page.sound("good" if verdict.is_right else "miss")

    def draw(self) -> Drawing:
        """The cards on one side, and what they score on the other."""
        fields = [
            hand_or_crib(self._entry),
            forms.segments(self._entry.fields[MODE], "Mode", {"score": "Score", PRACTICE: "Practice"}),
        ]
        return Drawing(tool_layout(self._mat(), fields, self._answer()), "Score a hand")

    def _mat(self) -> Node:
        entry, calling = self._entry, self._calling
        if not (entry.is_practice and entry.complete):
            kinds = [lighting(calling, card) if calling and card else "" for card in entry.slots]
            *held, starter = [slot(entry, place, kind) for place, kind in enumerate(kinds)]
            controls = entry_controls(entry, "Or type four cards, then the starter", "5H 5C 5S JD 5D")
            return [spread(held, starter), controls]
        if calling:
            return [lit_hand(calling), button("Next hand", entry.deal, "primary", id="deal", data_focus=True)]
        question = decision.count(entry.hand, self._draft, action(self.claim, 0), label="Check my count")
        return [question.centre, h.p(".crib-prompt", role="status")[question.prompt], question.confirm]

    def _answer(self) -> Node:
        entry = self._entry
        so_far = h.p(".soft")[f"{self._right} of {self._tried} right so far."] if self._tried else None
        if self._calling:
            return [self._breakdown(self._calling), so_far if entry.is_practice else None]
        if entry.complete:
            advice = "Type the total. Or tap the cards of each combination and say what it is, to see which you miss."
            return [h.h2[f"What is this {'crib' if entry.is_crib else 'hand'} worth?"], h.p[advice], so_far]
        return hand_picker(entry)

    def _breakdown(self, calling: Calling) -> Node:
        worth, judged = calling.hand.tally(), None
        if verdict := calling.verdict:
            mark = icon("check" if verdict.is_right else "close")
            judged = h.p(class_=["crib-judged", {"right": verdict.is_right}])[mark, h.span[judgement(verdict)]]
        title = h.h2("#worth.crib-worth")[h.b[str(worth)], " point" if worth == 1 else " points"]
        return [
            judged,
            answer_heading(self._page, self._entry, title),
            quoted_call(calling.hand),
            h.div(".crib-breakdown")[[_line(calling, place) for place in range(len(calling.scores))]],
        ]


def _line(calling: Calling, place: int) -> Element:
    score = calling.scores[place]
    words = h.span[name_of(score).capitalize(), missed_mark(calling, score)]
    return light_button(calling, place)[words, pips(score.cards), h.b[score.points]]
