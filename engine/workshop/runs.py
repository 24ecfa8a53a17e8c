"""A trial as the page follows it: the games so far, the share of them that was won, and how it ended."""

from math import ceil
from typing import Literal, NamedTuple

from engine.arena import Share
from engine.workshop.faults import Fault
from engine.workshop.reports import SEATS, Recording, Report, Trial

Ending = Literal["ahead", "level", "behind", "stopped", "fault"]
EVEN = 1 / SEATS
_POINTS_ON_THE_CURVE = 50


class Rival(NamedTuple):
    """Whom a bot can play. `key` names it in a link. One of Parlor's has a `level`, and any other has `source`."""

    key: str
    name: str
    level: str = ""
    source: str = ""
    is_own: bool = False


class Run:
    """The reports of one trial of the bot with this id. `curve` is the share after each so many games."""

    def __init__(self, bot_id: str, rival: Rival, trial: Trial) -> None:
        self.bot_id, self.rival, self.trial = bot_id, rival, trial
        self.total = SEATS * ceil(trial.games / SEATS)
        self.games: list[Recording] = []
        self.curve: dict[int, Share] = {}
        self.has_begun = False
        self.ending: Ending | None = None
        self.share: Share | None = None
        self.fault: Fault | None = None
        self.stall: Fault | None = None
        """Where a bot is, while no game ends."""
        self.is_rivals_fault = False
        self.unfinished: Recording | None = None
        """The game that a fault ended."""
        self._rounds: list[float] = []

    @property
    def trouble(self) -> Fault | None:
        """The fault that ended the run, or else the stall that it is in, or was stopped in."""
        return self.fault or self.stall

    def hear(self, reports: str) -> None:
        """Take in some reports, one to a line."""
        self.has_begun = True
        for report in map(Report.read, reports.splitlines()):
            self.stall, self.is_rivals_fault = None, report.is_rivals_fault
            if report.is_a_stall:
                self.stall = report.fault
            elif report.fault:
                self.unfinished = next(iter(report.games), None)
                self.fail(report.fault)
            elif report.games:
                self._add_round(report)
        self.share = Share.of(self._rounds) if self._rounds else None
        if self.share and len(self.games) == self.total:
            self.ending = standing(self.share)

    def fail(self, fault: Fault) -> None:
        """End the run with a fault."""
        self.fault, self.ending = fault, "fault"

    def stop(self) -> None:
        """End the run where it is."""
        self.ending = "stopped"

    def _add_round(self, report: Report) -> None:
        self.games += report.games
        self._rounds.append(sum(game.won for game in report.games) / SEATS)
        between_points = ceil(self.total / SEATS / _POINTS_ON_THE_CURVE)
        if len(self._rounds) % between_points == 0 or len(self.games) == self.total:
            self.curve[len(self.games)] = Share.of(self._rounds)


def standing(share: Share) -> Ending:
    """A lead counts only if it is beyond the margin."""
    return "ahead" if share.low > EVEN else "behind" if share.high < EVEN else "level"
