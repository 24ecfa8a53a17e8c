"""The picture set that the site ships. tools/build/pictures.py writes its tables."""

import json
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from engine.bingo.pictures.picture_set import Finder, PictureSet, bare

BUNDLE = "bingo-pictures"
DRAWINGS_IN_A_FILE = 64
"""Few enough that a game unpacks little that it doesn't show, and enough to compress well."""


class Shipped:
    """Reads each table when it is first wanted. `table` gives a file's bytes, by its zip and its name."""

    def __init__(self, table: Callable[[str, str], bytes]) -> None:
        self._table = table
        self.pictures = PictureSet(self._read("names"))
        self.among = lru_cache(8)(self._among)
        """The pictures in some texts, each once."""

    def addresses(self, pictures: Iterable[str]) -> dict[str, str]:
        """Each picture's drawing, as a `data:` address."""
        places = {picture: divmod(self._places[bare(picture)], DRAWINGS_IN_A_FILE) for picture in pictures}
        files = {file: self._read(f"drawings-{file}") for file in {file for file, _ in places.values()}}
        return {picture: files[file][place] for picture, (file, place) in places.items()}

    @cached_property
    def finder(self) -> Finder:
        """What looks pictures up by word."""
        return Finder(self.pictures, self._read("keywords"))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {picture: place for place, picture in enumerate(self.pictures.names)}

    def _among(self, texts: tuple[str, ...]) -> list[str]:
        return list(dict.fromkeys(self.pictures.pieces("\n".join(texts))[1::2]))

    def _read(self, name: str) -> Any:
        return json.loads(self._table(BUNDLE, f"{name}.json"))
