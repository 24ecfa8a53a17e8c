"""A kept game on its way to another device, as a file or inside a link. docs/bingo-formats.md describes both."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.bingo.links import pack, unpack
from engine.saves import LONGEST_SAVE, read_document
from ui.app.lazy import OnUse
from ui.app.links import Link
from ui.app.page import Page
from ui.caller.links import CALLER, SHARED_GAME
from ui.caller.shelf.kept import KeptGame
from ui.caller.shelf.shelf import new_id
from ui.caller.shown import has_own_images

if TYPE_CHECKING:
    from ui.caller.pictures import own
else:
    own = OnUse("ui.caller.pictures.own")

FORMAT = 1
LARGEST_FILE = LONGEST_SAVE
_KIND = "bingo game"


def game_file(game: KeptGame, images: Sequence[object] = ()) -> str:
    """The whole game as JSON text, with the records of the teacher's own images that it uses."""
    parts = game.record() | ({"images": images} if images else {})
    return json.dumps({"format": FORMAT, "parlor": _KIND, **parts}, ensure_ascii=False)


def images_in(data: bytes) -> object:
    """The records of the images in a game's file, unchecked."""
    return read_document(data, _KIND, FORMAT, LARGEST_FILE).get("images", [])


def export(page: Page, game: KeptGame) -> None:
    """Offer the game as a file."""

    def download(images: Sequence[object] = ()) -> None:
        page.device.download(f"{game.name}.bingo.json", game_file(game, images), "application/json")

    if has_own_images(game.entries):
        page.fetch("bingo-pictures", then=lambda: download(own.OwnImages(page.store).records_for(game.entries)))
    else:
        download()


def read_game_file(data: bytes) -> KeptGame:
    """The game in a file, under a new id; or `ValueError` naming what is wrong."""
    document = read_document(data, _KIND, FORMAT, LARGEST_FILE)
    if document.get("parlor") == "backup":
        raise ValueError("This is a backup of a whole device. Import it in Settings.")
    if document.get("parlor") != _KIND:
        raise ValueError("This is not a Parlor bingo game. Choose a file that “Export” made.")
    try:
        game = KeptGame.from_record(new_id(), document)
        for each in game.sets:
            each.cards()
    except (TypeError, LookupError, AttributeError):
        raise ValueError("The bingo game is damaged: a part is missing or of the wrong kind.") from None
    if game.is_blank:
        raise ValueError("The bingo game is empty.")
    return game


def game_link(game: KeptGame, *, names: bool) -> Link:
    """A link that puts the game on the shelf of whoever opens it, or `ValueError` if it is too large."""
    game = game if names else game.without_names()
    return Link(CALLER, {SHARED_GAME: pack(game_file(replace(game, typed={}, changed=0)))})


def read_game_link(packed: str) -> KeptGame:
    """The game that `game_link` packed."""
    return read_game_file(unpack(packed, _KIND))
