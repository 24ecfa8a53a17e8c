"""After a game: each decision beside the best one, and how much of the result was cards and how much play."""

from collections.abc import Iterable, Iterator
from math import fsum
from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.bots.two_player import needs
from engine.cribbage.bots.win_chances import before_deal
from engine.cribbage.claims import check_count, claim_move, read_claim
from engine.cribbage.coach import Choice, choice_of, hint, win_chance
from engine.cribbage.view import CribbageView, Phase
from engine.table import Table

__all__ = ["Decision", "Moment", "Review", "decisions", "review"]

COSTLIEST = 3
SLIGHT = 0.002
"""A smaller loss of the chance to win is within what the expert itself can tell apart."""
SLIGHT_POINTS = 0.1


class Decision(NamedTuple):
    """Move `number` of the table's history, from 0, judged on the `view` that its seat had."""

    number: int
    seat: int
    view: CribbageView
    made: Choice
    best: Choice
    is_forced: bool

    @property
    def is_mistake(self) -> bool:
        """Whether the move cost enough to be worth a player's attention."""
        return self.made.cost >= (SLIGHT_POINTS if self.made.chance is None else SLIGHT)


class Moment(NamedTuple):
    """A point on the chart: before move `number`, the seat's `chance` (None for three or four) and its `lead`."""

    number: int
    deal: int
    chance: float | None
    lead: int


class Review(NamedTuple):
    """One seat's game. `decisions` are those where it had a choice, and `costliest` its worst mistakes.

    The last five are in chance to win for two players. For more they are in points of lead over the
    other sides' mean. `start + cards + own_play + their_play` is `result`; `own_play` is what the
    seat's side gave away and is never positive, and `their_play` is what the opponents gave away.
    """

    series: tuple[Moment, ...]
    decisions: tuple[Decision, ...]
    costliest: tuple[Decision, ...]
    start: float
    cards: float
    own_play: float
    their_play: float
    result: float


def decisions(table: Table) -> Iterator[Decision]:
    """Judge every seat's moves in a finished game: one for each of `table.history`, and one at a time."""
    _require_over(table)
    return (_judge(number, *position) for number, position in enumerate(table.positions()))


def _require_over(table: Table) -> None:
    if table.game != "cribbage" or table.outcome() is None:
        raise ValueError("Only a finished game of cribbage can be reviewed.")


def _judge(number: int, table: Table, seat: int, move: str) -> Decision:
    view = table.view(seat)
    if view.phase is Phase.SHOW:
        best = _judge_claim(view, claim_move(view.counting.hand.tally()), table.options["muggins"])
        return Decision(number, seat, view, _judge_claim(view, move, table.options["muggins"]), best, False)
    choices = hint(view)
    return Decision(number, seat, view, choice_of(choices, move), choices[0], len(choices) == 1)


def _judge_claim(view: CribbageView, move: str, muggins: bool) -> Choice:
    """A count is charged what its missed points are worth at the start of the next deal."""
    assert view.counting is not None
    verdict = check_count(view.counting.hand, read_claim(move.removeprefix("claim ")))
    missed = verdict.worth - verdict.points
    taken = missed if muggins else 0
    chance, cost = win_chance(view), None
    if chance is not None:
        need, their_need = needs(view)
        rightly = before_deal(max(need - verdict.worth, 0), their_need, not view.own_crib)
        wrongly = before_deal(max(need - verdict.points, 0), max(their_need - taken, 0), not view.own_crib)
        cost = min(max(rightly - wrongly, 0.0), chance)
        chance -= cost
    return Choice(move, view.counting.cards, verdict.explain(), verdict.points - taken, missed + taken, chance, cost)


def review(table: Table, seat: int, judged: Iterable[Decision] | None = None) -> Review:
    """The review of a finished game for one seat. Pass all that `decisions` gave, if that work is done."""
    _require_over(table)
    end = table.view(seat)
    every = list(decisions(table) if judged is None else judged)
    own = [decision for decision in every if decision.seat == seat]
    start = before_deal(end.target, end.target, seat == end.first_dealer) if end.players == 2 else None
    series = (
        Moment(0, 1, start, 0),
        *(Moment(each.number, each.view.deal, each.best.chance, _lead(each.view)) for each in own),
        Moment(len(table.history), end.deal, win_chance(end), _lead(end)),
    )
    side = side_of(seat, end.players)
    rivals = [score for other, score in enumerate(end.scores) if other not in side]
    own_play = -fsum(each.made.cost for each in every if each.seat in side)
    their_play = fsum(each.made.cost for each in every if each.seat not in side) * len(side) / len(rivals)
    result = float(seat in end.winners) if end.players == 2 else end.scores[seat] - sum(rivals) / len(rivals)
    mistakes = sorted((each for each in own if each.is_mistake), key=lambda each: -each.made.cost)
    return Review(
        series=series,
        decisions=tuple(each for each in own if not each.is_forced),
        costliest=tuple(mistakes[:COSTLIEST]),
        start=start or 0.0,
        cards=result - (start or 0.0) - own_play - their_play,
        own_play=own_play,
        their_play=their_play,
        result=result,
    )


def _lead(view: CribbageView) -> int:
    """How far the seat is ahead of the best other side."""
    assert view.seat is not None
    side = side_of(view.seat, view.players)
    return view.scores[view.seat] - max(score for seat, score in enumerate(view.scores) if seat not in side)
