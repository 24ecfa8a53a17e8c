"""What every game offers to the `Table`.

A *seat* is a player's place, counted from 0; the seat `None` is a bystander. A *move* is one
choice, written as text. A *view* is what one seat may know. An *event* is one thing that happened.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from engine.chance import RandomSource, new_seed
from engine.options import Option

View = TypeVar("View")
Move = TypeVar("Move")

Bot = Callable[[Any, RandomSource], str]
"""Chooses a move from a seat's view and a random stream, and from nothing else."""


class Event:
    """Something that happened, with all that is needed to draw it. Subclasses are frozen dataclasses."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The event as `seat` may know it: whole (the default), without its secret, or not at all."""
        return self

    def describe(self, names: Sequence[str]) -> str:
        """The event as a sentence for a log, a terminal or a screen reader."""
        raise NotImplementedError


@dataclass(frozen=True)
class Outcome:
    """How a game ended: the seats that won, and each seat's score."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Game(ABC, Generic[View, Move]):
    """The rules of one game. A subclass is built as `Subclass(names, seed, **options)`.

    The table has by then checked the players and options, and it checks whose turn it is before
    it passes on a move.
    """

    title: ClassVar[str]
    seats: ClassVar[range]
    """How many may play."""
    options: ClassVar[Mapping[str, Option]] = {}
    bots: ClassVar[Mapping[str, Bot]] = {}
    """The bots that think, by level. The table supplies `easy`; a game with none seats no bots."""
    has_secrets: ClassVar[bool] = True
    """Whether one seat may know what another may not, so that a shared screen must be passed on under a cover."""
    newest_edition: ClassVar[int] = 1
    """Goes up when a released rule is corrected, so that a save can replay by the rules that it was played by."""

    def __init__(self, names: Sequence[str], seed: str) -> None:
        self.names = tuple(names)
        self.seed = seed
        self.events: list[Event] = []
        self.edition = self.newest_edition
        """The rules in force. The table sets it before the first move."""

    @abstractmethod
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now; none once the game is over."""

    @abstractmethod
    def moves(self, seat: int) -> list[str]:
        """The legal moves of a seat that may move now."""

    @abstractmethod
    def check(self, seat: int, text: str) -> Move:
        """The move that `text` means, or `IllegalMove`. It changes nothing.

        `str(move)` is the move as `moves` spells it, and is what a save holds.
        """

    @abstractmethod
    def apply(self, seat: int, move: Move) -> None:
        """Make a checked move and every step after it that has no choice, adding to `events`."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What `seat` may know, as a frozen dataclass."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """The result, once the game is over."""

    @abstractmethod
    def stock_take(self) -> object:
        """What no move may change, counted afresh: all the cards in order, say, or all the money."""

    def hidden_from(self, seat: int | None) -> Sequence[Hashable]:
        """The shuffled things that `seat` has not been shown, so that a test can permute them.

        It is the check on `Event.seen_by`, so it must be worked out without it.
        """
        return ()

    @classmethod
    def next_start(cls, options: Mapping[str, Any], outcome: Outcome) -> Mapping[str, object]:
        """The options that say who starts the game after one that had these and ended so. By default none change."""
        return {}

    @classmethod
    def new_seed(cls, players: int, options: Mapping[str, Any]) -> str:
        """The seed of a game that was given none."""
        return new_seed()
