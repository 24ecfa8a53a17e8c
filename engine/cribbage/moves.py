"""The three moves of cribbage, as text and as data."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import PlayingCard
from engine.cribbage.claims import Claim, claim_move
from engine.cribbage.scoring import Cards


def discard_move(cards: Iterable[PlayingCard]) -> str:
    """The move that throws these cards, spelt as `Table.moves` spells it."""
    return f"discard {' '.join(map(str, sorted(cards)))}"


def play_move(card: PlayingCard) -> str:
    """The move that plays this card."""
    return f"play {card}"


class Move(NamedTuple):
    """A checked move: its text, and the cards or the claim in it."""

    text: str
    cards: Cards = ()
    claim: Claim = 0

    @classmethod
    def claiming(cls, claim: Claim) -> "Move":
        """The move that makes a claim."""
        return cls(claim_move(claim), claim=claim)

    def __str__(self) -> str:
        return self.text
