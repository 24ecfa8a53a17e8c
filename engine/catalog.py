"""The list of games. A game's code is imported only when somebody plays it."""

from importlib import import_module
from typing import Any

from engine.errors import BadSetup, quoted
from engine.game import Game
from engine.words import listed

__all__ = ["GAMES", "rules_of"]

GAMES = {
    "bingo": "engine.bingo.hall:BingoHall",
    "caller": "engine.bingo.caller:BingoCaller",
    "gofish": "engine.gofish.game:GoFishGame",
    "cribbage": "engine.cribbage.game:Cribbage",
    "hanoi": "engine.hanoi.game:Hanoi",
}


def rules_of(game: str) -> type[Game[Any, Any]]:
    """The class that knows the rules of `game`."""
    if not isinstance(game, str) or game not in GAMES:
        raise BadSetup(f"There is no game called {quoted(game)}. The games are {listed(GAMES)}.", "game")
    module, _, name = GAMES[game].partition(":")
    rules: type[Game[Any, Any]] = getattr(import_module(module), name)
    return rules
