"""After a game: each decision beside the best one, and how much of the result was cards and how much play."""

from collections.abc import Collection, Container, Iterable, Iterator
from math import fsum, prod
from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.bots.two_player import needs_of
from engine.cribbage.bots.win_chances import before_deal
from engine.cribbage.claims import check_count, claim_move, read_claim
from engine.cribbage.coach import Choice, choice_of, hint, win_chance
from engine.cribbage.events import Shown
from engine.cribbage.view import CribbageView, Phase
from engine.table import Table

COSTLIEST = 3
SLIGHT = 0.002
"""A smaller loss of the chance to win is within what the expert itself can tell apart."""
SERIOUS_POINTS = 0.5
SERIOUS_CHANCE = 0.02
STEPS = (Phase.DISCARD, Phase.PLAY, Phase.SHOW)


class Decision(NamedTuple):
    """Move `number` of the table's history, from 0, judged on the `view` that its seat had."""

    number: int
    seat: int
    view: CribbageView
    made: Choice
    best: Choice
    is_forced: bool

    @property
    def given_away(self) -> float:
        """The points by which the move falls short of the best, to a tenth. One that wins the game gives none."""
        return 0.0 if self._wins else round(max(0.0, self.made.points_cost), 1)

    @property
    def _wins(self) -> bool:
        view = self.view
        if view.phase is Phase.DISCARD:
            return False
        scores = () if view.counting else view.sure_scores_for(self.made.cards[0])
        pegged = self.made.points if view.counting else sum(score.points for score in scores)
        return view.scores[self.seat] + pegged >= view.target

    @property
    def is_miscount(self) -> bool:
        """Whether it is a wrong count. Without muggins, one that is too high costs nothing."""
        if (counting := self.view.counting) is None:
            return False
        claim = read_claim(self.made.move.partition(" ")[2])
        return not check_count(counting.hand, claim, edition=self.view.edition).is_right

    @property
    def is_mistake(self) -> bool:
        """Whether the move gave away points, however the game stood, or some of the chance to win; or miscounted."""
        return self.given_away > 0 or (self.made.chance_cost or 0) >= SLIGHT or self.is_miscount

    @property
    def is_serious(self) -> bool:
        """Whether it is a mistake that is worth going back to."""
        return self.given_away >= SERIOUS_POINTS or (self.made.chance_cost or 0) >= SERIOUS_CHANCE or self.is_miscount


class GivenAway(NamedTuple):
    """The points that one seat gave away, by the kind of decision."""

    throws: float
    plays: float
    counts: float

    @property
    def total(self) -> float:
        """All three together."""
        return round(sum(self), 1)


class Margin(NamedTuple):
    """A seat's `lead` over the best other side at the end, and the three parts that add up to it, in points."""

    lead: int
    cards: float
    own_play: float
    their_play: float


class Moment(NamedTuple):
    """A point on the chart: before move `number`, the seat's `chance` (None for three or four) and its `lead`."""

    number: int
    deal: int
    chance: float | None
    lead: int


class Review(NamedTuple):
    """One seat's game. `decisions` are those where it had a choice, and `costliest` its worst mistakes.

    The last five are in chance to win for two players. For more they are in points of lead over the
    best other side. `start + cards + own_play + their_play` is `result`; `own_play` is what the
    seat's side gave away and is never positive, and `their_play` is what that other side gave away.
    Neither side can give away more chance than it started with.
    """

    series: tuple[Moment, ...]
    decisions: tuple[Decision, ...]
    costliest: tuple[Decision, ...]
    start: float
    cards: float
    own_play: float
    their_play: float
    result: float


def decisions(table: Table, *, seats: Container[int] | None = None, forced: bool = True) -> Iterator[Decision]:
    """Judge the moves of a finished game, one at a time: each of `table.history`, or those of some `seats`.

    With `forced=False`, a card that was the only one to play is passed over, which is quicker.
    """
    _require_over(table)
    return _decisions(table, range(len(table.players)) if seats is None else seats, forced)


