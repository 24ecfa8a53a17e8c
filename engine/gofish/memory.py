"""What a perfect listener knows about every hand, from the public events alone."""

from collections.abc import Iterable

from engine.cards import KING
from engine.game import Event
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Gave

__all__: list[str] = []


class KnownHand:
    """One hand as the table knows it.

    `shown[rank]` cards of a rank are certainly in it. Each other card has an entry in `unseen`, oldest
    first: a bit for every rank that it can't be. A card can't be a rank that its holder has since
    denied or given up, so an older card has all the bits of a newer one.
    """

    def __init__(self, size: int) -> None:
        self.shown = [0] * (KING + 1)
        self.unseen = [0] * size

    def show(self, rank: int, count: int) -> None:
        """The hand proves to hold at least `count` of the rank."""
        while self.shown[rank] < count:
            # Naming the oldest card that fits rules out no hand that is still possible.
            self.unseen.remove(next(card for card in self.unseen if not card >> rank & 1))
            self.shown[rank] += 1

    def rule_out(self, rank: int) -> None:
        """None of the unseen cards is of the rank."""
        self.unseen = [card | 1 << rank for card in self.unseen]

    def part_with(self, rank: int, count: int) -> None:
        """`count` cards of the rank leave the hand."""
        self.show(rank, count)
        self.shown[rank] -= count


def remember(history: Iterable[Event]) -> list[KnownHand]:
    """Each seat's hand, as far as these events give it away."""
    hands: list[KnownHand] = []
    for event in history:
        match event:
            case Dealt(count=count):
                hands.append(KnownHand(count))
            case Asked(seat, _, rank):
                hands[seat].show(rank, 1)
            case Denied(seat, _, rank):
                hands[seat].rule_out(rank)
            case Drew(seat, None):
                hands[seat].unseen.append(0)
            case Drew(seat, card) if card:
                hands[seat].shown[card.rank] += 1
            case Gave(seat, asker, rank, cards):
                hands[seat].part_with(rank, len(cards))
                hands[asker].shown[rank] += len(cards)
            case Booked(seat, rank, cards):
                hands[seat].part_with(rank, len(cards))
    return hands
