"""A shelved game on its way to another device, as a file or inside a link. docs/bingo-formats.md describes both."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.bingo.caller.links import CALLER, SHARED_GAME
from engine.bingo.cards.packed_lists import packing_of
from engine.bingo.pictures.quick_check import has_own_images
from engine.lazy import OnUse
from engine.links import Link
from engine.saves import LONGEST_SAVE, read_document
from ui.app.page import Page
from ui.bingo.games.shelf import new_id
from ui.bingo.games.shelved_game import Extras, ShelvedGame

if TYPE_CHECKING:
    from engine.bingo.pictures import own_images
else:
    own_images = OnUse("engine.bingo.pictures.own_images")

FORMAT = 1
LARGEST_FILE = LONGEST_SAVE
_KIND = "bingo game"


def _sent(game: ShelvedGame, extras: Extras, images: Sequence[object] = ()) -> str:
    """The text of a file or a link, with the records of the teacher's own images that the game uses."""
    parts = game.to_share(extras).record() | ({"images": images} if images else {})
    return json.dumps({"format": FORMAT, "parlor": _KIND, **parts}, ensure_ascii=False)


def images_in(data: bytes) -> object:
    """The records of the images in a game's file, unchecked."""
    return read_document(data, _KIND, FORMAT, LARGEST_FILE).get("images", [])


async def export(page: Page, game: ShelvedGame, extras: Extras) -> None:
    """Offer the game as a file."""
    images: Sequence[object] = ()
    if has_own_images(game.entries):
        await page.downloads.fetch("bingo-pictures")
        images = own_images.OwnImages(page.store).records_for(game.entries)
    try:
        text = _sent(game, extras, images)
    except ValueError as error:
        page.notify(str(error))
    else:
        page.device.download(f"{game.name}.bingo.json", text, "application/json")


def read_game_file(data: bytes) -> ShelvedGame:
    """The game in a file, under a new id; or `ValueError` naming what is wrong."""
    document = read_document(data, _KIND, FORMAT, LARGEST_FILE)
    if document.get("parlor") == "backup":
        raise ValueError("This is a backup. Import it in Settings.")
    if document.get("parlor") != _KIND:
        raise ValueError("This is not a Parlor bingo game. Choose a file that “Export” made.")
    try:
        game = ShelvedGame.from_record(new_id(), document)
        for each in game.sets:
            each.cards()
    except (TypeError, LookupError, AttributeError):
        raise ValueError("The bingo game is damaged: a part is missing or of the wrong kind.") from None
    if game.is_blank:
        raise ValueError("The bingo game is empty.")
    return game


def game_link(game: ShelvedGame, extras: Extras) -> Link:
    """A link that puts the game on the shelf of whoever opens it, or `ValueError` with the reason why there is none."""
    text = _sent(game, extras)
    try:
        return Link(CALLER, {SHARED_GAME: packing_of(_KIND).pack(text)})
    except ValueError:
        raise ValueError("This game is too large for a link. Send it as a file.") from None


def read_game_link(packed: str) -> ShelvedGame:
    """The game that `game_link` packed."""
    return read_game_file(packing_of(_KIND).unpack(packed))
