"""The link that sets a game as practice. It holds the game, and nothing that any pupil has done."""

from collections.abc import Mapping
from contextlib import suppress

from engine.bingo.caller.links import PRACTICE, link_with, linked_game, variety_query
from engine.bingo.cards.varieties import SIZES
from engine.bingo.library.game import BingoGame
from engine.errors import BadSetup
from engine.links import Link

_OF_THE_CARD = ("balls", "list", "words", "size", "free", "maths", "several", "show", "cards")


def practice_link(game: BingoGame) -> Link:
    """The link to practise a game, or `ValueError` if its list can't fill a card."""
    card = variety_query(game.variety) or {"balls": str(game.card.balls)}
    return link_with(PRACTICE, {**game.choices(), **game.calling.in_a_link(), **card})


def game_to_practise(query: Mapping[str, str]) -> BingoGame:
    """The game in a link's options, or `ValueError`. With no `size`, a short list gets a smaller card."""
    options = {name: query[name] for name in _OF_THE_CARD if name in query}
    if not any(options.get(name) for name in ("balls", "list", "words", "cards")):
        raise ValueError("This link has no list to practise. Open the link that you were given, or choose a game.")
    *larger, smallest = ({"size": str(size), **options} for size in SIZES)
    for sized in larger:
        with suppress(BadSetup):
            return BingoGame.of_round(linked_game(sized).view(None), query)
    return BingoGame.of_round(linked_game(smallest).view(None), query)
