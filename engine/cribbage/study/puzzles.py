"""Positions to train on: a player's own worst moves, and new ones that have a clear answer."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from engine import chance
from engine.cribbage.coach import hint
from engine.cribbage.playing.move_drafts import IN_A_PUZZLE, MoveDraft
from engine.cribbage.review import SERIOUS_POINTS, STEPS, Decision, judge, slips_of
from engine.cribbage.view import CribbageView, Phase
from engine.storage.store import Store
from engine.table import Table

WORST_OF_EACH_KIND = 2
NEAR_POINTS = 0.2
NEAR_CHANCE = 0.01
"""An answer this near the best is right: the expert's own figures are no finer."""
LEAST_TO_COUNT = 6
_LATEST_DEAL = 5


class Puzzle(NamedTuple):
    """A table at which `seat` has a move to find."""

    table: Table
    seat: int

    @classmethod
    def before(cls, game: Table, number: int) -> "Puzzle":
        """The position in which move `number` of a game was made, counted from 0."""
        return cls(game.at(number), game.history[number][0])

    @property
    def view(self) -> CribbageView:
        """What the solver may know."""
        view: CribbageView = self.table.view(self.seat)
        return view

    def judge(self, move: str) -> Decision:
        """An answer beside the best one. The table stays as it is."""
        return judge(self.table, self.seat, move)


class Attempt:
    """A puzzle being solved. `answer` is the move that was tried, once it is judged and handed to `on_answer`."""

    def __init__(self, store: Store, puzzle: Puzzle, on_answer: Callable[[Decision], object] = lambda _: None) -> None:
        self.puzzle, self.view, self._on_answer = puzzle, puzzle.view, on_answer
        self.draft = MoveDraft(store, IN_A_PUZZLE, self.view, len(puzzle.table.history), self.try_)
        self.answer: Decision | None = None

    def try_(self, move: str) -> None:
        """Judge a move."""
        self.draft.count.used()
        self.answer = self.puzzle.judge(move)
        self._on_answer(self.answer)


def is_right(answer: Decision) -> bool:
    """Whether a move is as good as the best, or too near it to tell."""
    is_near = answer.given_away <= NEAR_POINTS and (answer.made.chance_cost or 0) < NEAR_CHANCE
    return is_near and not answer.is_miscount


def worst(judged: Iterable[Decision], seat: int) -> list[Decision]:
    """The throws, plays and counts of one game that a seat should meet again."""
    slips = slips_of(judged, seat)
    by_kind = ([each for each in slips if each.view.phase is phase] for phase in STEPS)
    return [each for kind in by_kind for each in kind[:WORST_OF_EACH_KIND]]


def dealt_puzzle(seed: str, phase: Phase) -> Puzzle:
    """A throw, play or count from the middle of a game between steady players."""
    games = (_puzzle_in(f"{seed} {attempt}", phase) for attempt in count())
    return next(puzzle for puzzle in games if puzzle)


def _puzzle_in(seed: str, phase: Phase) -> Puzzle | None:
    table = Table.start("cribbage", ["You", "Opponent"], seed, by_hand=[0])
    first_deal = 1 + chance.below(_LATEST_DEAL, chance.stream(seed, "puzzle"))
    while due := table.to_act():
        view = table.view(due[-1])
        if view.seat == 0 and view.deal >= first_deal and view.phase is phase and _is_worth_asking(view):
            return Puzzle(table, 0)
        table.play(due[-1], table.suggest(due[-1], "steady"))
    return None


def _is_worth_asking(view: CribbageView) -> bool:
    """Whether a hand takes some counting, or at least half of the moves are clearly wrong."""
    if view.counting:
        return view.counting.hand.tally() >= LEAST_TO_COUNT
    if view.phase is Phase.PLAY and len(view.playable) < 3:
        return False
    choices = hint(view)
    return 2 * sum(choice.points_cost >= SERIOUS_POINTS for choice in choices) >= len(choices)
