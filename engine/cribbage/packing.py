"""A finished game as text that is short enough for a link. docs/formats.md describes it.

The text holds what was dealt and done, and no score or figure: whoever opens it replays it.
"""

import json
import re
from itertools import islice
from string import ascii_letters

from engine.cards import ALL_CARDS, parse_cards
from engine.cribbage.deal import throw_size
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.view import Phase
from engine.errors import BadSave, IllegalMove
from engine.packing import Packing
from engine.saves import FORMAT, read_document
from engine.table import Table

LONGEST = 20_000
_PACKING = Packing(
    LONGEST, "The game's code is too long.", "The game's code is damaged or cut off.", "The game's code is cut off."
)
_CARD_OF = dict(zip(ascii_letters, ALL_CARDS, strict=True))
_LETTER_OF = {card: letter for letter, card in _CARD_OF.items()}
_PIECE = re.compile(r"\([^()]*\)|.", re.DOTALL)


def pack_game(table: Table) -> str:
    """The game in about 300 letters, digits, hyphens and underscores."""
    save = json.loads(table.dumps()) | {"moves": pack_moves(table)}
    return _PACKING.pack(json.dumps(save, separators=(",", ":")))


def unpack_game(text: str) -> Table:
    """The finished game that `pack_game` wrote, or `BadSave` naming what is wrong with the text."""
    save = read_document(_PACKING.unpack(text), "game", FORMAT, LONGEST)
    if save.get("game") != "cribbage" or not isinstance(save.get("moves"), str):
        raise BadSave("The code is not that of a game of cribbage.")
    return replayed(Table.loads(json.dumps(save | {"moves": []})), save["moves"])


def pack_moves(table: Table) -> str:
    """A letter for each card thrown or played, and each claim in brackets. The cards tell whose move it was."""
    moves = (move.partition(" ") for _, move in table.history)
    return "".join(
        f"({rest})" if verb == "claim" else "".join(_LETTER_OF[card] for card in parse_cards(rest))
        for verb, _, rest in moves
    )


def replayed(table: Table, moves: str) -> Table:
    """Make the moves that `pack_moves` wrote. Raise `BadSave` unless all are legal and the last ends the game."""
    pieces = (found[0] for found in _PIECE.finditer(moves))
    for piece in pieces:
        if not table.to_act():
            raise BadSave("The moves go on after the end of the game.")
        view = table.view(None)
        more = islice(pieces, throw_size(view.players) - 1 if view.phase is Phase.DISCARD else 0)
        try:
            table.play(*_read_move(table, view.phase, [piece, *more]))
        except (IllegalMove, LookupError):
            raise BadSave(f"Move {len(table.history) + 1} can't be made with the cards that were dealt.") from None
    if table.to_act():
        raise BadSave("The moves stop before the end of the game.")
    return table


def _read_move(table: Table, phase: Phase, pieces: list[str]) -> tuple[int, str]:
    due = table.to_act()
    if phase is Phase.SHOW:
        return due[0], f"claim {pieces[0][1:-1]}"
    cards = [_CARD_OF[piece] for piece in pieces]
    if phase is Phase.PLAY:
        return due[0], play_move(cards[0])
    return next((seat for seat in due[1:] if cards[0] in table.view(seat).hand), due[0]), discard_move(cards)
