"""The daily deal: one short game against the expert, with the same cards for everyone on one date.

A challenge is a date, a name and every move, the expert's too, so that it still replays when the expert has
grown stronger. Replaying proves that the moves were legal with that day's cards, and every figure is then worked out
afresh. It can't prove that the player had no help, or that it was a first try.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.cribbage.packing import pack_moves, replayed
from engine.cribbage.review import Decision
from engine.errors import BadSave, BadSetup, quoted
from engine.seating import bot_level
from engine.table import Table

PLAYER, EXPERT = 0, 1
"""The two seats."""
TARGET = 61
MOST_FOR_AN_EXPERT = 2.0
"""Points given away a deal. An earlier expert stays well below this, and moves made at random are far above it."""


def daily_game(date: str, name: str) -> Table:
    """The game of a date such as "2026-12-27", for a person in seat 0; or `BadSetup`."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", date, re.ASCII):
        raise BadSetup(f"Write a date as 2026-12-27, not {quoted(date)}.", "date")
    if bot_level(name.strip()) is not None:
        raise BadSetup("The daily deal is for a person, so the name can't begin with “bot:”.", "players", PLAYER)
    return Table.start("cribbage", [name, "bot:expert"], f"daily {date}", target=TARGET)


class Challenge(NamedTuple):
    """All that one player's finished daily deal needs to be played again."""

    date: str
    name: str
    moves: str

    @classmethod
    def of(cls, date: str, finished: Table) -> "Challenge":
        """The challenge that carries a game which `daily_game` began."""
        return cls(date, finished.players[PLAYER], pack_moves(finished))

    def replay(self) -> Table:
        """The finished game, or `BadSave` naming why these moves are not one."""
        try:
            return replayed(daily_game(self.date, self.name), self.moves)
        except BadSetup as error:
            raise BadSave(str(error)) from None


def met_an_expert(judged: Iterable[Decision], deals: int) -> bool:
    """Whether the opponent's moves in a challenge are good enough to have been the expert's, in any version.

    The worst is left out: near the end points hardly matter, and two experts' throws may be a whole hand apart.
    """
    losses = sorted(each.given_away for each in judged if each.seat == EXPERT)
    return sum(losses[:-1]) <= MOST_FOR_AN_EXPERT * deals
