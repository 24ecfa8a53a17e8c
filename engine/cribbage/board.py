"""The board: who is on whose side, where the pegs stand, and who has won."""

from collections.abc import Sequence

SKUNK_LINES = {121: (90, 60), 61: ()}
"""By target: a loser on or below the first line is skunked, and on or below the second double-skunked."""


def side_of(seat: int, players: int) -> tuple[int, ...]:
    """The seats that score together with `seat`, itself included: four play as partners across."""
    return (seat % 2, seat % 2 + 2) if players == 4 else (seat,)


def sides(players: int) -> list[tuple[int, ...]]:
    """The seats of each side, in the order of their lanes."""
    return sorted({side_of(seat, players) for seat in range(players)})


def lane_of(seat: int, players: int) -> int:
    """The lane of the board in which a seat pegs. Partners share one."""
    return side_of(seat, players)[0]


def starting_pegs(players: int) -> list[list[int]]:
    """By seat, the holes of its two pegs. One starts behind hole 0."""
    return [[-1, 0] for _ in range(players)]


def leapfrog(pegs: list[list[int]], scores: Sequence[int]) -> None:
    """Move the back peg of each seat that has scored. The two keep their order in the list, so each can be followed."""
    for holes, score in zip(pegs, scores, strict=True):
        if score > max(holes):
            holes[holes.index(min(holes))] = score


class Board:
    """Two pegs a side, listed by seat: `scores` are the front pegs and `back_pegs` the ones behind."""

    def __init__(self, players: int, target: int) -> None:
        self.target = target
        self.scores = self.back_pegs = (0,) * players
        self.winners: tuple[int, ...] = ()

    def peg(self, seat: int, points: int) -> None:
        """Leapfrog the back peg of the seat's side, no further than the game hole."""
        if not points:
            return
        side, old = side_of(seat, len(self.scores)), self.scores[seat]
        new = min(old + points, self.target)
        self.back_pegs = tuple([old if each in side else hole for each, hole in enumerate(self.back_pegs)])
        self.scores = tuple([new if each in side else hole for each, hole in enumerate(self.scores)])
        if new == self.target:
            self.winners = side

    def skunks(self) -> tuple[int, ...]:
        """By seat: how many skunk lines it has failed to pass."""
        return tuple(sum(score <= line for line in SKUNK_LINES[self.target]) for score in self.scores)
