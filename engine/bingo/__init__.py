"""Bingo: the hall with its play money, and the classroom's caller, cards and word lists.

Each name is imported when it is first used, so that a screen pays only for what it shows.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.bingo.cage import BingoBall, BingoCage
    from engine.bingo.card import BingoCard, BingoNumber
    from engine.bingo.player import BingoPlayer

__all__ = ["BingoBall", "BingoCage", "BingoCard", "BingoNumber", "BingoPlayer"]

_MODULES = {
    "cage": ("BingoBall", "BingoCage"),
    "card": ("BingoCard", "BingoNumber"),
    "player": ("BingoPlayer",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
