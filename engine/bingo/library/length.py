"""Making a game shorter or longer, by its pattern or else by the size of its card."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from engine.bingo.cards.varieties import SIZES, Words
from engine.bingo.library.game import BingoGame
from engine.bingo.winning.lengths import usual_patterns
from engine.bingo.winning.odds import forecast

_ANSWERS_FOR_A_SQUARE = 1.5


def expected_calls(game: BingoGame) -> float:
    """The mean number of calls until somebody wins, or `ValueError` if the list can't fill a card."""
    return forecast(game.outline, game.winning_pattern(), game.card_count, game.skip).mean


def has_many_ties(game: BingoGame) -> bool:
    """Whether its cards have so much of the list that they are much alike, and so often win together."""
    outline = game.outline
    return isinstance(outline, Words) and len(outline.balls) < _ANSWERS_FOR_A_SQUARE * outline.per_card


def with_other_length(game: BingoGame, direction: int) -> BingoGame | None:
    """The game as little shorter (-1) or longer (1) as can be noticed, if there is a way."""
    now = expected_calls(game)
    for versions in (_with_each_pattern(game), _with_each_size(game)):
        gains = [((round(expected_calls(each)) - round(now)) * direction, each) for each in versions]
        if better := [each for each in gains if each[0] > 0]:
            return min(better, key=lambda each: each[0])[1]
    return None


def _with_each_pattern(game: BingoGame) -> Iterator[BingoGame]:
    return (replace(game, pattern=pattern.key) for pattern in usual_patterns(game.outline, decisive=True))


def _with_each_size(game: BingoGame) -> Iterator[BingoGame]:
    """Cards that are out keep their size."""
    for size in () if game.cards or game.card.balls else SIZES:
        with suppress(ValueError):
            yield from _with_each_pattern(replace(game, card=game.card._replace(size=size)))
