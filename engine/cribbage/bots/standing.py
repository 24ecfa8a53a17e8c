"""Where the pegs stand, as one seat sees it."""

from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.view import CribbageView


class Standing(NamedTuple):
    """A seat, the dealer, and by seat the points still wanted for game."""

    seat: int
    dealer: int
    needs: tuple[int, ...]

    @classmethod
    def of(cls, view: CribbageView) -> "Standing":
        """The standing in a seat's view."""
        assert view.seat is not None
        return cls(view.seat, view.dealer, tuple([view.target - score for score in view.scores]))

    @property
    def players(self) -> int:
        """How many are playing."""
        return len(self.needs)

    @property
    def own_crib(self) -> bool:
        """Whether the crib belongs to this seat or to its partner."""
        return self.seat in side_of(self.dealer, self.players)

    @property
    def counts_first(self) -> bool:
        """Whether this seat's hand is the first to be counted."""
        return self.seat == (self.dealer + 1) % self.players


def after_scoring(needs: tuple[int, ...], seat: int, points: int) -> tuple[int, ...]:
    """Each seat's need once one of them has scored for its side."""
    side = side_of(seat, len(needs))
    return tuple([need - points if each in side else need for each, need in enumerate(needs)])
