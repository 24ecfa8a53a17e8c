"""Whether a person is getting better: the points that they give away a deal, game after game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cribbage.playing.past_games import PastGame

IN_THE_TREND = 100
"""How many of the device's games the trend looks back over."""
LATELY = 10
"""How many games a mean is taken over."""


class Mean(NamedTuple):
    """The points given away a deal over some `games`: in all, and by the kind of decision."""

    games: int
    total: float
    throws: float
    plays: float
    counts: float


class Trend(NamedTuple):
    """The points a deal in `each` game, the oldest first, and the `running` mean at each.

    `lately` is over the last few games, and `before` over as many before those, if there were any.
    """

    each: list[float]
    running: list[float]
    lately: Mean
    before: Mean | None


class _Game(NamedTuple):
    deals: int
    tenths: Sequence[int]
    """What was given away in throws, plays and counts."""


def trend_of(newest_first: Sequence[PastGame], person: str) -> Trend | None:
    """A person's trend over those of their games that have been judged, if there are any."""
    games = [
        _Game(game.deals, game.given[game.people[person]])
        for game in reversed(newest_first[:IN_THE_TREND])
        if game.given and person in game.people
    ]
    if not games:
        return None
    earlier = games[-2 * LATELY : -LATELY]
    return Trend(
        each=[_mean([game]).total for game in games],
        running=[_mean(games[max(end - LATELY, 0) : end]).total for end in range(1, len(games) + 1)],
        lately=_mean(games[-LATELY:]),
        before=_mean(earlier) if earlier else None,
    )


def _mean(games: Sequence[_Game]) -> Mean:
    deals = sum(game.deals for game in games)
    by_kind = [sum(tenths) for tenths in zip(*(game.tenths for game in games), strict=True)]
    return Mean(len(games), *(tenths / 10 / deals for tenths in (sum(by_kind), *by_kind)))
