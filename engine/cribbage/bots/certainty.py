"""Wins that are certain, whatever the others hold and however they play. It serves two, three or four players."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from engine.cards import RANKS, PlayingCard, Suit
from engine.cribbage.board import side_of
from engine.cribbage.bots.pile import VALUE_OF, Ranks, points_for, ranks_of
from engine.cribbage.bots.standing import Standing, after_scoring
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import FULL_COUNT, total
from engine.cribbage.view import CribbageView

HORIZON = 2
"""A proof looks through so many of the others' unseen cards. Each one more would take thirteen times as long."""
MOST_A_CARD = 15
"""No card pegs more, with its go: four of a rank is 12, and fifteen or thirty-one 2."""
OUT_OF_REACH = 45
"""No proof is tried for a greater need: hand and pegging together are never sure to make so much."""


class Certainty(IntEnum):
    """How sure a move is to win."""

    NONE = 0
    SURE = 1
    PEGS_OUT = 2


def counts_out(needs: Sequence[int], held: Sequence[int], seat: int, hand: int, spare: int) -> bool:
    """Whether the seat that counts first has enough in its hand, and no other side could peg out sooner.

    `spare` is what they might score without playing a card: his heels, or a go.
    """
    if hand < needs[seat]:
        return False
    rivals = [side_of(other, len(needs)) for other in range(len(needs)) if seat not in side_of(other, len(needs))]
    return all(needs[side[0]] > spare + MOST_A_CARD * sum([held[each] for each in side]) for side in rivals)


def certainty_of(view: CribbageView, card: PlayingCard) -> Certainty:
    """How sure the seat is to win if it plays this card."""
    assert view.seat is not None
    need = view.target - view.scores[view.seat]
    if total(view.scores_for(card)) >= need:
        return Certainty.PEGS_OUT
    is_sure = need <= OUT_OF_REACH and _Proof(view).wins_after(view.seat, card.rank, _State.of(view))
    return Certainty.SURE if is_sure else Certainty.NONE


class _State(NamedTuple):
    """The play as it may come to stand. `hand` is the seat's own, and `drawn` the unseen ranks that others played."""

    needs: tuple[int, ...]
    held: tuple[int, ...]
    least: tuple[int, ...]
    hand: Ranks
    pile: Ranks
    total: int
    drawn: Ranks = ()

    @classmethod
    def of(cls, view: CribbageView) -> "_State":
        pile = ranks_of(play.card for play in view.pile)
        return cls(Standing.of(view).needs, view.held, view.least_held, ranks_of(view.hand), pile, view.count)

    def scored(self, seat: int, points: int) -> "_State":
        return self._replace(needs=after_scoring(self.needs, seat, points))


def _changed(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class _Proof:
    """A search in which the seat picks its best card, and every other may play any rank that it could be holding."""

    def __init__(self, view: CribbageView) -> None:
        assert view.seat is not None
        assert view.starter is not None
        self._seat, self._players, seen = view.seat, view.players, ranks_of(view.seen)
        self._unseen = {rank: len(Suit) - seen.count(rank) for rank in RANKS}
        hand = CribbageHand(view.starter, (*view.hand, *view.played_by(view.seat)))
        self._show = hand.tally() if Standing.of(view).counts_first else 0

    def wins_after(self, seat: int, rank: int, state: _State) -> bool:
        """Whether the win is certain once `seat` plays a rank."""
        if seat == self._seat:
            place = state.hand.index(rank)
            state = state._replace(hand=state.hand[:place] + state.hand[place + 1 :])
        elif len(state.drawn) == HORIZON:
            return False
        else:
            state = state._replace(drawn=(*state.drawn, rank))
        if points := points_for(state.pile, state.total, rank):
            state = state.scored(seat, points)
        held = _changed(state.held, seat, state.held[seat] - 1)
        return self._wins(state._replace(held=held, pile=(*state.pile, rank), total=state.total + VALUE_OF[rank]), seat)

    def _wins(self, state: _State, last: int, passed: int = 0) -> bool:
        """Whether the win is certain when `last` played the last card, and so many seats since have not played."""
        if min(state.needs) <= 0:
            return state.needs[self._seat] <= 0
        if counts_out(state.needs, state.held, self._seat, self._show, spare=bool(state.pile)):
            return True
        if passed == self._players:
            if not state.pile:
                return False
            return self._wins(state.scored(last, state.total < FULL_COUNT)._replace(pile=(), total=0), last)
        seat, room = (last + passed + 1) % self._players, FULL_COUNT - state.total
        if seat == self._seat and (ranks := [rank for rank in state.hand if VALUE_OF[rank] <= room]):
            return any(self.wins_after(seat, rank, state) for rank in ranks)
        if seat == self._seat or not state.held[seat]:
            return self._wins(state, last, passed + 1)
        left = {
            rank: self._unseen[rank] - state.drawn.count(rank) for rank in RANKS if VALUE_OF[rank] >= state.least[seat]
        }
        if not all(self.wins_after(seat, rank, state) for rank in left if left[rank] and VALUE_OF[rank] <= room):
            return False
        if sum([cards for rank, cards in left.items() if VALUE_OF[rank] > room]) < state.held[seat]:
            return True  # It can't be stuck.
        least = _changed(state.least, seat, max(state.least[seat], room + 1))
        return self._wins(state._replace(least=least), last, passed + 1)
