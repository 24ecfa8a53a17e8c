"""A game of the entries that a class found hard."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine import chance
from engine.bingo.caller.settings import with_suffix
from engine.bingo.cards.varieties import SIZES
from engine.bingo.library.game import AUTOMATIC, BingoGame, CardShape
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame

_SUFFIX = " (hard ones)"


def keep_hard_ones(games: MyGames, game: BingoGame, hard: Collection[str], runners_up: Sequence[str] = ()) -> KeptGame:
    """Put a game of these answers in My games, unless it is there already.

    If they are too few for a card, the `runners_up` fill it, and then any others.
    """
    answers, card = [entry.answer for entry in game.entries], CardShape(0, 0, game.card.free)
    in_turn = [*hard, *runners_up, *chance.shuffled(answers, chance.stream("hard ones", *hard))]
    wanted = max(len(set(hard).intersection(answers)), min(SIZES) ** 2 - card.free)
    chosen = set(list(dict.fromkeys(filter(set(answers).__contains__, in_turn)))[:wanted])
    new = replace(
        game,
        title=with_suffix(game.name.removesuffix(_SUFFIX), _SUFFIX),
        entries=tuple(entry for entry in game.entries if entry.answer in chosen),
        card=card,
        pattern=AUTOMATIC,
        sets=(),
        code="",
    )
    return games.twin_of(new) or games.put(games.new(new))
