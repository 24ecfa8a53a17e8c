"""Bingo: the hall with its play money, and the classroom's caller, cards and word lists.

Each name is imported when it is first used, so that a screen pays only for what it shows.
"""

from typing import TYPE_CHECKING

from engine.lazy import named

if TYPE_CHECKING:
    from engine.bingo.cards.cage import BingoBall, BingoCage
    from engine.bingo.cards.card import BingoCard, BingoNumber
    from engine.bingo.cards.entries import Entry
    from engine.bingo.cards.sets import CardSet
    from engine.bingo.cards.varieties import Ninety, SeventyFive, Thirty, Words
    from engine.bingo.hall.player import BingoPlayer
    from engine.bingo.winning.checking import check_card
    from engine.bingo.winning.odds import chances, forecast, mean_calls
    from engine.bingo.winning.patterns import pattern_for
    from engine.bingo.winning.tracking import Tracker
    from engine.bingo.wordlist import read_word_list

__all__ = [
    "BingoBall",
    "BingoCage",
    "BingoCard",
    "BingoNumber",
    "BingoPlayer",
    "CardSet",
    "Entry",
    "Ninety",
    "SeventyFive",
    "Thirty",
    "Tracker",
    "Words",
    "chances",
    "check_card",
    "forecast",
    "mean_calls",
    "pattern_for",
    "read_word_list",
]

_NAMES_IN = {
    "engine.bingo.cards.cage": ("BingoBall", "BingoCage"),
    "engine.bingo.cards.card": ("BingoCard", "BingoNumber"),
    "engine.bingo.cards.entries": ("Entry",),
    "engine.bingo.cards.sets": ("CardSet",),
    "engine.bingo.cards.varieties": ("Ninety", "SeventyFive", "Thirty", "Words"),
    "engine.bingo.hall.player": ("BingoPlayer",),
    "engine.bingo.winning.checking": ("check_card",),
    "engine.bingo.winning.odds": ("chances", "forecast", "mean_calls"),
    "engine.bingo.winning.patterns": ("pattern_for",),
    "engine.bingo.winning.tracking": ("Tracker",),
    "engine.bingo.wordlist": ("read_word_list",),
}


def __getattr__(name: str) -> object:
    for module, names in _NAMES_IN.items():
        if name in names:
            return named(f"{module}:{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
