"""The coach: hints, a warning before a costly move, and the chance to win. It sees only the seat's view."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from engine.cards import parse_cards
from engine.cribbage.bots import multiplayer, two_player
from engine.cribbage.bots.certainty import Certainty
from engine.cribbage.bots.expert import LIKELIEST, rate_plays, rate_throws
from engine.cribbage.bots.habits import crib_shares, exactly
from engine.cribbage.bots.outlooks import AfterCut
from engine.cribbage.bots.standing import Standing
from engine.cribbage.discards import analyse_discards
from engine.cribbage.hand import CribbageHand
from engine.cribbage.judgement import judge_at
from engine.cribbage.moves import discard_move
from engine.cribbage.reasons import SURE_WIN, percent, play_reason, throw_reason
from engine.cribbage.scoring import Cards
from engine.cribbage.view import CribbageView, Phase
from engine.errors import quoted

COSTLY_CHANCE = 0.025
COSTLY_POINTS = {2: 2.0, 3: 1.0, 4: 1.0}
"""By the number of players. With two, the chance to win tells most, and points matter when a game is one-sided."""
NOTABLE_POINTS = 0.2
PEGS_A_CARD = {True: 0.9, False: 0.55}
"""About what the dealer and the pone peg with each card."""


class Choice(NamedTuple):
    """A move as the expert sees it.

    `points` is the mean gain on the opponents: by hand, crib and pegging for a throw, and by pegging for
    a play. `chance` is the chance to win after the move, or None with three or four players. The two
    costs are how far the move falls short of the best one; with two players `points_cost` is negative where
    the best move gives up points for the sake of the game.
    """

    move: str
    cards: Cards
    reason: str
    points: float
    points_cost: float
    chance: float | None
    chance_cost: float | None

    @property
    def cost(self) -> float:
        """What the move gives away: chance to win for two players, else points. It is never negative."""
        return self.points_cost if self.chance_cost is None else self.chance_cost


def hint(view: CribbageView) -> list[Choice]:
    """Every throw or play that the seat may make: the expert's own first, then the runners-up in order."""
    if view.seat not in view.to_act or view.phase not in (Phase.DISCARD, Phase.PLAY):
        raise ValueError("There is no hint now: it is not this player's turn to throw or to play.")
    judged = list(_throws(view) if view.phase is Phase.DISCARD else _plays(view))
    best = judged[0]
    if view.players == 2:
        return [
            Choice(move, cards, reason, points, best.points - points, chance, best.worth - chance)
            for move, cards, reason, points, chance in judged
        ]
    # A certain win comes first whatever its estimate, so no cost may fall below the one before it.
    costs = accumulate([best.worth - each.worth for each in judged], max)
    return [Choice(*each[:4], cost, None, None) for each, cost in zip(judged, costs, strict=True)]


class _Judged(NamedTuple):
    move: str
    cards: Cards
    reason: str
    points: float
    worth: float


def _throws(view: CribbageView) -> Iterator[_Judged]:
    for advice in judge_at(view.hand, Standing.of(view)):
        thrown, reason = advice.throw.thrown, f"{throw_reason(view, advice.throw)} {advice.remark}".strip()
        yield _Judged(discard_move(thrown), thrown, reason, advice.points, advice.worth)


def _plays(view: CribbageView) -> Iterator[_Judged]:
    points = two_player.play_points(view) if view.players == 2 else multiplayer.play_points(view)
    for place, rating in enumerate(rate_plays(view)):
        (card,), worth = rating.cards, rating.chance if view.players == 2 else rating.worth
        reason = play_reason(view, card)
        if rating.certainty is Certainty.SURE:
            reason += f" {SURE_WIN}"
        elif not (place or rating.certainty) and max(points.values()) - points[rating.cards] > NOTABLE_POINTS:
            reason += " Another move is better for points, but at this score this one wins more often."
        yield _Judged(rating.move, rating.cards, reason, points[rating.cards], worth)


def choice_of(choices: list[Choice], move: str) -> Choice:
    """The one of a hint's choices that makes `move`, however its cards are written."""
    cards = tuple(sorted(parse_cards(move.strip().partition(" ")[2])))
    for choice in choices:
        if choice.cards == cards:
            return choice
    raise ValueError(f"{quoted(move)} is not one of the moves that can be made now.")


def warning(view: CribbageView, move: str, choices: list[Choice] | None = None) -> str | None:
    """What to tell a player who is about to make a costly move, without naming a better one. Else None.

    Pass what `hint` gave for this view, if that work is done.
    """
    choice = choice_of(choices or hint(view), move)
    noun = "throw" if view.phase is Phase.DISCARD else "play"
    if choice.chance is not None and choice.cost >= COSTLY_CHANCE:
        made, best = percent(choice.chance), percent(choice.chance + choice.cost)
        return f"That {noun} leaves you a {made} chance to win. The best leaves {best}."
    if choice.points_cost >= COSTLY_POINTS[view.players]:
        return f"That {noun} gives away about {choice.points_cost:.1f} points."
    return None


def win_chance(view: CribbageView) -> float | None:
    """The seat's chance to win between good players, from what it knows. None unless it is one of two players."""
    if view.seat is None or view.players != 2:
        return None
    if view.phase is Phase.OVER:
        return float(view.seat in view.winners)
    if view.phase is Phase.SHOW:
        return _chance_in_the_show(view)
    if view.phase is Phase.DISCARD:
        throws = analyse_discards(view.hand + view.thrown, view.own_crib)
        ratings = rate_throws(throws, Standing.of(view), best_only=not view.thrown)
        return next(rating.chance for rating in ratings if view.thrown in ((), rating.cards))
    if view.seat in view.to_act:
        return rate_plays(view)[0].chance
    need, their_need = two_player.needs_of(view)
    need -= min(round(PEGS_A_CARD[view.own_crib] * view.held[view.seat]), need - 1)
    their_need -= min(round(PEGS_A_CARD[not view.own_crib] * view.held[1 - view.seat]), their_need - 1)
    return min(two_player.show_to_come(view).chance(need, their_need), LIKELIEST)


def _chance_in_the_show(view: CribbageView) -> float:
    """Both hands are known by now, so count on from the one in hand."""
    assert view.seat is not None
    assert view.counting is not None
    (counter, _, starter, is_crib), is_dealer = view.counting, view.own_crib
    waiting = () if is_crib else (counter, view.dealer)
    hand, their_hand = (
        CribbageHand(starter, view.played_by(seat)).tally() if seat in waiting else 0
        for seat in (view.seat, 1 - view.seat)
    )
    if is_crib:
        crib = exactly(view.counting.hand.tally())
    else:
        crib = crib_shares(is_dealer, view.thrown, view.played_by(view.seat), starter)
    return AfterCut(is_dealer, hand, exactly(their_hand), crib).chance(*two_player.needs_of(view))
