"""The puzzle's pieces, its one rule, and its solution."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.errors import IllegalMove

POLE_NAMES = ("A", "B", "C")
GOAL = "C"
FEWEST_DISKS, MOST_DISKS = 3, 10


@dataclass(frozen=True, order=True)
class Disk:
    """A disk; the smallest has size 1."""

    size: int

    def __str__(self) -> str:
        return f"disk {self.size}"


class Pole:
    """A stack of disks, each smaller than the one below. It iterates from the bottom up."""

    def __init__(self, name: str, disks: Iterable[Disk] = ()) -> None:
        self.name = name
        self._disks: list[Disk] = []
        for disk in disks:
            self.add(disk)

    @property
    def top(self) -> Disk | None:
        """The only disk that can be taken."""
        return self._disks[-1] if self._disks else None

    def accepts(self, disk: Disk) -> bool:
        """Whether `disk` may go on top."""
        return self.top is None or disk < self.top

    def check_add(self, disk: Disk) -> None:
        """Raise `IllegalMove` unless `disk` may go on top."""
        if not self.accepts(disk):
            raise IllegalMove(f"A disk can't go on a smaller one: {disk} is larger than {self.top}.")

    def add(self, disk: Disk) -> None:
        """Put a disk on top."""
        self.check_add(disk)
        self._disks.append(disk)

    def peek(self) -> Disk:
        """The top disk, or `IllegalMove` if there is none."""
        if self.top is None:
            raise IllegalMove(f"Pole {self.name} has no disk to move.")
        return self.top

    def remove(self) -> Disk:
        """Take the top disk."""
        self.peek()
        return self._disks.pop()

    def __iter__(self) -> Iterator[Disk]:
        return iter(self._disks)

    def __len__(self) -> int:
        return len(self._disks)

    def __str__(self) -> str:
        return " ".join([f"{self.name}:", *(str(disk.size) for disk in self)])

    def __repr__(self) -> str:
        return f"<Pole {self}>"


class TowerOfHanoi:
    """Three poles, `A`, `B` and `C`. The tower starts on `A` and must end on `C`."""

    def __init__(self, disks: int = 5) -> None:
        if type(disks) is not int or not FEWEST_DISKS <= disks <= MOST_DISKS:
            raise ValueError(f"A tower has {FEWEST_DISKS} to {MOST_DISKS} disks, not {disks!r}.")
        self.disks = disks
        self.moves_made = 0
        self.poles = {name: Pole(name) for name in POLE_NAMES}
        self.poles["A"] = Pole("A", map(Disk, range(disks, 0, -1)))

    @property
    def least_moves(self) -> int:
        """The fewest moves that solve the puzzle from its start."""
        return (1 << self.disks) - 1

    def is_solved(self) -> bool:
        """Whether the whole tower stands on the last pole."""
        return len(self.poles[GOAL]) == self.disks

    def legal_moves(self) -> list[tuple[str, str]]:
        """Each source and target between which a disk may move."""
        poles = self.poles.values()
        return [(one.name, other.name) for one in poles for other in poles if one.top and other.accepts(one.top)]

    def check(self, source: str, target: str) -> None:
        """Raise `IllegalMove` unless the top disk of `source` may go to `target`."""
        if source not in self.poles or target not in self.poles:
            raise IllegalMove("The poles are A, B and C.")
        if source == target:
            raise IllegalMove("A disk must move to another pole.")
        self.poles[target].check_add(self.poles[source].peek())

    def move(self, source: str, target: str) -> Disk:
        """Move the top disk of `source` to `target`, and return it."""
        self.check(source, target)
        self.poles[target].add(disk := self.poles[source].remove())
        self.moves_made += 1
        return disk

    def sizes(self) -> dict[str, tuple[int, ...]]:
        """The sizes of the disks on each pole, from the bottom up."""
        return {name: tuple(disk.size for disk in pole) for name, pole in self.poles.items()}

    def hint(self) -> tuple[str, str] | None:
        """The source and target of the best move from here; None once it is solved."""
        return best_move(self.sizes())

    def __str__(self) -> str:
        return "\n".join(map(str, self.poles.values()))

    def __repr__(self) -> str:
        return f"<TowerOfHanoi of {self.disks} disks, at move {self.moves_made}>"


def best_move(sizes: dict[str, tuple[int, ...]]) -> tuple[str, str] | None:
    """The first move of the shortest solution, from any position.

    A disk that is out of place can move only when all the smaller ones are on the third pole,
    which makes that pole their goal. The smallest disk that is out of place is free to go now.
    """
    pole_of = {size: name for name, stack in sizes.items() for size in stack}
    goal, move = GOAL, None
    for size in sorted(pole_of, reverse=True):
        if pole_of[size] != goal:
            move = (pole_of[size], goal)
            goal = next(name for name in POLE_NAMES if name not in move)
    return move
