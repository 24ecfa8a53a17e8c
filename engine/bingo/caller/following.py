"""How a round follows its game when that is edited."""

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import variety_query
from engine.bingo.library.game import BingoGame, CardShape, PrintedSet
from engine.bingo.library.open_game import refusal_of
from engine.table import Table


def has_answers_of(game: BingoGame, view: CallerView) -> bool:
    """Whether a game still has the answers and the card of a round."""
    return game.fits(PrintedSet(view.cards, view.variety.entries, CardShape.of(view.variety)))


def in_step(table: Table, game: BingoGame, *, keeps_cards: bool) -> Table:
    """The round with its game's clues, and its cards if they fit. One that hasn't begun takes its answers too.

    A round whose cards are out keeps the answers on them, until the game has been given others.
    """
    view: CallerView = table.view(None)
    fits, has_new_cards = has_answers_of(game, view), game.cards and game.cards == game.set_with(game.code)
    if not (fits or view.calls or (view.cards and not has_new_cards) or refusal_of(game)):
        return Table("caller", None, table.seed, game.options())
    if (variety := game.as_dealt(view.variety.entries, CardShape.of(view.variety)).variety) != view.variety:
        variety_query(variety)  # Clues that no link could carry are a `ValueError` now, and not when it is shared.
        plain = {"maths": False, "several": False, "show": "typed"}
        history, table = table.history, Table("caller", None, table.seed, table.options | plain | variety.options())
        for seat, move in history:
            table.play(seat, move)
    if fits:
        code, pattern = game.cards.code if game.cards else "", game.winning_pattern().key
        if code != view.cards and not (keeps_cards and game.set_with(view.cards) != game.cards):
            table.play(0, f"cards {code or 'none'}")
        if pattern != view.opening_pattern.key and not view.calls:
            table.play(0, f"pattern {pattern}")
    return table
