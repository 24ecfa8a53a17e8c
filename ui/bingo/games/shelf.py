"""The shelved games in the store. Each has a key of its own, so that storing one never touches the others."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from time import time

from engine.errors import quoted
from engine.storage.keys import SHELF
from engine.storage.records import record_text
from engine.storage.store import Changes, Store
from ui.bingo.games.shelved_game import Listing, ShelvedGame


def new_id() -> str:
    """An id that no game has, here or on a device whose backup is imported."""
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Shelf:
    """Finds and stores shelved games."""

    store: Store

    def get(self, id: str) -> ShelvedGame | None:
        """The game with this id as it is stored now, if it is."""
        return self.store.load(SHELF + id, partial(ShelvedGame.from_record, id), "bingo game") if id else None

    def listings(self) -> list[Listing]:
        """One for each game, the last changed first. This looks at every record, so never call it while drawing."""
        ids = (key.removeprefix(SHELF) for key in self.store.keys(SHELF))
        found = (self.store.load(SHELF + id, partial(Listing.from_record, id), "bingo game") for id in ids)
        return sorted(filter(None, found), key=lambda listing: -listing.changed)

    def games(self, listings: Iterable[Listing]) -> Iterator[ShelvedGame]:
        """The games of these listings. Each is read only when it is wanted."""
        return filter(None, (self.get(listing.id) for listing in listings))

    def put(self, game: ShelvedGame, also: Changes | None = None) -> ShelvedGame:
        """Store a game, unless it is blank, and return it. `also` is what else changes in the same step."""
        game = replace(game, changed=time())
        self.store.keep({SHELF + game.id: None if game.is_blank else record_text(game.record()), **(also or {})})
        return game

    def copy(self, game: ShelvedGame) -> ShelvedGame:
        """Store a copy of a game, and return it."""
        return self.put(replace(game.as_copy(), id=new_id()))

    def stored_text(self, game: ShelvedGame) -> str:
        """A game's record as it is stored now, if it is."""
        return self.store.get(SHELF + game.id) or ""

    def copy_for_bin(self, game: ShelvedGame, text: str = "") -> dict[str, str]:
        """The changes that put a game in the bin as it is stored now, or as an earlier `text`. They are for `put`."""
        key = SHELF + game.id
        return self.store.places_in_bin(key, {key: text}) if text else self.store.copy_for_bin(key)

    def news_of(self, game: ShelvedGame) -> str:
        """What to say of a game that has just arrived."""
        if self.store.is_saved(SHELF + game.id):
            return f"{quoted(game.name)} is on your shelf."
        return f"{quoted(game.name)} is open, but isn't saved. {self.store.problem}"

    def last_class(self) -> tuple[ShelvedGame, tuple[str, ...]] | None:
        """The names on the latest cards that have any, and their game."""
        named = self.games(listing for listing in self.listings() if listing.has_names)
        return next(((game, each.names) for game in named for each in reversed(game.sets) if each.names), None)

    def with_cards(self, code: str) -> ShelvedGame | None:
        """The game for which the cards with this code were made."""
        return next(self.games(listing for listing in self.listings() if listing.has_cards(code)), None)
