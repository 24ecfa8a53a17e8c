"""The Tower of Hanoi at the table. A move is written `move A C`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from engine.chance import RandomSource
from engine.errors import IllegalMove, quoted
from engine.game import Bot, Event, Game, Outcome
from engine.hanoi.tower import FEWEST_DISKS, MOST_DISKS, Disk, TowerOfHanoi, best_move
from engine.options import Option, number


class Move(NamedTuple):
    """Take the top disk of one pole to another."""

    source: str
    target: str

    def __str__(self) -> str:
        return f"move {self.source} {self.target}"


@dataclass(frozen=True)
class DiskMoved(Event):
    """A disk went from one pole to another."""

    disk: Disk
    move: Move

    def describe(self, names: Sequence[str]) -> str:
        """Which disk, and where."""
        return f"Moved {self.disk} from {self.move.source} to {self.move.target}."


@dataclass(frozen=True)
class HanoiView:
    """The whole puzzle, for it has no secrets. `poles` holds disk sizes from the bottom up."""

    poles: dict[str, tuple[int, ...]]
    moves_made: int
    least_moves: int

    def __str__(self) -> str:
        poles = [" ".join([f"{name}:", *map(str, sizes)]) for name, sizes in self.poles.items()]
        return "\n".join([*poles, f"Moves: {self.moves_made} (least possible: {self.least_moves})"])


def solver(view: HanoiView, source: RandomSource) -> str:
    """The best move."""
    if (move := best_move(view.poles)) is None:
        raise IllegalMove("The tower is finished.")
    return str(Move(*move))


class Hanoi(Game[HanoiView, Move]):
    """The puzzle for one player, whose score is the number of moves."""

    title = "The Tower of Hanoi"
    seats = range(1, 2)
    options: ClassVar[Mapping[str, Option]] = {
        "disks": number("The number of disks", FEWEST_DISKS, MOST_DISKS, default=5)
    }
    bots: ClassVar[Mapping[str, Bot]] = {"steady": solver, "expert": solver}

    def __init__(self, names: Sequence[str], seed: str, disks: int) -> None:
        super().__init__(names, seed)
        self._tower = TowerOfHanoi(disks)

    def to_act(self) -> tuple[int, ...]:
        """The one player, until it is solved."""
        return () if self._tower.is_solved() else (0,)

    def moves(self, seat: int) -> list[str]:
        """Each top disk to each pole that accepts it."""
        return [str(Move(*move)) for move in self._tower.legal_moves()]

    def check(self, seat: int, text: str) -> Move:
        """Read `move A C`, `a to c`, or just `ac`."""
        poles = text.upper().removeprefix("MOVE").replace(" TO ", "").replace(" ", "")
        if len(poles) != len(Move._fields):
            raise IllegalMove(f"{quoted(text)} is not a move. Name two poles, as in “move A C”.")
        self._tower.check(*(move := Move(*poles)))
        return move

    def apply(self, seat: int, move: Move) -> None:
        """Move the disk."""
        self.events.append(DiskMoved(self._tower.move(*move), move))

    def view(self, seat: int | None) -> HanoiView:
        """Everyone sees the same."""
        return HanoiView(self._tower.sizes(), self._tower.moves_made, self._tower.least_moves)

    def outcome(self) -> Outcome | None:
        """A win, in so many moves."""
        return Outcome((0,), (self._tower.moves_made,)) if self._tower.is_solved() else None

    def stock_take(self) -> list[Disk]:
        """All the disks."""
        return sorted(disk for pole in self._tower.poles.values() for disk in pole)
