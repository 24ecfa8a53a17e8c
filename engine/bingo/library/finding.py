"""Finding the game that some cards were made for, from nothing but their code."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from engine.bingo.cards.sets import CardSet, count_in, lesson_in
from engine.bingo.cards.varieties import Variety
from engine.bingo.library.game import BingoGame, CardShape, PrintedSet
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame
from engine.lazy import OnUse

if TYPE_CHECKING:
    from engine.bingo import lessons
else:
    lessons = OnUse("engine.bingo.lessons")


class Found(NamedTuple):
    """A set, its game, and the variety that it was dealt for. The game `is_kept` unless the code alone describes it."""

    kept: KeptGame
    cards: PrintedSet
    variety: Variety
    is_kept: bool


def found_by_code(games: MyGames, code: str, likeliest: str = "") -> Found | None:
    """The cards with this code: those of one of My games, of a lesson, or of a game of numbers."""
    if found := games.with_cards(code, likeliest):
        kept, cards = found
        variety = kept.game.as_dealt(cards.entries, cards.card).variety
        # An early card's code knows nothing of later ones, and a dealt card's nothing of how many are playing.
        count = count_in(cards.code) if cards.is_dealt else max(count_in(cards.code), count_in(code))
        cards = cards._replace(code=CardSet.from_code(cards.code, variety).resized(count).code)
        return Found(kept, cards, variety, is_kept=True)
    with suppress(ValueError):
        game = lessons.game_with_cards(code) if lesson_in(code) else _game_of_numbers(CardSet.from_code(code))
        return Found(games.new(game), game.sets[0], game.variety, is_kept=False)
    return None


def _game_of_numbers(cards: CardSet) -> BingoGame:
    return BingoGame(card=CardShape.of(cards.variety)).with_cards(cards)
