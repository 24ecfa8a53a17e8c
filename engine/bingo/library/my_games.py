"""The games on this device. Each has a key of its own, so that storing one never touches the others."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.bingo.cards.sets import CardSet, count_in
from engine.bingo.library.game import BingoGame, PrintedSet
from engine.bingo.library.listings import Listing, read_listing, told_apart
from engine.bingo.library.migrations import unfinished_import
from engine.bingo.library.records import KeptGame, read_record, write_record
from engine.storage.keys import IMPORT, SHELF
from engine.storage.records import record_text
from engine.storage.store import Changes, Store

_NOUN = "bingo game"


class MyGames(NamedTuple):
    """Finds and stores games. `seconds` gives the time since 1970, and `fresh_id` a few random characters."""

    store: Store
    seconds: Callable[[], float]
    fresh_id: Callable[[], str]

    def new_id(self) -> str:
        """An id that no game or programme has, here or in a backup."""
        return self.fresh_id() + self.fresh_id()

    def new(self, game: BingoGame) -> KeptGame:
        """A game under a new id. It is not stored yet."""
        return KeptGame(self.new_id(), game)

    def get(self, id: str) -> KeptGame | None:
        """The game with this id as it is stored now, if it is."""
        return self.store.load(SHELF + id, partial(read_record, id), _NOUN) if id else None

    def listings(self) -> list[Listing]:
        """One for each game, the last changed first. This looks at every record, so never call it while drawing."""
        ids = (key.removeprefix(SHELF) for key in self.store.keys(SHELF))
        found = (self.store.load(SHELF + id, partial(read_listing, id), _NOUN) for id in ids)
        return sorted(told_apart(filter(None, found)), key=lambda listing: -listing.changed)

    def games(self, listings: Iterable[Listing]) -> Iterator[KeptGame]:
        """The games of these listings. Each is read only when it is wanted."""
        return filter(None, (self.get(listing.id) for listing in listings))

    def has_import(self, kept: KeptGame) -> bool:
        """Whether some text is waiting to be read into a game."""
        return self.store.get(IMPORT + kept.id) is not None or bool(unfinished_import(kept))

    def put(self, kept: KeptGame, also: Changes | None = None) -> KeptGame:
        """Store a game, unless there is nothing in it to lose, and return it. `also` changes in the same step."""
        game, now = kept.game, self.seconds()
        is_blank = not (game.entries or game.sets or game.title or game.card.balls or kept.unfinished)
        stays, earlier = not is_blank or self.has_import(kept), unfinished_import(kept)
        kept = kept._replace(made=kept.made or now, changed=now, typed={})
        self.store.keep(
            {SHELF + kept.id: record_text(write_record(kept)) if stays else None, **earlier, **(also or {})}
        )
        return kept

    def copy(self, kept: KeptGame) -> KeptGame:
        """Store a copy of a game, and return it."""
        return self.put(self.new(kept.game.as_copy())._replace(unfinished=kept.unfinished))

    def note_printing(self, id: str, cards: CardSet, title: str, unused: str = "") -> None:
        """A game's cards are being printed. It takes their title if it has none.

        Its set grows to hold them. As the other cards may be out, it gets shorter only if it still has the code
        `unused`, that of a set which nobody has been given, and none of its cards is named or dealt.
        """
        if (kept := self.get(id)) and (known := kept.game.set_with(cards.code)):
            may_shorten = known.code == unused and not (known.names or known.is_dealt)
            printed = known._replace(code=cards.code if may_shorten else max(known.code, cards.code, key=count_in))
            if (game := replace(kept.game.with_set(printed), title=kept.game.title or title)) != kept.game:
                self.put(kept._replace(game=game))

    def copy_for_bin(self, kept: KeptGame) -> dict[str, str]:
        """The changes that put this version of a game in the bin. They are for `put`."""
        key = SHELF + kept.id
        return self.store.places_in_bin(key, {key: record_text(write_record(kept))})

    def twin_of(self, game: BingoGame) -> KeptGame | None:
        """A game that was made here, and that differs from this one at most in its cards and its pattern."""

        def essence(each: BingoGame) -> BingoGame:
            card = each.card.for_list(len(each.entries))
            return replace(each, card=card, languages=each.spoken, pattern="", skip=False, sets=(), code="")

        alike = (each for each in self.listings() if each.received is None and each.has_answers_of(game))
        return next((kept for kept in self.games(alike) if essence(kept.game) == essence(game)), None)

    def with_cards(self, code: str, likeliest: str = "") -> tuple[KeptGame, PrintedSet] | None:
        """The set that has this code, and its game. One that was made here goes first, and then the `likeliest`."""
        games = self.games(listing for listing in self.listings() if listing.has_cards(code))
        found = [(kept, cards) for kept in games if (cards := kept.game.set_with(code))]
        return min(found, key=lambda each: (each[1].is_received, each[0].id != likeliest), default=None)

    def last_class(self) -> tuple[BingoGame, tuple[str, ...]] | None:
        """The names on the latest cards that were made here and have any, and their game."""
        games = (kept.game for kept in self.games(listing for listing in self.listings() if listing.has_names))
        named = ((game, each) for game in games for each in reversed(game.sets) if each.names and not each.is_received)
        return next(((game, cards.names) for game, cards in named), None)
