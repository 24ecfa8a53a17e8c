"""The lesson's game and its script: the welcome, the warm-up on the first hand, the crib, and the farewell."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from engine.client.client import PACE
from engine.cribbage import Score
from engine.cribbage.lesson.teaching import Words
from engine.cribbage.playing.characters import cast_of
from engine.cribbage.scoring import Cards, fifteens, pairs, runs
from engine.forms import Owner
from engine.storage.keys import SETUP
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store
from engine.table import Table

LEARNER = 0
PLAYERS = ("Learner", "bot:easy")
TARGET = 61
(COACH,) = cast_of(["bot:expert"])
SLOT = "cribbage/lesson"
"""Its game is saved apart from any other."""
_SEED = "lesson 803"
"""Deals the learner A-4-4-5-6-J, which has an answer to each exercise, and good cards after it."""


def lesson_game() -> Table:
    """The lesson's game before its first move. The learner deals, and counts by hand."""
    return Table.start("cribbage", PLAYERS, _SEED, target=TARGET, dealer=LEARNER, by_hand=[LEARNER])


def is_the_lesson(game: Table | None) -> bool:
    """Whether the script fits a game. A backup can put any game in the slot."""
    return game is not None and (game.players, game.seed) == (PLAYERS, _SEED)


def lesson_settings(store: Store, linked: Mapping[str, str]) -> Settings:
    """The lesson's own pace, which a link may set."""
    return Settings([PACE], {Owner.NEXT_GAME: SettingsRecord(store, SETUP + SLOT)}, linked)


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
THE_CRIB = Words(
    "The crib",
    "Each player keeps four cards and throws two, face down, into the crib. "
    "The crib is an extra hand that the dealer counts at the end. You deal first, so this one is yours.",
)
FAREWELL = Words(
    "You can play cribbage",
    "A full game goes to 121. There the table can count for you, and Hint always has a move.",
)
