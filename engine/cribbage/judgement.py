"""The one judgement of a throw. The discard tool, the hint and the review all ask it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import PlayingCard
from engine.cribbage.board import SKUNK_LINES
from engine.cribbage.bots import multiplayer, two_player
from engine.cribbage.bots.expert import rate_throws
from engine.cribbage.bots.standing import Standing
from engine.cribbage.discards import Throw, analyse_discards, players_for
from engine.cribbage.reasons import SURE_WIN, score_reason
from engine.errors import quoted

NOTABLE_POINTS = 0.005


class Advice(NamedTuple):
    """One throw, as the expert sees it.

    `pegging` is how many more points than the opponent the kept cards peg on average; None with three or four
    players. `points` is the mean gain by hand, crib and pegging together. `chance` is the chance to win, if there
    are two players and their scores are known. `worth` is what the throws are ranked by: that chance, or else
    points. `remark` says that a throw is sure to win, or why the best is not what hand and crib alone would choose.
    """

    throw: Throw
    pegging: float | None
    points: float
    chance: float | None
    worth: float
    remark: str = ""


def judge_throws(
    cards: Iterable[PlayingCard],
    own_crib: bool,
    players: int | None = None,
    scores: Sequence[int] | None = None,
    target: int = 121,
) -> list[Advice]:
    """Every throw from a deal, the best first: for points, or with two players' `scores`, one's own first, to win."""
    dealt = list(cards)
    players = players_for(dealt, players)
    if scores is None:
        return _judge(dealt, own_crib, players, None)
    if players != 2 or len(scores) != 2:
        raise ValueError("Scores are for a game of two: give your own, and then your opponent's.")
    if target not in SKUNK_LINES:
        raise ValueError(f"A game is to 121 or to 61, not to {quoted(target)}.")
    for score in scores:
        if type(score) is not int or not 0 <= score < target:
            raise ValueError(f"A score is a whole number from 0 to {target - 1}, not {quoted(score)}.")
    return judge_at(dealt, Standing(0, 0 if own_crib else 1, tuple([target - score for score in scores])))


def judge_at(dealt: Sequence[PlayingCard], standing: Standing) -> list[Advice]:
    """Every throw from a deal, for a seat in a game."""
    return _judge(dealt, standing.own_crib, standing.players, standing)


def _judge(dealt: Sequence[PlayingCard], own_crib: bool, players: int, standing: Standing | None) -> list[Advice]:
    throws = analyse_discards(dealt, own_crib, players)
    by_points = sorted((_for_points(throw, own_crib, players) for throw in throws), key=lambda each: -each.points)
    best, *others = by_points if standing is None else _at_score(by_points, throws, standing)
    if standing and not best.remark and (given_up := by_points[0].points - best.points) > NOTABLE_POINTS:
        best = best._replace(remark=score_reason(best.throw, by_points[0].throw, given_up, standing))
    if not best.remark and players == 2 and throws[0].net - best.throw.net > NOTABLE_POINTS:
        plain = " ".join(map(str, throws[0].thrown))
        best = best._replace(remark=f"Throwing {plain} makes more in hand and crib, but these four cards peg better.")
    return [best, *others]


def _for_points(throw: Throw, own_crib: bool, players: int) -> Advice:
    pegging = two_player.pegging_lead(throw, own_crib) if players == 2 else None
    points = multiplayer.throw_points(throw, own_crib, players) if pegging is None else throw.net + pegging
    return Advice(throw, pegging, points, None, points)


def _at_score(advice: Iterable[Advice], throws: Sequence[Throw], standing: Standing) -> list[Advice]:
    by_cards = {each.throw.thrown: each for each in advice}
    return [
        by_cards[rating.cards]._replace(
            chance=rating.chance if standing.players == 2 else None,
            worth=rating.chance if standing.players == 2 else rating.worth,
            remark=SURE_WIN if rating.certainty else "",
        )
        for rating in rate_throws(throws, standing)
    ]
