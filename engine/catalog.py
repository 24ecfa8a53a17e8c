"""The list of games. A game's code is imported only when somebody plays it."""

from typing import Any

from engine.errors import BadSetup, quoted
from engine.game import Game
from engine.lazy import named
from engine.words import listed

GAMES = {
    "bingo": "engine.bingo.hall.game:BingoHall",
    "caller": "engine.bingo.caller.game:BingoCaller",
    "gofish": "engine.gofish.game:GoFishGame",
    "cribbage": "engine.cribbage.game:Cribbage",
    "pegboard": "engine.cribbage.pegboard.game:Pegboard",
    "hanoi": "engine.hanoi.game:Hanoi",
}


def rules_of(game: str) -> type[Game[Any, Any]]:
    """The class that knows the rules of `game`."""
    if not isinstance(game, str) or game not in GAMES:
        raise BadSetup(f"There is no game called {quoted(game)}. The games are {listed(GAMES)}.", "game")
    rules: type[Game[Any, Any]] = named(GAMES[game])
    return rules
