"""The card that the editor shows while a list is typed. It is quick to make, however long the list is."""

from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from engine import chance
from engine.bingo.cards.card import Squares
from engine.bingo.cards.entries import Entry
from engine.bingo.cards.varieties import Variety
from engine.bingo.library.game import BingoGame


class LiveCard(NamedTuple):
    """A card of a variety that has just enough entries. Its balls above `filled` stand for squares that are empty."""

    variety: Variety
    squares: Squares
    filled: int


def live_card(game: BingoGame, in_sight: tuple[Entry, ...]) -> LiveCard:
    """A card with the last of the entries that are `in_sight`, filled up from the start of the list."""
    shape, source = game.card.for_list(len(game.entries)), chance.stream("editor", "card")
    if shape.balls:
        return LiveCard(game.variety, game.variety.deal(source)[0], shape.balls)
    wanted = shape.size**2 - (shape.free and shape.size % 2)
    entries = list(islice(dict.fromkeys(chain(in_sight[-wanted:], game.entries[: 2 * wanted])), wanted))
    gaps = [Entry(f"\N{OBJECT REPLACEMENT CHARACTER}{place}") for place in range(len(entries), wanted)]
    variety = replace(game, entries=(*entries, *gaps), card=shape).variety
    return LiveCard(variety, variety.deal(source)[0], len(entries))
