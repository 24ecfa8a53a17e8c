"""Writes ranks.bin: what the readable scorer gives any five ranks for fifteens, pairs and runs."""

from itertools import combinations_with_replacement

from engine.cards import RANKS, PlayingCard, Suit
from engine.cribbage.scoring import fifteens, pairs, runs, total
from tools.train.cribbage import TABLES


def derive() -> bytes:
    """A byte for each set of five ranks, in the order of `combinations_with_replacement`."""
    hands = combinations_with_replacement([PlayingCard.of(rank, Suit.HEARTS) for rank in RANKS], 5)
    return bytes(total([*fifteens(hand), *pairs(hand), *runs(hand)]) for hand in hands)


def main() -> None:
    """Write the table."""
    (TABLES / "ranks.bin").write_bytes(derive())


if __name__ == "__main__":
    main()
