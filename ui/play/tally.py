"""The wins of each seat over a run of games, kept beside the game that they were carried into."""

from typing import Any

from engine import Table, Tally, next_game
from engine.storage.store import Store, record_text
from ui.play.sitting import Begin

TALLY = "tally/"


class Match:
    """A finished game and the games before it. Starting from the form begins a new match."""

    def __init__(self, store: Store, finished: Table, begin: Begin) -> None:
        self._finished, self._begin, self._key = finished, begin, TALLY + finished.game
        seed, carried = store.load(self._key, _read, "tally") or ("", Tally(()))
        is_ours = seed == finished.seed and len(carried.wins) == len(finished.players)
        self.tally = (carried if is_ours else Tally.start(len(finished.players))).after(finished)

    def again(self) -> None:
        """Start the next game, with the tally carried into it."""
        following = next_game(self._finished)
        self._begin(following, {self._key: record_text({"seed": following.seed, "wins": self.tally.wins})})


def _read(record: dict[str, Any]) -> tuple[str, Tally]:
    try:
        return record["seed"], Tally(tuple(record["wins"]))
    except ValueError:
        raise TypeError("not a list of wins") from None
