"""The lesson's script: the welcome, the warm-up on the first hand, and the farewell."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.cribbage import Score
from engine.cribbage.lesson.teaching import Words
from engine.cribbage.scoring import Cards, fifteens, pairs, runs

LEARNER = 0


class Exercise(NamedTuple):
    """A step of the warm-up: find any one of the `answers` in the first six cards."""

    topic: str
    task: str
    praise: str
    answers: Callable[[Cards], Iterable[Score]]


WELCOME = Words(
    "Your first game",
    "I'm Sage. You will play Pip, and I'll teach you as we go, in about ten minutes. "
    "Every point moves your peg one hole, and the first to 61 wins.",
)
WARM_UP = (
    Exercise(
        "Fifteens",
        "Cards that add up to 15 score. A jack, queen or king counts 10. Tap two cards that make 15.",
        "That is “fifteen two”: every fifteen is worth 2 points.",
        lambda hand: (score for score in fifteens(hand) if len(score.cards) == 2),
    ),
    Exercise(
        "Fifteens",
        "Any number of cards can make a fifteen, and an ace counts 1. Tap three cards that make 15.",
        "2 more points. A card can be used again in each new combination.",
        lambda hand: (score for score in fifteens(hand) if len(score.cards) == 3),
    ),
    Exercise("Pairs", "Two cards of one rank are a pair. Tap the pair.", "A pair is worth 2 points too.", pairs),
    Exercise(
        "Runs",
        "Three or more ranks in a row are a run, whatever their suits. Tap a run.",
        "A run scores 1 point for each card. Now you know nearly all the scoring.",
        runs,
    ),
)
FAREWELL = Words(
    "You can play cribbage",
    "A full game goes to 121. There the table can count for you, and Hint always has a move.",
)
