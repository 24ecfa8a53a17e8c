"""Enough of a game to sort it, find it and tell it from the others. It is quick to read, for no entry is checked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from engine.bingo.cards.entries import read_entries
from engine.bingo.cards.sets import is_same_set
from engine.bingo.library.game import NAMED_AFTER, BingoGame
from engine.bingo.library.records import game_with, received_in, times_in
from engine.storage.records import texts
from engine.words import searchable


class Listing(NamedTuple):
    """One line of My games."""

    id: str
    name: str
    made: float
    changed: float
    received: tuple[str, ...] | None
    answers: str
    clues: str
    """Each has one a line."""
    codes: tuple[str, ...]
    has_names: bool

    def has_answers_of(self, game: BingoGame) -> bool:
        """Whether its answers are just those of a game."""
        return self.answers == "\n".join(entry.answer for entry in game.entries)

    def has_cards(self, code: str) -> bool:
        """Whether a card with this code belongs to one of its sets."""
        return any(is_same_set(code, each) for each in self.codes)

    def matches(self, search: str) -> bool:
        """Whether `search` is part of its name or of an entry, or is the code on its cards."""
        return searchable(search) in searchable(f"{self.name}\n{self.answers}\n{self.clues}") or self.has_cards(search)


def read_listing(id: str, record: Mapping[str, Any]) -> Listing:
    """The listing of the game in a record. Like any reader for `Store.load`, it raises if a part is wrong."""
    entries, sets = [[each] if isinstance(each, str) else each for each in record["entries"]], record["sets"]
    name = game_with(texts(record["choices"]), read_entries(entries[:NAMED_AFTER])).name
    answers, clues = "\n".join([each[0] for each in entries]), "\n".join([each[-1] or "" for each in entries])
    codes, has_names = tuple(each["code"] for each in sets), any(each["names"] for each in sets)
    return Listing(id, name, *times_in(record), received_in(record), answers, clues, codes, has_names)


def told_apart(listings: Iterable[Listing]) -> Iterator[Listing]:
    """The listings, each with a name of its own. Of those that share one, the later ones get a number."""
    oldest_first = sorted(listings, key=lambda listing: (listing.made, listing.id))
    taken, seen = {listing.name.casefold() for listing in oldest_first}, Counter[str]()
    for listing in oldest_first:
        name = listing.name.casefold()
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in taken:
            seen[name] += 1
        yield listing if seen[name] == 1 else listing._replace(name=f"{listing.name} ({seen[name]})")
