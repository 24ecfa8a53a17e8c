"""Measures bots against each other at any game that seats them.

Luck is taken out by *duplicate* play: a *round* is one seed, played once with each bot in each place.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil, fsum, sqrt
from typing import Any

from engine.catalog import rules_of
from engine.errors import BadSetup, IllegalMove
from engine.seating import read_level
from engine.table import Table

Choose = Callable[[Any, list[str]], str]
"""A bot of one's own: given its seat's view and the legal moves, it returns one of the moves."""

ENDLESS = 2_000
"""A game that reaches this many moves is stopped, and shared by all."""
USUAL_GAMES, USUAL_SEED = 200, "arena"
_ERRORS_IN_95_PERCENT = 1.96
_TWO_LOST_AND_TWO_WON = (0, 0, 1, 1)


class BotFault(Exception):
    """The bot at index `bot` raised an error or made an illegal move, in the round with this `seed`.

    `history` is that game's moves until then, as in `Table.history`.
    """

    def __init__(self, bot: int, seed: str, what: str, history: Sequence[tuple[int, str]]) -> None:
        super().__init__(bot, seed, what, history)
        self.bot, self.seed, self.what, self.history = bot, seed, what, history

    def __str__(self) -> str:
        return f"Bot {self.bot + 1}, with the seed {self.seed!r}, {self.what}"


@dataclass(frozen=True)
class Share:
    """A part of the wins, from 0 to 1. The true share is between `low` and `high`, 19 times in 20."""

    won: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Share":
        """The mean of independent samples, with Agresti and Coull's interval.

        That adds two losses and two wins, because a few samples that all agree prove little.
        """
        padded = [*samples, *_TWO_LOST_AND_TWO_WON]
        count = len(padded)
        centre = fsum(padded) / count
        reach = _ERRORS_IN_95_PERCENT * sqrt(fsum([(each - centre) ** 2 for each in padded])) / count
        return cls(fsum(samples) / len(samples), max(0.0, centre - reach), min(1.0, centre + reach))

    @property
    def margin(self) -> float:
        """How far `won` is from the farther end of the interval."""
        return max(self.won - self.low, self.high - self.won)

    @property
    def interval(self) -> str:
        """The two ends, as "53.6% to 59.1%"."""
        return f"{self.low:.1%} to {self.high:.1%}"

    def __str__(self) -> str:
        return f"{self.won:.1%} ({self.interval})"


@dataclass(frozen=True)
class Arena:
    """A game and the bots that meet at it, each a level such as "expert" or a `choose(view, moves)`.

    With `seats` above the number of bots, they repeat round the table: two bots in four seats are partners.
    """

    game: str
    bots: Sequence[str | Choose]
    options: dict[str, object] = field(default_factory=dict)
    seats: int | None = None

    def __post_init__(self) -> None:
        rules = rules_of(self.game)
        if not has_arena(self.game):
            raise BadSetup(f"{rules.title} has no bots that play each other.", "game")
        if len(self.bots) < 2 or len(self._names) % len(self.bots):
            raise BadSetup("An arena needs two bots or more, and the same number of seats for each.", "players")
        for level in (bot for bot in self.bots if isinstance(bot, str)):
            try:
                read_level(rules, level)
            except ValueError as error:
                raise BadSetup(str(error), "players") from None
        Table(self.game, self._names, "", self.options)

    def run(self, games: int = USUAL_GAMES, seed: str = USUAL_SEED) -> list[Share]:
        """Each bot's share of at least that many games, or `BotFault`."""
        return self.shares(map(self.play_round, self.seeds(games, seed)))

    # The steps of `run`, for whoever wants a pool of processes, a progress bar or the games themselves

    def seeds(self, games: int, seed: str) -> list[str]:
        """A seed for each round. The first is `seed` itself, so that any round can be played again alone."""
        return [f"{seed}-{number}" if number else seed for number in range(max(1, ceil(games / len(self.bots))))]

    def play_round(self, seed: str) -> list[float]:
        """Each bot's share of the games of one seed."""
        return self.wins(self.tables(seed))

    def wins(self, games: Iterable[tuple[Table, list[int]]]) -> list[float]:
        """Each bot's share of what `tables` gave for one seed."""
        won = [0.0] * len(self.bots)
        for table, seating in games:
            outcome = table.outcome()
            winners = outcome.winners if outcome else range(len(seating))
            for seat in winners:
                won[seating[seat]] += 1 / len(winners) / len(self.bots)
        return won

    def tables(self, seed: str) -> Iterator[tuple[Table, list[int]]]:
        """Play the games of one seed. Each comes with the index of the bot in each seat."""
        for turn in range(len(self.bots)):
            table = Table(self.game, self._names, seed, self.options)
            seating = [(seat - turn) % len(self.bots) for seat in range(len(self._names))]
            with repeatable_random(seed):
                while (due := table.to_act()) and len(table.history) < ENDLESS:
                    self._move(table, due[0], seating[due[0]])
            yield table, seating

    @staticmethod
    def shares(rounds: Iterable[Sequence[float]]) -> list[Share]:
        """Sum up some rounds. A round's games are not independent, so the interval is taken over rounds."""
        return [Share.of(samples) for samples in zip(*rounds, strict=True)]

    @property
    def _names(self) -> list[str]:
        return [f"Seat {seat}" for seat in range(self.seats or len(self.bots))]

    def _move(self, table: Table, seat: int, index: int) -> None:
        if isinstance(bot := self.bots[index], str):
            table.play(seat, table.suggest(seat, bot))
            return
        try:
            move = bot(table.view(seat), table.moves(seat))
        except (Exception, SystemExit) as error:
            raise BotFault(index, table.seed, f"raised {error!r}.", table.history) from error
        try:
            table.play(seat, move)
        except IllegalMove as error:
            raise BotFault(index, table.seed, f"made the illegal move {move!r}. {error}", table.history) from None


def has_arena(game: str) -> bool:
    """Whether a game has bots, and seats more than one."""
    return bool((rules := rules_of(game)).bots) and rules.seats[-1] > 1


@contextmanager
def repeatable_random(seed: str) -> Iterator[None]:
    """So that a seed repeats a game even if a bot calls `random.choice`. The caller's numbers go on as before."""
    before = random.getstate()
    random.seed(f"{seed}\narena")
    try:
        yield
    finally:
        random.setstate(before)
