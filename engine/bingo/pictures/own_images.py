"""A teacher's own images. They are kept in the store, so a backup holds them. docs/formats.md has the record."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from engine.bingo.cards.entries import Entry
from engine.bingo.pictures.picture_set import own_images
from engine.storage.keys import IMAGE
from engine.storage.records import record_text
from engine.storage.store import Store

MOST_IMAGES = 75
LARGEST_FILE = 20 * 1024 * 1024
LONGEST_SIDE = 400
LONGEST_ADDRESS = 28_000
"""With `MOST_IMAGES`, this leaves over half of a browser's five million characters for games."""
LONGEST_NAME = 40

_ADDRESS = re.compile(r"data:image/(?:jpeg|png|webp);base64,[A-Za-z0-9+/]+=*")
_DAMAGED = "An image is damaged."


class Image(NamedTuple):
    """A small image as a `data:` address, and the name of the file that it was made from."""

    address: str
    name: str

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Image":
        """The image in a record. Its address goes into a style sheet, so nothing but an image is let through."""
        address, name = record["address"], record["name"]
        if len(address) > LONGEST_ADDRESS or not _ADDRESS.fullmatch(address) or not isinstance(name, str):
            raise ValueError(_DAMAGED)
        return cls(address, name[:LONGEST_NAME])

    @property
    def picture(self) -> str:
        """What stands for it in a list. It depends on the image alone, so it means the same on every device."""
        return f"[image {crc32(self.address.encode()):08x}]"


class OwnImages:
    """The images on this device, each by the text that stands for it in a list."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def pictures(self) -> list[str]:
        """All that there are."""
        return own_images(f"[image {key.removeprefix(IMAGE)}]" for key in self._store.keys(IMAGE))

    def get(self, picture: str) -> Image | None:
        """The image, if it is on this device."""
        return self._store.load(key_of(picture), Image.from_record, "image")

    def require_room(self, more: int) -> None:
        """Raise `ValueError` unless the device may have that many more."""
        if (held := len(self.pictures())) + more > MOST_IMAGES:
            raise ValueError(
                f"This device can keep {MOST_IMAGES} of your images, and has {held}. "
                f"Delete {held + more - MOST_IMAGES} under Pictures, in a game's editor."
            )

    def add(self, images: Iterable[Image]) -> None:
        """Keep all of the images; or none, and raise `ValueError` with the reason."""
        held = self.pictures()
        new = {key_of(image.picture): record_text(image._asdict()) for image in images if image.picture not in held}
        if new:
            self.require_room(len(new))
        try:
            self._store.change(new)
        except OSError as error:
            raise ValueError(f"The image couldn't be kept. {error}") from None

    def records_for(self, entries: Iterable[Entry]) -> list[dict[str, str]]:
        """The images that a list uses, for a game's file."""
        texts = (text for entry in entries for text in entry if text)
        return [image._asdict() for picture in own_images(texts) if (image := self.get(picture))]

    def add_records(self, records: Any) -> None:
        """Keep the images of a game's file; or none, and raise `ValueError`."""
        try:
            self.add([Image.from_record(record) for record in records])
        except (TypeError, LookupError):
            raise ValueError(_DAMAGED) from None


def key_of(picture: str) -> str:
    """Where an image is stored."""
    return IMAGE + picture.removeprefix("[image ").removesuffix("]")
