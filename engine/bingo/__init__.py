"""Bingo: the hall with its play money, and the classroom's caller, cards and word lists.

Each name is imported when it is first used, so that a screen pays only for what it shows.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.bingo.cage import BingoBall, BingoCage
    from engine.bingo.card import BingoCard, BingoNumber, Card
    from engine.bingo.cardset import CardSet
    from engine.bingo.checking import check_card
    from engine.bingo.entries import Entry
    from engine.bingo.links import pack_list, unpack_list
    from engine.bingo.odds import chances, forecast, mean_calls
    from engine.bingo.patterns import Pattern, pattern_for, patterns_for
    from engine.bingo.player import BingoPlayer
    from engine.bingo.tracking import Tracker
    from engine.bingo.variety import Ninety, SeventyFive, Variety, Words
    from engine.bingo.wordlist import WordList, read_word_list

__all__ = [
    "BingoBall",
    "BingoCage",
    "BingoCard",
    "BingoNumber",
    "BingoPlayer",
    "Card",
    "CardSet",
    "Entry",
    "Ninety",
    "Pattern",
    "SeventyFive",
    "Tracker",
    "Variety",
    "WordList",
    "Words",
    "chances",
    "check_card",
    "forecast",
    "mean_calls",
    "pack_list",
    "pattern_for",
    "patterns_for",
    "read_word_list",
    "unpack_list",
]

_MODULES = {
    "cage": ("BingoBall", "BingoCage"),
    "card": ("BingoCard", "BingoNumber", "Card"),
    "cardset": ("CardSet",),
    "checking": ("check_card",),
    "entries": ("Entry",),
    "links": ("pack_list", "unpack_list"),
    "odds": ("chances", "forecast", "mean_calls"),
    "patterns": ("Pattern", "pattern_for", "patterns_for"),
    "player": ("BingoPlayer",),
    "tracking": ("Tracker",),
    "variety": ("Ninety", "SeventyFive", "Variety", "Words"),
    "wordlist": ("WordList", "read_word_list"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
