"""What the next player might score off a card, if they hold any of the unseen cards alike."""

from math import comb
from typing import NamedTuple

from engine.cards import ALL_CARDS, RANKS, PlayingCard
from engine.cribbage.bots.pile import VALUE_OF, points_for, ranks_of
from engine.cribbage.scoring import FULL_COUNT, Cards
from engine.cribbage.view import CribbageView


class Replies(NamedTuple):
    """The seat that follows, how many cards it holds, and all that they might be.

    `points` has what each of those would score, if it fits on the count.
    """

    seat: int
    held: int
    possible: Cards
    points: dict[PlayingCard, int]

    def chance_of(self, cards: int) -> float:
        """The chance that the seat holds at least one of so many of the possible cards."""
        return 1 - comb(len(self.possible) - cards, self.held) / comb(len(self.possible), self.held)

    def best(self) -> dict[int, float]:
        """The chance of each score being the most that the seat can make."""
        chances, higher = {}, 0.0
        for level in sorted(set(self.points.values()) - {0}, reverse=True):
            at_least = self.chance_of(sum([points >= level for points in self.points.values()]))
            chances[level], higher = at_least - higher, at_least
        return chances | {0: 1 - higher}


def replies_to(view: CribbageView, card: PlayingCard) -> Replies | None:
    """The replies to a card; None if nobody else can still play on this count."""
    assert view.seat is not None
    others = [(view.seat + step) % view.players for step in range(1, view.players)]
    seat = next((other for other in others if view.held[other] and other not in view.gone), None)
    room = FULL_COUNT - view.count - card.value
    if seat is None or not room:
        return None
    seen, pile = set(view.seen), ranks_of([*(play.card for play in view.pile), card])
    possible = tuple([other for other in ALL_CARDS if other not in seen and other.value >= view.least_held[seat]])
    by_rank = {rank: points_for(pile, FULL_COUNT - room, rank) for rank in RANKS if VALUE_OF[rank] <= room}
    points = {other: by_rank[other.rank] for other in possible if other.rank in by_rank}
    return Replies(seat, view.held[seat], possible, points)
