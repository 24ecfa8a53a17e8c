"""A hand in the show: its combinations are called one by one, each lighting its cards."""

from collections.abc import Callable, Sequence
from typing import Self

import htpy as h
from htpy import Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Score
from engine.cribbage.calls import show_call, show_calls
from engine.cribbage.claims import Claim, Verdict, claim_words
from ui.app.actions import action, pressing
from ui.cribbage.pips import with_pips
from ui.widgets.cards import face
from ui.widgets.controls import pressed


def spot(card: Node, label: Node) -> Element:
    """A card over its label."""
    return h.div(".crib-spot")[card, h.span(".crib-label")[label]]


def spread(cards: Sequence[Node], starter: Node) -> Element:
    """Four cards, and the starter a little apart."""
    return h.div(".crib-spread")[cards, spot(starter, "Starter")]


def spread_hand(hand: CribbageHand, draw: Callable[[PlayingCard], Node]) -> Element:
    """A hand and its starter, each card as `draw` has it."""
    return spread([draw(card) for card in hand], draw(hand.starter))


class Calling:
    """How far a hand has been called, and which of its combinations is lit."""

    def __init__(self, hand: CribbageHand, verdict: Verdict | None = None) -> None:
        self.hand, self.verdict = hand, verdict
        self.scores = hand.breakdown()
        self.lit: int | None = None
        self.done = not self.scores

    @property
    def called(self) -> Sequence[Score]:
        """The combinations that have been named."""
        return self.scores if self.done else self.scores[: 0 if self.lit is None else self.lit + 1]

    def step(self) -> None:
        """Call the next combination; after the last, finish."""
        if len(self.called) < len(self.scores):
            self.lit = len(self.called)
        else:
            self.finish()

    def finish(self) -> Self:
        """Call all that is left."""
        self.lit, self.done = None, True
        return self

    def light(self, place: int) -> None:
        """Light one combination again, or put it out."""
        self.lit, self.done = None if self.done and place == self.lit else place, True

    def lighting(self, card: PlayingCard) -> str:
        """The class of a card: lit, dim or neither."""
        return "" if self.lit is None else "lit" if card in self.scores[self.lit].cards else "dim"

    def missed_mark(self, score: Score) -> Node:
        """A mark, if a player who picked out combinations overlooked this one, or a part of it."""
        for missed in self.verdict.missed if self.verdict else ():
            if (missed.kind, missed.cards) == (score.kind, score.cards):
                return h.small[" missed" if missed == score else f" {missed.points} missed"]
        return None

    def light_button(self, place: int, kind: str | None = None) -> Element:
        """An empty button that lights one combination."""
        return h.button(class_=kind, aria_pressed=pressed(place == self.lit), **pressing(action(self.light, place)))

    def cards(self) -> Element:
        """The five cards."""
        return spread_hand(self.hand, lambda card: face(card, self.lighting(card), data_fly=str(card)))

    def calls(self) -> Element:
        """The words so far, and what was wrong with a claim. Each call can be pressed to see its cards again."""
        calls = [
            self.light_button(place, "crib-chip")[words, self.missed_mark(score)]
            for place, (score, words) in enumerate(zip(self.called, show_calls(self.called), strict=True))
        ]
        nineteen = None if self.scores else h.p(".crib-nineteen")[show_call(()).capitalize()]
        wrong = None
        if self.verdict and not self.verdict.is_right:
            wrong = h.p(".crib-verdict")[f"Claimed: {self.verdict.called}. ", judgement(self.verdict)]
        return chips([calls, nineteen, wrong])


def judgement(verdict: Verdict) -> Node:
    """What was right or wrong with a claim. What it missed is marked among the combinations, so is not listed."""
    return with_pips(verdict._replace(missed=()).explain())


def claimed(claim: Claim) -> Node:
    """A claim as it was made: a total, or each combination with its cards."""
    return with_pips(claim_words(claim))


def chips(buttons: Node) -> Element:
    """Rows of small buttons. If there are more than fit, the newest stay in sight."""
    return h.div(".crib-chips")[h.div[buttons]]
