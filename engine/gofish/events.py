"""What happens in Go Fish. Only dealt and drawn cards are secret: all others pass face up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.cards import PlayingCard
from engine.game import Event
from engine.gofish.decks import PLAYING_CARDS, Naming
from engine.words import counted, does, listed, mid_sentence, possessive, verb_for


@dataclass(frozen=True)
class Dealt(Event):
    """`seat` was dealt `count` cards. For anyone else, `cards` is empty."""

    seat: int
    count: int
    cards: tuple[PlayingCard, ...] = ()

    def seen_by(self, seat: int | None) -> "Dealt":
        """Others see only how many."""
        return self if seat == self.seat else Dealt(self.seat, self.count)

    def describe(self, names: Sequence[str]) -> str:
        """Say how many cards were dealt."""
        return f"{does(names[self.seat], 'is')} dealt {counted(self.count, 'card')}."


@dataclass(frozen=True)
class Asked(Event):
    """`seat` asked `target` for a rank. `Gave` or `Denied` follows."""

    seat: int
    target: int
    rank: int

    def describe(self, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
        """Say who asked whom for what."""
        return f"{does(names[self.seat], 'asks')} {mid_sentence(names[self.target])} for {deck.several[self.rank]}."


@dataclass(frozen=True)
class Gave(Event):
    """`seat` handed `asker` every card of the rank."""

    seat: int
    asker: int
    rank: int
    cards: tuple[PlayingCard, ...]

    def describe(self, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
        """Say how many cards changed hands."""
        asker = mid_sentence(names[self.asker])
        return f"{does(names[self.seat], 'gives')} {asker} {deck.some(self.rank, len(self.cards))}."


@dataclass(frozen=True)
class Denied(Event):
    """`seat` had none of the rank for `asker`."""

    seat: int
    asker: int
    rank: int

    def describe(self, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
        """Say "Go fish!"."""
        return f"{does(names[self.seat], 'has')} no {deck.several[self.rank]}: go fish!"


@dataclass(frozen=True)
class Drew(Event):
    """`seat` drew after a miss, or to `refill` an empty hand. For anyone else, `card` is None unless it was `lucky`."""

    seat: int
    card: PlayingCard | None
    lucky: bool = False
    refill: bool = False

    def seen_by(self, seat: int | None) -> "Drew":
        """Others see the card only if it is the rank that was asked for."""
        return self if seat == self.seat or self.lucky else Drew(self.seat, None, refill=self.refill)

    def describe(self, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
        """Say what was drawn, as far as it is known."""
        drawn = deck.card(self.card) if self.card else "a card"
        if self.refill:
            return f"{does(names[self.seat], 'has')} no cards left and {verb_for(names[self.seat], 'draws')} {drawn}."
        return f"{does(names[self.seat], 'draws')} {drawn}{': just what was asked for!' if self.lucky else '.'}"


@dataclass(frozen=True)
class Booked(Event):
    """`seat` laid down a book."""

    seat: int
    rank: int
    cards: tuple[PlayingCard, ...]

    def describe(self, names: Sequence[str], deck: Naming = PLAYING_CARDS) -> str:
        """Name the book."""
        kind = "pair" if len(self.cards) == 2 else "book"
        return f"{does(names[self.seat], 'lays')} down a {kind} of {deck.several[self.rank]}."


@dataclass(frozen=True)
class WentOut(Event):
    """`seat` has no cards and none to draw, while the others play on."""

    seat: int

    def describe(self, names: Sequence[str]) -> str:
        """Say who is out."""
        return f"{does(names[self.seat], 'is')} out of cards."


@dataclass(frozen=True)
class TurnPassed(Event):
    """The turn went to `seat`."""

    seat: int

    def describe(self, names: Sequence[str]) -> str:
        """Say whose turn it is."""
        return f"It is {mid_sentence(possessive(names[self.seat]))} turn."


Ending = Literal["stock", "hand", "books"]
_ENDINGS = {"stock": "The pond is empty.", "hand": "A hand is empty.", "books": "All the cards are down."}


@dataclass(frozen=True)
class Ended(Event):
    """The game is over, because the stock or a hand ran out or all the books are down."""

    why: Ending
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    book_word: str

    @property
    def reason(self) -> str:
        """Why the game ended, as a sentence."""
        return _ENDINGS[self.why]

    def describe(self, names: Sequence[str]) -> str:
        """Say why it ended and who won."""
        who, books = listed(names[seat] for seat in self.winners), counted(max(self.scores), self.book_word)
        if len(self.winners) > 1:
            return f"{self.reason} {who} share the win with {books} each."
        return f"{self.reason} {does(who, 'wins')} with {books}."


def described(event: Event, names: Sequence[str], deck: Naming) -> str:
    """Any event of the game as a sentence, in the words of a deck."""
    if isinstance(event, Asked | Gave | Denied | Drew | Booked):
        return event.describe(names, deck)
    return event.describe(names)
