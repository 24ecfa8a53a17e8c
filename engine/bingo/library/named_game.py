"""Which game a link to the editor, or to a game's results, is about."""

from collections.abc import Mapping

from engine.bingo.caller.links import FROM_CALLER, linked_game
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.lessons import ready_made
from engine.bingo.lessons.sums import FIRST, LAST, TABLES
from engine.bingo.library.game import BingoGame
from engine.bingo.library.records import KeptGame
from engine.errors import quoted

NAMING_OPTIONS = ("id", "lesson", TABLES, FIRST, LAST, "start", FROM_CALLER)


def named_game(query: Mapping[str, str], running: RunningGame) -> KeptGame:
    """One of My games, a lesson, or the game of the `running` caller; with none named, a new one. Or `ValueError`."""
    games = running.games
    if id := query.get("id"):
        if kept := games.get(id):
            return kept
        raise ValueError("That game is not in My games. If you deleted it, it is in the bin.")
    if key := query.get("lesson"):
        if lesson := ready_made(key):
            return games.new(lesson.adjusted(query).game())
        raise ValueError(f"There is no ready-made game called {quoted(key)}.")
    if query.get("start") == "link":
        return games.new(BingoGame.of_round(linked_game(running.link.query).view(None), running.link.query))
    return running.game_to_edit() if query.get("start") == "round" else games.new(BingoGame())
