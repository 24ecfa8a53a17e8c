"""A game on its way to another device, as a file or in a link, and its arrival. docs/formats.md has both."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.bingo.caller.links import GAMES, SHARED_GAME
from engine.bingo.cards.packed_lists import packing_of
from engine.bingo.cards.sets import count_in, set_of
from engine.bingo.library.game import AUTOMATIC, BingoGame
from engine.bingo.library.my_games import MyGames
from engine.bingo.library.records import KeptGame, read_record, write_record
from engine.errors import quoted
from engine.links import Link
from engine.saves import LONGEST_SAVE, read_document
from engine.storage.keys import SHELF
from engine.words import listed

FORMAT = 1
LARGEST_FILE = LONGEST_SAVE
_KIND = "bingo game"


class Arriving(NamedTuple):
    """What a file or a link holds. The records of its `images` have not been checked."""

    kept: KeptGame
    images: object


def write_file(shared: BingoGame, images: Sequence[object] = ()) -> str:
    """The text of a game's file, with the records of the teacher's own images that it uses."""
    parts = write_record(KeptGame("", shared)) | ({"images": images} if images else {})
    return json.dumps({"format": FORMAT, "parlor": _KIND, **parts}, ensure_ascii=False)


def write_link(shared: BingoGame) -> Link:
    """A link that puts a game in My games of whoever opens it, or `ValueError` if it would be too long."""
    try:
        return Link(GAMES, {SHARED_GAME: packing_of(_KIND).pack(write_file(shared))})
    except ValueError:
        raise ValueError("This game is too large for a link. Send it as a file.") from None


def read_file(data: bytes) -> Arriving:
    """The game in a file, or `ValueError` naming what is wrong."""
    document = read_document(data, _KIND, FORMAT, LARGEST_FILE)
    if document.get("parlor") == "backup":
        raise ValueError("This is a backup. Import it in Settings.")
    if document.get("parlor") != _KIND:
        raise ValueError("This is not a Parlor bingo game. Choose a file that ends in “.bingo.json”.")
    try:
        kept = read_record("", document)
    except (TypeError, LookupError, AttributeError):
        raise ValueError("The bingo game is damaged: a part is missing or of the wrong kind.") from None
    game = kept.game
    if not (game.entries or game.card.balls or game.sets or kept.typed.get("words", "").strip()):
        raise ValueError("The bingo game is empty.")
    return Arriving(kept, document.get("images", []))


def read_link(packed: str) -> Arriving:
    """The game that `write_link` packed."""
    return read_file(packing_of(_KIND).unpack(packed))


def receive(games: MyGames, arriving: KeptGame) -> tuple[KeptGame, str]:
    """Put a game in My games, and return it with what to say. It changes no game that is there.

    Nothing tells a teacher's own newer file from a colleague's version, so one that differs is kept beside the first.
    """
    new = arriving.game
    related = (
        each
        for each in games.listings()
        if each.name == new.name
        or (each.answers and each.has_answers_of(new))
        or any(each.has_cards(cards.code) for cards in new.sets[:1])
    )
    compared = [(_differences(kept.game, new), kept) for kept in games.games(related)]
    differences, nearest = min(compared, key=lambda each: len(each[0]), default=((), None))
    if nearest and not differences and (new.entries or new.card.balls):
        return nearest, f"{quoted(new.name)} is in My games already."
    marked = replace(new, sets=tuple(each._replace(is_received=True) for each in new.sets))
    kept = games.put(games.new(marked)._replace(received=differences, typed=arriving.typed))
    if not games.store.is_saved(SHELF + kept.id):
        return kept, f"{quoted(new.name)} is open, but isn't saved. {games.store.problem}"
    beside = f", beside the one that you had. It differs in its {listed(differences)}" if differences else ""
    return kept, f"{quoted(new.name)} is in My games{beside}."


def _differences(mine: BingoGame, new: BingoGame) -> tuple[str, ...]:
    """What a new version has that this one doesn't. Cards and names that it lacks are no difference."""

    def choices(game: BingoGame) -> BingoGame:
        pattern = new.pattern if new.pattern == AUTOMATIC else game.pattern
        card = game.card.for_list(len(new.entries))
        return replace(game, title="", entries=(), languages=game.spoken, card=card, pattern=pattern, sets=(), code="")

    known = {set_of(each.code): each for each in mine.sets}
    pairs = [(each, known.get(set_of(each.code))) for each in new.sets]
    found = {
        "title": mine.title != new.title,
        "list": mine.entries != new.entries,
        "cards": any(not old or count_in(old.code) < count_in(each.code) for each, old in pairs),
        "names": any(each.names and not (old and old.names == each.names) for each, old in pairs),
        "settings": choices(mine) != choices(new),
    }
    return tuple(part for part, differs in found.items() if differs)
