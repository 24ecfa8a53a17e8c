"""Plays a trial in the arena, and reports each round. In the browser this runs in the worker, and nowhere else."""

import io
import json
import sys
import traceback
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any

from engine.arena import Arena, BotFault, Choose
from engine.bot_files import load_bot
from engine.catalog import rules_of
from engine.table import Table
from engine.workshop import faults
from engine.workshop.ladders import LADDERS
from engine.workshop.reports import SEATS, Recording, Report, Trial

MOST_PRINTED_IN_A_TURN = 2_000
MOST_PRINTED_IN_A_RUN = 5_000_000
_CUT = "\n… and more, which was not kept."


class _Output(io.BytesIO):
    """Lies under a bot's standard output. It keeps only the start of what is printed, so that a flood takes no room."""

    def __init__(self) -> None:
        super().__init__()
        self._left_in_run = MOST_PRINTED_IN_A_RUN
        self._is_cut = False

    def write(self, data: Any) -> int:
        room = min(MOST_PRINTED_IN_A_TURN - self.tell(), self._left_in_run)
        self._left_in_run -= super().write(data[:room])
        self._is_cut |= len(data) > room
        return len(data)

    def close(self) -> None:
        """It is still to be read."""

    def so_far(self) -> str:
        """What has been printed since it was last taken."""
        return self.getvalue().decode(errors="ignore") + _CUT * self._is_cut

    def take(self) -> str:
        """The same, and begin again."""
        text, self._is_cut = self.so_far(), False
        self.truncate(self.seek(0))
        return text


class _WrittenBot:
    """A bot that is given as source. It notes what it prints at each turn, and its last question and answer."""

    def __init__(self, source: str, filename: str) -> None:
        self._source, self._filename, self._output = source, filename, _Output()
        self._stream = io.TextIOWrapper(self._output, "utf-8", newline="\n", write_through=True)
        self._choose: Choose | None = None
        self._question: tuple[object, list[str]] = None, []
        self._answer: Any = None
        self._printed: list[str] = []

    def load(self) -> faults.Fault | None:
        """Run the source, and say what is wrong with it."""
        try:
            with redirect_stdout(self._stream), redirect_stderr(self._stream):
                self._choose = load_bot(self._source, self._filename)
        except (Exception, SystemExit) as error:
            return faults.raised(error, self._filename)._replace(printed=self._output.take())
        return None if self._choose else faults.NO_CHOOSE._replace(printed=self._output.take())

    def __call__(self, view: object, moves: list[str]) -> Any:
        assert self._choose
        self._question = view, moves.copy()
        try:
            with redirect_stdout(self._stream), redirect_stderr(self._stream):
                self._answer = self._choose(view, moves)
        finally:
            self._printed.append(self._output.take())
        return self._answer

    def take_printed(self) -> list[str]:
        """What it has printed at each turn since this was last asked."""
        printed, self._printed = self._printed, []
        return printed

    def explain(self, fault: BotFault) -> faults.Fault:
        """The arena's complaint about this bot, in plain words."""
        if fault.__cause__:
            return faults.raised(fault.__cause__, self._filename)
        answer = self._answer
        return faults.illegal(answer, str(fault.__context__), self._line_of_return())

    def _line_of_return(self) -> int:
        """Where the illegal move came from, or 0. Tracing every turn would be slow, so the last is asked again."""
        (view, moves), lines = self._question, [0]

        def note(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_code.co_filename == self._filename:
                lines.append(frame.f_lineno)

        sys.setprofile(note)
        try:
            is_illegal_again = self(view, moves.copy()) not in moves
        except (Exception, SystemExit):
            is_illegal_again = False
        finally:
            sys.setprofile(None)
        return lines[-1] if is_illegal_again else 0

    def stall(self) -> faults.Fault | None:
        """Where it is, if it is running at this very moment."""
        lines = faults.lines_in(self._filename, traceback.walk_stack(sys._getframe()))
        return faults.stalled(lines, self._output.so_far()) if lines else None


def get_ready() -> None:
    """Import the rules now, while nobody is waiting."""
    for game in LADDERS:
        rules_of(game)


class Playing:
    """The trial in a request. All that it gives is text."""

    def __init__(self, request: str) -> None:
        self._trial = trial = Trial(*json.loads(request))
        self._own, self._rival = _WrittenBot(trial.source, "bot.py"), _WrittenBot(trial.rival_source, "rival.py")

    def reports(self) -> Iterator[str]:
        """Play the games."""
        return (report.as_text() for report in self._play())

    def stall(self) -> str | None:
        """A report of where a bot is. The worker breaks in to ask this, when no game has ended for a while."""
        for bot in (self._own, self._rival):
            if fault := bot.stall():
                return Report((), fault, is_rivals_fault=bot is self._rival, is_a_stall=True).as_text()
        return None

    def _play(self) -> Iterator[Report]:
        trial, own, rival = self._trial, self._own, self._rival
        yield Report()
        for bot in [own] if trial.rival_level else [own, rival]:
            if fault := bot.load():
                yield Report((), fault, is_rivals_fault=bot is rival)
                return
        arena = Arena(trial.game, [own, trial.rival_level or rival])
        for seed in arena.seeds(trial.games, trial.seed):
            games: list[Recording] = []
            try:
                for table, seating in arena.tables(seed):
                    games.append(_recording(arena, table, seating, own.take_printed()))
                    rival.take_printed()
            except BotFault as error:
                unfinished = Recording(seed, len(games), Recording.lines_of(error.history), own.take_printed())
                yield Report([unfinished], (own, rival)[error.bot].explain(error), is_rivals_fault=bool(error.bot))
                return
            yield Report(games)


def _recording(arena: Arena, table: Table, seating: list[int], printed: list[str]) -> Recording:
    won = SEATS * arena.wins([(table, seating)])[0]
    return Recording(table.seed, seating.index(0), Recording.lines_of(table.history), printed * any(printed), won)
