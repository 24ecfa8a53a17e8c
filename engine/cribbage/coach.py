"""The coach: hints, a warning before a costly move, and the chance to win. It sees only the seat's view."""

from typing import NamedTuple

from engine.cards import parse_cards
from engine.cribbage.bots import multiplayer, two_player
from engine.cribbage.bots.expert import move_with
from engine.cribbage.bots.win_chances import before_deal, for_game
from engine.cribbage.discards import analyse_discards
from engine.cribbage.hand import CribbageHand
from engine.cribbage.reasons import play_reason, throw_reason
from engine.cribbage.scoring import Cards
from engine.cribbage.view import CribbageView, Phase
from engine.errors import quoted

__all__ = ["Choice", "choice_of", "hint", "warning", "win_chance"]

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
    costs are how far the move falls short of the best one; `points_cost` is negative where the best
    move gives up points for the sake of the game.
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
    for_two = view.players == 2
    worths = two_player.worths(view) if for_two else multiplayer.worths(view)
    points = two_player.worths(view, in_points=True) if for_two else worths
    ranked = sorted(worths, key=lambda cards: -worths[cards])
    best, reasons = ranked[0], _reasons(view)
    if view.phase is Phase.DISCARD and for_two:
        reasons[best] += _pegging_remark(view, best, points)
    if max(points.values()) - points[best] > NOTABLE_POINTS:
        reasons[best] += " Another move is better for points, but at this score this one wins more often."
    return [
        Choice(
            move=move_with(view, cards),
            cards=cards,
            reason=reasons[cards],
            points=points[cards],
            points_cost=points[best] - points[cards],
            chance=_as_chance(worths[cards]) if for_two else None,
            chance_cost=_as_chance(worths[best]) - _as_chance(worths[cards]) if for_two else None,
        )
        for cards in ranked
    ]


def _reasons(view: CribbageView) -> dict[Cards, str]:
    if view.phase is Phase.PLAY:
        return {(card,): play_reason(view, card) for card in view.playable}
    throws = analyse_discards(view.hand, view.own_crib, view.players)
    return {throw.thrown: throw_reason(view, throw) for throw in throws}


def _pegging_remark(view: CribbageView, best: Cards, points: dict[Cards, float]) -> str:
    """Explain a choice that hand and crib alone would not have made."""
    throws = {throw.thrown: throw for throw in analyse_discards(view.hand, view.own_crib)}
    plain = next(iter(throws.values()))
    if plain.net - throws[best].net > NOTABLE_POINTS and points[best] > points[plain.thrown]:
        return " These four cards make up the difference in the play."
    return ""


def _as_chance(worth: float) -> float:
    return min(max(worth, 0.0), 1.0)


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
        best = choice.chance + choice.cost
        return f"That {noun} leaves you a {choice.chance:.0%} chance to win. The best leaves {best:.0%}."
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
    if view.seat in view.to_act:
        return _as_chance(max(two_player.worths(view).values()))
    if view.phase is Phase.DISCARD:
        return _as_chance(two_player.worths(view)[view.thrown])
    (need, their_need), (hand, crib) = two_player.needs(view), two_player.show_to_come(view)
    need -= min(round(PEGS_A_CARD[view.own_crib] * view.held[view.seat]), need - 1)
    their_need -= min(round(PEGS_A_CARD[not view.own_crib] * view.held[1 - view.seat]), their_need - 1)
    return _as_chance(for_game(need, their_need, view.own_crib, [(hand, 1)], crib).worth)


def _chance_in_the_show(view: CribbageView) -> float:
    """Both hands are known by now, so count on from the one in hand, taking an unseen crib at its mean."""
    assert view.counting is not None
    counts = [(view.counting.seat, view.counting.hand.tally())]
    if view.counting.seat != view.dealer:
        counts.append((view.dealer, CribbageHand(view.counting.starter, view.played_by(view.dealer)).tally()))
    if not view.counting.is_crib:
        counts.append((view.dealer, round(two_player.show_to_come(view)[1])))
    needs = list(two_player.needs(view))
    for seat, points in counts:
        needs[seat != view.seat] -= points
        if min(needs) <= 0:
            return float(seat == view.seat)
    return before_deal(needs[0], needs[1], not view.own_crib)
