"""Games that come to the shelf from elsewhere: a link, a file, or the store as the first release left it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from engine import BadSave, Table
from engine.bingo.caller import CallerView
from engine.bingo.entries import read_entries
from engine.storage.keys import GAME
from engine.storage.store import Changes
from ui.app.settings import Record
from ui.caller.settings import CHOICES, LONGEST_TITLE, TITLE, chosen_in
from ui.caller.shelf.kept import KeptGame, Listing, pattern_choices, variety_choices
from ui.caller.shelf.shelf import Shelf, new_id

KEPT_ID = "shelf"
"""Among a slot's settings, the id of the kept game that is being called there."""
_OLD_LISTS = "list/"


def kept_game_of(view: CallerView, choices: Mapping[str, str]) -> KeptGame:
    """A game that is being called, as a new game for the shelf."""
    game = KeptGame(new_id(), {**choices, **variety_choices(view.variety), **pattern_choices(view)})
    return replace(game, entries=view.variety.entries).with_cards(view.cards, view.variety)


@dataclass
class Arrivals:
    """Puts games on a shelf without doubling any, and without replacing anything."""

    shelf: Shelf

    @cached_property
    def _listings(self) -> dict[str, Listing]:
        return {listing.id: listing for listing in self.shelf.listings()}

    def add(self, new: KeptGame, also: Changes | None = None) -> KeptGame:
        """Shelve a game. If it is there already, that one gains whatever sets and names it lacks."""
        answers = new.listing().answers
        alike = self.shelf.games(listing for listing in self._listings.values() if listing.answers == answers)
        game = next((game for game in alike if _is_same(game, new)), new)
        for each in new.sets:
            if not (known := game.set_with(each.code)) or (each.names and not known.names):
                game = game.with_set(each)
        if new.choices.get("cards") and not game.choices.get("cards"):
            game = game.with_choices({"cards": new.choices["cards"]})
        self._listings[game.id] = game.listing()
        return self.shelf.put(game, also)

    def from_the_first_release(self, open_at: str, choices: Mapping[str, str]) -> None:
        """Shelve each caller's game that has words or cards, and move each saved list here.

        A backup can bring more of them at any time, so this is looked into whenever the shelf is first wanted.
        The game whose settings are `open_at` that key has these `choices`, some of which may be only in its link.
        """
        store = self.shelf.store
        for key in store.keys(f"{GAME}caller"):
            place = Record(store, f"calling/{key.removeprefix(GAME)}")
            if KEPT_ID in (settings := place.read()):
                continue
            if game := _saved_game(store.get(key) or "", choices if place.key == open_at else chosen_in(settings)):
                place.write({**settings, KEPT_ID: self.add(game).id})
        for key in store.keys(_OLD_LISTS):
            if entries := store.load(key, lambda record: read_entries(record["entries"]), "word list"):
                title = key.removeprefix(_OLD_LISTS)[:LONGEST_TITLE]
                self.add(KeptGame(new_id(), {TITLE.name: title}, entries), also={key: None})


def _saved_game(save: str, choices: Mapping[str, str]) -> KeptGame | None:
    """The game in a caller's save, with every set of cards that was ever in play in it."""
    try:
        table = Table.loads(save)
    except BadSave:
        return None  # The caller says why, and keeps it.
    view = table.view(None)
    if not isinstance(view, CallerView):
        return None
    game = kept_game_of(view, choices)
    moves = [move.removeprefix("cards ") for _, move in table.history if move.startswith("cards ")]
    for code in (table.options["cards"], *moves):
        game = game.with_cards("" if code == "none" else code, view.variety)
    return game if game.entries or game.sets else None


def _is_same(kept: KeptGame, new: KeptGame) -> bool:
    """Whether they are one game, which may since have been given another pattern or other cards."""
    if kept.entries != new.entries or TITLE.read(new.choices) not in ("", TITLE.read(kept.choices)):
        return False
    if not new.entries:  # All games of numbers are alike, but for their cards.
        return any(kept.set_with(each.code) for each in new.sets) if new.sets else kept.choices == new.choices
    if new.choices.keys() <= {TITLE.name}:  # It is only a list.
        return True
    with suppress(ValueError):
        if kept.variety() != new.variety():
            return False
    return all(each.read(kept.choices) == each.read(new.choices) for each in CHOICES if each is not TITLE)
