"""The rules of Parlor's games: standard library only, with no screen, clock or input."""

from engine.errors import BadSave, BadSetup, IllegalMove
from engine.game import Event, Outcome
from engine.match import Tally, next_game
from engine.table import Table

__all__ = ["BadSave", "BadSetup", "Event", "IllegalMove", "Outcome", "Table", "Tally", "next_game"]
__version__ = "1.0.0"
