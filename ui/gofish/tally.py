"""The wins of each seat over a run of games with the same players."""

from typing import Any

from engine import Table
from ui.app.store import Store

TALLY = "tally/gofish"


def wins_so_far(store: Store, table: Table) -> list[int]:
    """The wins that were carried into this game, and its own once it is over. A shared win counts for each."""
    seed, carried = store.load(TALLY, _read, "tally") or (None, [])
    if seed != table.seed or len(carried) != len(table.players):
        carried = [0] * len(table.players)
    winners = outcome.winners if (outcome := table.outcome()) else ()
    return [wins + (seat in winners) for seat, wins in enumerate(carried)]


def next_game(store: Store, table: Table) -> Table:
    """A new deal for the same players, with the first turn moved on and the tally carried into it."""
    first = (table.options["first"] + 1) % len(table.players)
    following = Table(table.game, table.players, None, table.options | {"first": first})
    store.save(TALLY, {"seed": following.seed, "wins": wins_so_far(store, table)})
    return following


def _read(record: dict[str, Any]) -> tuple[str, list[int]]:
    if not all(type(wins) is int and wins >= 0 for wins in record["wins"]):
        raise TypeError("not a list of wins")
    return record["seed"], list(record["wins"])
