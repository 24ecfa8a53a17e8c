"""What one seat knows, and the one kind of move that it can make."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import RANK_SYMBOLS, PlayingCard, parse_rank
from engine.errors import IllegalMove, quoted
from engine.game import Event
from engine.gofish.rules import Rules
from engine.options import whole_number


class Ask(NamedTuple):
    """A move: ask the seat `target` for `rank`. `str` turns it into text, such as `ask 1 Q`."""

    target: int
    rank: int

    @classmethod
    def parse(cls, text: str) -> "Ask":
        """The ask that `text` spells, or `IllegalMove`."""
        match text.split():
            case [verb, seat, rank] if verb.lower() == "ask" and (target := whole_number(seat)) is not None:
                try:
                    return cls(target, parse_rank(rank))
                except ValueError as error:
                    raise IllegalMove(str(error)) from None
        raise IllegalMove(f"{quoted(text)} is not a Go Fish move. Name a seat and a rank, as in “ask 1 Q”.")

    def __str__(self) -> str:
        return f"ask {self.target} {RANK_SYMBOLS[self.rank]}"


@dataclass(frozen=True)
class GoFishView:
    """The table as `seat` sees it. A bystander, whose seat is None, has an empty `hand`."""

    seat: int | None
    """Whose view this is. Seats count from 0."""
    rules: Rules
    """The rules of this game."""
    turn: int | None
    """The seat that asks next; None once the game is over."""
    hand: tuple[PlayingCard, ...]
    """This seat's cards, from low to high."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    stock: int
    """How many cards are left to draw."""
    books: tuple[tuple[int, ...], ...]
    """The ranks that each seat has laid down, in order."""
    history: tuple[Event, ...] = field(repr=False)
    """Every event so far, as a bystander saw it."""

    def asks(self) -> list[Ask]:
        """What this seat may ask now: any other player with cards, for any rank in its hand."""
        if self.turn is None or self.turn != self.seat:
            return []
        ranks = dict.fromkeys(card.rank for card in self.hand)
        targets = [seat for seat, size in enumerate(self.hand_sizes) if size and seat != self.seat]
        return [Ask(target, rank) for target in targets for rank in ranks]
