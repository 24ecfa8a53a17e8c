"""A match is a run of games between the same players: who has won how many, and who starts next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.catalog import rules_of
from engine.storage.records import counts, texts
from engine.table import Table
from engine.words import counted


@dataclass(frozen=True)
class Tally:
    """How many games each seat has won. A shared win counts for each winner.

    `wins` is all that there is to store: `Tally(tuple(stored))` brings it back, or raises `ValueError`.
    """

    wins: tuple[int, ...]

    def __post_init__(self) -> None:
        if not isinstance(self.wins, tuple) or not all(type(wins) is int and wins >= 0 for wins in self.wins):
            raise ValueError("A tally must be a tuple of whole numbers from 0 up, one for each seat.")

    @classmethod
    def start(cls, seats: int) -> "Tally":
        """The tally before the first game."""
        return cls((0,) * seats)

    def after(self, table: Table) -> "Tally":
        """The tally with this game counted. A game that is still going adds nothing."""
        if len(table.players) != len(self.wins):
            raise ValueError(f"The tally is for {counted(len(self.wins), 'player')}, not {len(table.players)}.")
        winners = outcome.winners if (outcome := table.outcome()) else ()
        return Tally(tuple(wins + (seat in winners) for seat, wins in enumerate(self.wins)))


class Match(NamedTuple):
    """The games that each seat has won since these `players` sat down together."""

    players: tuple[str, ...] = ()
    wins: tuple[int, ...] = ()

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Match":
        """The match in a record. Like any reader for `Store.load`, it raises if a part is wrong."""
        players, wins = texts(dict(enumerate(record["players"]))), counts(dict(enumerate(record["wins"])))
        if len(players) != len(wins):
            raise TypeError("not a match")
        return cls(tuple(players.values()), tuple(wins.values()))

    def record(self) -> dict[str, Any]:
        """The match as it is stored."""
        return {"players": self.players, "wins": self.wins}

    def between(self, players: Sequence[str]) -> "Match":
        """This match, if these are its players, and otherwise a new one of theirs."""
        return self if self.players == tuple(players) else Match(tuple(players), Tally.start(len(players)).wins)

    def after(self, finished: Table) -> "Match":
        """The match of a game's players, with that game counted."""
        return Match(finished.players, Tally(self.between(finished.players).wins).after(finished).wins)


def next_game(table: Table) -> Table:
    """The game after a finished one: the same players and options, a new seed, and the start passed on."""
    if (outcome := table.outcome()) is None:
        raise ValueError("The next game can't start until this one is over.")
    changes = rules_of(table.game).next_start(table.options, outcome)
    return Table(table.game, table.players, None, {**table.options, **changes})
