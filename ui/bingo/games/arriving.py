"""Games that come to the shelf from elsewhere: a link, a file, or the store as the first release left it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from engine import BadSave, Table
from engine.bingo.caller.game import CallerView
from engine.bingo.caller.settings import CHOICES, LONGEST_TITLE, TITLE, chosen_in
from engine.bingo.cards.entries import read_entries
from engine.storage.migrations import unshelved_games, unshelved_lists
from engine.storage.store import Changes
from ui.bingo.games.shelf import Shelf, new_id
from ui.bingo.games.shelved_game import Listing, ShelvedGame, pattern_choices, variety_choices

SHELF_ID = "shelf"
"""Among a slot's settings, the id of the shelved game that is being called there."""


def for_the_shelf(view: CallerView, choices: Mapping[str, str]) -> ShelvedGame:
    """A game that is being called, as a new game for the shelf."""
    game = ShelvedGame(new_id(), {**choices, **variety_choices(view.variety), **pattern_choices(view)})
    return replace(game, entries=view.variety.entries).with_cards(view.cards, view.variety)


@dataclass
class Arrivals:
    """Puts games on a shelf without doubling any, and without replacing anything."""

    shelf: Shelf

    @cached_property
    def _listings(self) -> dict[str, Listing]:
        return {listing.id: listing for listing in self.shelf.listings()}

    def add(self, new: ShelvedGame, also: Changes | None = None) -> ShelvedGame:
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

    def shelve_the_unshelved(self, open_at: str, choices: Mapping[str, str]) -> None:
        """Shelve each caller's game that has words or cards, and move each saved list here.

        A backup can bring more of them at any time, so this is looked into whenever the shelf is first wanted.
        The game whose settings are `open_at` that key has these `choices`, some of which may be only in its link.
        """
        store = self.shelf.store
        for save, place in unshelved_games(store, SHELF_ID):
            settings = place.read()
            if game := _saved_game(save, choices if place.key == open_at else chosen_in(settings)):
                place.write({**settings, SHELF_ID: self.add(game).id})
        for key, title, entries in unshelved_lists(store, read_entries):
            self.add(ShelvedGame(new_id(), {TITLE.name: title[:LONGEST_TITLE]}, tuple(entries)), also={key: None})


def _saved_game(save: str, choices: Mapping[str, str]) -> ShelvedGame | None:
    """The game in a caller's save, with every set of cards that was ever in play in it."""
    try:
        table = Table.loads(save)
    except BadSave:
        return None  # The caller says why, and keeps it.
    view = table.view(None)
    if not isinstance(view, CallerView):
        return None
    game = for_the_shelf(view, choices)
    moves = [move.removeprefix("cards ") for _, move in table.history if move.startswith("cards ")]
    for code in (table.options["cards"], *moves):
        game = game.with_cards("" if code == "none" else code, view.variety)
    return game if game.entries or game.sets else None


def _is_same(shelved: ShelvedGame, new: ShelvedGame) -> bool:
    """Whether they are one game, which may since have been given another pattern or other cards."""
    if shelved.entries != new.entries or TITLE.read(new.choices) not in ("", TITLE.read(shelved.choices)):
        return False
    if not new.entries:  # All games of numbers are alike, but for their cards.
        return any(shelved.set_with(each.code) for each in new.sets) if new.sets else shelved.choices == new.choices
    if new.choices.keys() <= {TITLE.name}:  # It is only a list.
        return True
    with suppress(ValueError):
        if shelved.variety() != new.variety():
            return False
    return all(each.read(shelved.choices) == each.read(new.choices) for each in CHOICES if each is not TITLE)