def _decisions(table: Table, seats: Container[int], forced: bool) -> Iterator[Decision]:
    replay = table.restarted()
    for number, (seat, move) in enumerate(table.history):
        view = replay.view(seat) if seat in seats else None
        first, *_ = replay.play(seat, move)
        if view and (forced or len(view.playable) != 1):
            yield _judge_claim(number, view, move, first) if isinstance(first, Shown) else _judge(number, view, move)


def judge(table: Table, seat: int, move: str) -> Decision:
    """Judge a move that `seat` could make now, or raise `IllegalMove`. The table stays as it is."""
    number = len(table.history)
    trial = table.at(number)
    first, *_ = trial.play(seat, move)
    view, spelled = table.view(seat), trial.history[-1][1]
    return _judge_claim(number, view, spelled, first) if isinstance(first, Shown) else _judge(number, view, spelled)


def _require_over(table: Table) -> None:
    if table.game != "cribbage" or table.outcome() is None:
        raise ValueError("Only a finished game of cribbage can be reviewed.")


def _judge(number: int, view: CribbageView, move: str) -> Decision:
    assert view.seat is not None
    choices = hint(view)
    return Decision(number, view.seat, view, choice_of(choices, move), choices[0], len(choices) == 1)


def _judge_claim(number: int, view: CribbageView, move: str, shown: Shown) -> Decision:
    """The game's own verdict is used, for an old game was counted by older rules.

    A count is charged what its lost points are worth at the start of the next deal.
    """
    assert shown.verdict is not None
    worth, pegged, taken = shown.verdict.worth, shown.points, shown.muggins
    chance = win_chance(view)
    best = Choice(claim_move(worth), shown.cards, f"{worth} is right.", worth, 0, chance, None if chance is None else 0)
    made = best._replace(
        move=move, reason=shown.verdict.explain(), points=pegged - taken, points_cost=worth - pegged + taken
    )
    if chance is not None:
        need, their_need = needs_of(view)
        rightly = before_deal(max(need - worth, 0), their_need, not view.own_crib)
        wrongly = before_deal(max(need - pegged, 0), max(their_need - taken, 0), not view.own_crib)
        cost = min(max(rightly - wrongly, 0.0), chance)
        made = made._replace(chance=chance - cost, chance_cost=cost)
    return Decision(number, shown.seat, view, made, best, False)


def given_away(judged: Iterable[Decision], seat: int) -> GivenAway:
    """What a seat's decisions among these add up to."""
    own = [each for each in judged if each.seat == seat]
    return GivenAway(*(round(fsum(each.given_away for each in own if each.view.phase is step), 1) for step in STEPS))


def slips_of(judged: Iterable[Decision], seat: int) -> list[Decision]:
    """A seat's serious mistakes among these decisions, from the one that gave away the most points."""
    return sorted((each for each in judged if each.seat == seat and each.is_serious), key=lambda each: -each.given_away)


def margin(table: Table, seat: int, judged: Collection[Decision]) -> Margin:
    """How much of a finished game's result the two sides gave away. The rest is put down to the cards."""
    end = table.view(seat)
    ours, theirs = (fsum(given_away(judged, each).total for each in side) for side in _sides(end))
    return Margin(_lead(end), _lead(end) + ours - theirs, -ours, theirs)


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
    ours, theirs = ([each.made.cost for each in every if each.seat in side] for side in _sides(end))
    if start is None:
        own_play, their_play, result = -fsum(ours), fsum(theirs), float(_lead(end))
    else:
        own_play, their_play, result = -_worn(start, ours), _worn(1 - start, theirs), float(seat in end.winners)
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


def _worn(chance: float, costs: Iterable[float]) -> float:
    """How much of a chance some mistakes take. Each takes its share of what the others left, so none is lost twice."""
    return chance * (1 - prod(1 - min(cost / chance, 1) for cost in costs))


def _sides(view: CribbageView) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The seat's own side, and the other side that has the highest score."""
    assert view.seat is not None
    own = side_of(view.seat, view.players)
    rival = max((seat for seat in range(view.players) if seat not in own), key=view.scores.__getitem__)
    return own, side_of(rival, view.players)


def _lead(view: CribbageView) -> int:
    """How far the seat is ahead of the best other side."""
    own, other = _sides(view)
    return view.scores[own[0]] - view.scores[other[0]]
