"""A match that goes from game to game with Play again. Starting from the form ends it."""

from collections.abc import Sequence

from engine.match import Match
from engine.storage.keys import TALLY
from engine.storage.migrations import match_with_players
from engine.storage.records import record_text
from engine.storage.store import Changes, Store
from engine.table import Table


def match_before(store: Store, game: str, players: Sequence[str]) -> Match:
    """The match that these players have carried into a game."""
    return (store.load(TALLY + game, Match.from_record, "tally") or Match()).between(players)


def match_after(store: Store, finished: Table) -> Match:
    """The match that was carried into a game, with that game counted."""
    key = TALLY + finished.game
    carried = store.load(key, lambda record: Match.from_record(match_with_players(record, finished)), "tally")
    return (carried or Match()).after(finished)


def carrying(game: str, match: Match | None) -> Changes:
    """The changes that carry a match, or none, into the game that is about to start."""
    return {TALLY + game: record_text(match.record()) if match else None}
