"""Daily deals that have been judged, set side by side: who did better, and what happened in each deal."""

from typing import NamedTuple

from engine.cribbage.daily import PLAYER
from engine.cribbage.events import Dealt, Played, Scored
from engine.cribbage.review import Decision, given_away
from engine.cribbage.scoring import Cards
from engine.cribbage.study.judging import Judging


class Comparison(NamedTuple):
    """The points that each player gave away over the `deals` that both reached. Fewer wins."""

    deals: int
    ours: float
    theirs: float

    @property
    def is_won(self) -> bool:
        """Whether the player beat the challenger."""
        return self.ours < self.theirs

    @property
    def is_lost(self) -> bool:
        """Whether the challenger beat the player."""
        return self.theirs < self.ours


class PlayedDeal(NamedTuple):
    """The person's part in one deal, and the `scores` at its end. `misplays` are the mistakes among those `played`."""

    throw: Decision
    played: Cards
    misplays: list[Decision]
    scores: tuple[int, ...]


def compare(own: Judging, rival: Judging) -> Comparison:
    """Games may end after different deals, so only those that both reached count."""
    deals = min(own.deals, rival.deals)

    def points(game: Judging) -> float:
        return given_away((each for each in game.judged if each.view.deal <= deals), PLAYER).total

    return Comparison(deals, points(own), points(rival))


def played_deal(game: Judging, number: int) -> PlayedDeal | None:
    """One deal of a game, counted from 1; None if the game was over before it."""
    if number > game.deals:
        return None
    deal, played, scores = 0, [], game.table.restarted().view(None).scores
    for event in game.table.log:
        deal = event.number if isinstance(event, Dealt) else deal
        if deal == number and isinstance(event, Played) and event.seat == PLAYER:
            played.append(event.card)
        elif deal <= number and isinstance(event, Scored):
            scores = event.after
    throw, *plays = [each for each in game.judged if each.seat == PLAYER and each.view.deal == number]
    return PlayedDeal(throw, tuple(played), [each for each in plays if each.is_mistake], scores)
