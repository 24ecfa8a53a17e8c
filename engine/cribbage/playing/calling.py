"""A hand in the show, whose combinations are called one by one."""

from collections.abc import Sequence
from typing import Self

from engine.cribbage.claims import Verdict
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Score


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

    def points_missed(self, score: Score) -> int:
        """How much of a combination was overlooked by a player who picked out the others."""
        missed = self.verdict.missed if self.verdict else ()
        return next((each.points for each in missed if (each.kind, each.cards) == (score.kind, score.cards)), 0)
