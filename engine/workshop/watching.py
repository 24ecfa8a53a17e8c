"""A recorded game, turn by turn, as its bot met it. It is replayed from the moves, so no bot's code is run."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from engine.seating import BOT_PREFIX
from engine.table import Table
from engine.workshop.reports import Recording
from engine.workshop.runs import Run


class Turn(NamedTuple):
    """One call of `choose`. `story` is what had happened since the last, and `move` is None if it failed."""

    story: Sequence[str]
    view: Any
    moves: Sequence[str]
    move: str | None
    printed: str


class Replay:
    """The bot's `turns` in one game of a run, and the `epilogue` that follows the last. `table` is at its end."""

    def __init__(self, run: Run, recording: Recording) -> None:
        self.seat, self._printed = recording.seat, iter(recording.printed)
        players = [BOT_PREFIX + run.rival.level if run.rival.level else "The rival"]
        players.insert(self.seat, "Your bot")
        self.table = Table.start(run.trial.game, players, recording.seed)
        self.turns: list[Turn] = []
        self._told = 0
        for seat, move in recording.history:
            if seat == self.seat:
                self._take_turn(move)
            self.table.play(seat, move)
        if recording is run.unfinished and not run.is_rivals_fault:
            self._take_turn(None)
        self.epilogue = self._story()

    def _take_turn(self, move: str | None) -> None:
        view, moves = self.table.view(self.seat), self.table.moves(self.seat)
        self.turns.append(Turn(self._story(), view, moves, move, next(self._printed, "")))

    def _story(self) -> list[str]:
        new, self._told = self.table.log[self._told :], len(self.table.log)
        return [seen.describe(self.table.names) for event in new if (seen := event.seen_by(self.seat))]


@lru_cache(maxsize=1)
def turns_until_fault(run: Run) -> Sequence[Turn]:
    """The bot's turns in the game that a fault ended. They are drawn at each key while the fault is being mended."""
    assert run.unfinished
    return Replay(run, run.unfinished).turns


class Watching:
    """A place in a run that has games: which `game`, from 0, and which `turn`. One past the last is the game's end."""

    replay: Replay

    def __init__(self, run: Run) -> None:
        self._run = run
        self.open(len(self.games) - 1 if run.unfinished else 0)
        if run.unfinished:
            self.turn = len(self.replay.turns) - (not run.is_rivals_fault)

    @property
    def games(self) -> list[Recording]:
        """The games so far, and last the one that a fault ended."""
        return [*self._run.games, *filter(None, [self._run.unfinished])]

    @property
    def next_loss(self) -> int | None:
        """The next game that the bot lost, going round to the first after the last."""
        lost = [place for place, game in enumerate(self._run.games) if not game.won and place != self.game]
        return next((place for place in lost if place > self.game), lost[0] if lost else None)

    def open(self, game: int) -> None:
        """Go to the first turn of a game."""
        self.game, self.turn, self.replay = game, 0, Replay(self._run, self.games[game])
