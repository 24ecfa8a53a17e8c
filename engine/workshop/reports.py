"""What passes between the page and the worker. All of it is JSON text, so nothing else can."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.workshop.faults import Fault

SEATS = 2


class Trial(NamedTuple):
    """All that the worker is told. The rival is a level such as "steady" or, if it has none, some source."""

    game: str
    source: str
    rival_level: str
    rival_source: str
    games: int
    seed: str

    def as_text(self) -> str:
        """The trial as the worker is sent it."""
        return json.dumps(self)


class Recording(NamedTuple):
    """One game, with the bot in `seat`. `printed` has its output for each of its turns, and `won` its share."""

    seed: str
    seat: int
    moves: str
    """A line for each. Thousands of games are held at once, and lists would take ten times the room."""
    printed: Sequence[str]
    won: float = 0

    @staticmethod
    def lines_of(history: Iterable[tuple[int, str]]) -> str:
        """A table's history, for `moves`."""
        return "\n".join([f"{seat} {move}" for seat, move in history])

    @property
    def history(self) -> list[tuple[int, str]]:
        """Each seat and its move."""
        return [(int(line[0]), line[2:]) for line in self.moves.splitlines()]


class Report(NamedTuple):
    """The games of one round; or a fault, with the game that it ended. An empty one says that Python has begun.

    A fault that `is_a_stall` ends nothing: it says where a slow bot is.
    """

    games: Sequence[Recording] = ()
    fault: Fault | None = None
    is_rivals_fault: bool = False
    is_a_stall: bool = False

    def as_text(self) -> str:
        """The report on one line."""
        return json.dumps(self)

    @classmethod
    def read(cls, text: str) -> "Report":
        """The report that `as_text` wrote."""
        games, fault, *kind = json.loads(text)
        return cls([Recording(*game) for game in games], fault and Fault(*fault), *kind)
