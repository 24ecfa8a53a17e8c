"""What can be seen in the hall, and what happens there. Money is in cents, and nothing is private."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.bingo.cards.cage import letter_of
from engine.bingo.cards.card import MARK, SIZE, BingoCard, Line, beside, boxed
from engine.bingo.hall.money import DOLLAR, in_dollars
from engine.game import Event
from engine.words import counted, listed


class Phase(StrEnum):
    """The parts of a round, and the end of the evening."""

    BUYING = "buying"
    DRAWING = "drawing"
    CHECKING = "checking"
    OVER = "over"


class CardView(NamedTuple):
    """A card as it stands. Squares are counted from 0, row by row."""

    squares: tuple[int | None, ...]
    """The number in each square; None in the centre."""
    marked: frozenset[int]
    """The squares that are covered, the centre among them."""
    lines: tuple[Line, ...]
    """The squares of each complete line. A card with any has won."""

    @classmethod
    def of(cls, card: BingoCard) -> "CardView":
        """A snapshot of a card."""
        return cls(card.squares, card.marked_squares(), card.winning_lines())

    def text(self, *, marks: bool = True) -> str:
        """The boxed text card."""
        cells = [MARK if not n or (marks and at in self.marked) else f"{n:2}" for at, n in enumerate(self.squares)]
        return boxed(cells[start : start + SIZE] for start in range(0, len(cells), SIZE))

    def side_by_side(self) -> str:
        """The marked text card beside its unmarked twin."""
        return beside([self.text(), self.text(marks=False)])


class PlayerView(NamedTuple):
    """One player. `deciding` is whether they have yet to buy cards or sit out."""

    name: str
    cents: int
    starting_cents: int
    cards: tuple[CardView, ...]
    deciding: bool

    @property
    def is_broke(self) -> bool:
        """Whether the player has no card, and can't buy one."""
        return self.cents < DOLLAR and not self.cards


@dataclass(frozen=True)
class HallView:
    """The whole hall. `winners` are the seats with bingo, and `prize` is what each is about to be paid."""

    phase: Phase
    round: int
    house: int
    pot: int
    balls: tuple[int, ...]
    players: tuple[PlayerView, ...]
    winners: tuple[int, ...]
    prize: int

    @property
    def standings(self) -> list[PlayerView]:
        """The players, the richest first."""
        return sorted(self.players, key=lambda player: -player.cents)


@dataclass(frozen=True)
class Bought(Event):
    """A player asked for some cards and got as many as their money buys. To sit out is to ask for none."""

    seat: int
    asked: int
    cards: int

    def describe(self, names: Sequence[str]) -> str:
        """Who bought how many."""
        if not self.cards:
            return f"{names[self.seat]} sits out."
        verb = "buys" if self.cards == self.asked else "can afford only"
        return f"{names[self.seat]} {verb} {counted(self.cards, 'card')}."


@dataclass(frozen=True)
class Drawn(Event):
    """A ball came out, and every card was marked."""

    number: int

    def describe(self, names: Sequence[str]) -> str:
        """The ball, as it is called."""
        return f"{letter_of(self.number)} {self.number}."


@dataclass(frozen=True)
class Bingo(Event):
    """These seats completed a line on this many balls."""

    seats: tuple[int, ...]
    balls: int

    def describe(self, names: Sequence[str]) -> str:
        """Who has won."""
        return f"Bingo for {listed(names[seat] for seat in self.seats)}, after {self.balls} balls!"


@dataclass(frozen=True)
class Paid(Event):
    """Each winner took `prize`, and the odd cents are `left` for the next pot."""

    seats: tuple[int, ...]
    prize: int
    left: int

    def describe(self, names: Sequence[str]) -> str:
        """Who took how much."""
        verb = "takes" if len(self.seats) == 1 else "each take"
        paid = f"{listed(names[seat] for seat in self.seats)} {verb} {in_dollars(self.prize)}."
        return f"{paid} {in_dollars(self.left)} stays in the pot." if self.left else paid


@dataclass(frozen=True)
class Refunded(Event):
    """A round was called off, and the money for this many cards went back to their players."""

    cards: int

    def describe(self, names: Sequence[str]) -> str:
        """How many cards."""
        return f"The round is called off, with a refund for {counted(self.cards, 'card')}."


@dataclass(frozen=True)
class Closed(Event):
    """The evening ended after this many rounds."""

    rounds: int

    def describe(self, names: Sequence[str]) -> str:
        """How long it lasted."""
        return f"The evening is over, after {counted(self.rounds, 'round')}."
