"""The patterns that are offered first, and which of them gives a game of a sensible length."""

from engine.bingo.cards.varieties import Ninety, Variety, Words
from engine.bingo.winning.odds import forecast
from engine.bingo.winning.patterns import STAGES, Pattern, pattern_for

_USUAL = ("line", "two-lines", "three-lines", "corners", "x", "blackout")
_ENOUGH_CALLS = 10
_ENOUGH_OF_A_SHORT_LIST = 0.6


def usual_patterns(variety: Variety, *, decisive: bool = False) -> list[Pattern]:
    """The best known patterns. `decisive` leaves out a blackout of the whole list, which all cards win at once."""
    keys = list(STAGES if isinstance(variety, Ninety) else _USUAL)
    all_tie = isinstance(variety, Words) and variety.per_card == len(variety.balls)
    return [pattern_for(variety, key) for key in (keys[:-1] if decisive and all_tie else keys)]


def usual_pattern(variety: Variety, cards: int) -> Pattern:
    """The first of them that lasts ten calls with so many cards, or for most of a list that is too short for that."""
    patterns, enough = usual_patterns(variety, decisive=True), _ENOUGH_OF_A_SHORT_LIST * len(variety.balls)
    if not isinstance(variety, Words):
        return pattern_for(variety, variety.first_pattern)
    lasting = (each for each in patterns if forecast(variety, each, cards).mean >= min(_ENOUGH_CALLS, enough))
    return next(lasting, None) or max(patterns, key=lambda each: forecast(variety, each, cards).mean)
