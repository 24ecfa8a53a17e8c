"""The shelf: every shelved game, and what can be done with the one that is chosen."""

from collections.abc import Callable
from functools import cache, partial
from time import localtime, strftime
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import LONGEST_TITLE, TITLE
from engine.bingo.cards.sets import count_in
from engine.bingo.pictures.quick_check import has_own_images
from engine.errors import quoted
from engine.forms import Field
from engine.lazy import OnUse
from engine.storage.keys import SHELF
from engine.words import counted
from ui.app.actions import action
from ui.app.downloads import FILE_DROPPED
from ui.app.page import Page
from ui.bingo.editor.editing import Editing
from ui.bingo.games.arriving import Arrivals
from ui.bingo.games.exporting import Sending
from ui.bingo.games.preview import preview
from ui.bingo.games.shelf import Shelf
from ui.bingo.games.shelved_game import Listing, ShelvedGame
from ui.bingo.games.travelling import LARGEST_FILE, images_in, read_game_file
from ui.widgets import forms
from ui.widgets.binning import bin_button, throw_away
from ui.widgets.controls import button, name, pressed

if TYPE_CHECKING:
    from engine.bingo.pictures import own_images
else:
    own_images = OnUse("engine.bingo.pictures.own_images")

_AT_A_TIME = 30
_FEW = 6


class ShelfList:
    """The games are listed once, when it is made. `change` opens one in the editor."""

    def __init__(self, page: Page, chosen: str, change: Callable[[ShelvedGame], None]) -> None:
        self._page, self._shelf, self._change = page, Shelf(page.store), change
        self._read = cache(self._shelf.get)
        self._search, self._file, self._shown = Field("search"), Field("game-file"), _AT_A_TIME
        self._editing: Editing | None = None
        self._listings: dict[str, Listing] = {}
        self._load(chosen)

    def _load(self, chosen: str) -> None:
        self._listings, self._editing = {listing.id: listing for listing in self._shelf.listings()}, None
        self._read.cache_clear()
        self.choose(chosen)

    @property
    def chosen(self) -> ShelvedGame | None:
        """The game that Start would call."""
        return self._editing.game if self._editing else None

    def draw(self) -> Node:
        """The list, beside the chosen game."""
        opener = forms.file(self._file, "Open a game's file", ".json,application/json", LARGEST_FILE, self.receive)
        ways_in = h.div(".row")[opener, bin_button(self._page, partial(self._load, ""))]
        if not self._listings:
            return [h.p(".soft")["Every game that you make is kept here, with its cards."], ways_in]
        search = len(self._listings) > _FEW and forms.text(
            self._search, "Find a game", kind="unlabelled", placeholder="Find by name, word or card code"
        )
        return h.div(".caller-halves")[
            h.div(".stack")[search, self._list(self.chosen), ways_in],
            h.div(".stack")[self._details(self._editing) if self._editing else h.p(".soft")["Choose a game."]],
        ]

    def _list(self, chosen: ShelvedGame | None) -> Node:
        listings = self._listings | ({chosen.id: chosen.listing()} if chosen else {})
        found = [id for id, listing in listings.items() if listing.matches(self._search.text.strip())]
        games = (chosen if chosen and id == chosen.id else self._read(id) for id in found[: self._shown])
        rows = [
            button(
                [h.b[name(game.name)], h.small[_summary(game)]],
                action(self.choose, game.id),
                aria_pressed=pressed(game is chosen),
            )
            for game in filter(None, games)
        ]
        more = len(found[self._shown :])
        return h.div(".caller-shelf", role="group", aria_label="My games")[
            rows or h.p(".soft")["No game matches."],
            button(f"{more:,} more", self.show_more, "quiet") if more else None,
        ]

    def _details(self, editing: Editing) -> Node:
        game, title = editing.game, editing.choice(TITLE, "name")
        sets = [
            h.li[
                h.b[each.code],
                f": {counted(count_in(each.code), 'card')}",
                f", {counted(sum(map(bool, each.names)), 'name')}" if each.names else None,
            ]
            for each in game.sets
        ]
        return [
            forms.text(title, "Name of the game", placeholder=game.name, maxlength=LONGEST_TITLE),
            h.div(".row.caller-shelf-tools")[
                button("Edit", action(self.edit, game).spelled("")),
                button("Copy", action(self.copy_game, game).spelled("")),
                button("Export", action(self.export_game, game).spelled("")),
                button("Delete", action(self.delete_game, game).spelled(""), "danger"),
            ],
            preview(self._page, game) if game.entries else None,
            h.ul(".caller-sets.soft", aria_label="Its sets of cards")[sets] if sets else None,
        ]

    def choose(self, id: str) -> None:
        """Show a game; or the first, if that one is gone."""
        if (last := self.chosen) and last.id in self._listings and last != self._read(last.id):  # It was renamed.
            self._listings[last.id] = last.listing()
            self._read.cache_clear()
        game = self._shelf.get(id) or next(self._shelf.games(self._listings.values()), None)
        self._editing = Editing(self._page, game) if game else None

    def show_more(self) -> None:
        """Lengthen the list."""
        self._shown += _AT_A_TIME

    def edit(self, game: ShelvedGame) -> None:
        """Open a game in the editor."""
        self._change(game)

    def copy_game(self, game: ShelvedGame) -> None:
        """Make a game like this one, without its cards."""
        self._add(self._shelf.copy(game))

    async def export_game(self, game: ShelvedGame) -> None:
        """Offer the game as a file."""
        await Sending(self._page, self._shelf.get(game.id) or game).offer_file()

    def delete_game(self, game: ShelvedGame) -> None:
        """Move a game to the bin. No other is chosen, or a second press would delete that one."""
        throw_away(self._page, SHELF + game.id, f"{quoted(game.name)} is in the bin.", partial(self._load, game.id))
        self._listings.pop(game.id, None)
        self._editing = None

    async def receive(self, filename: str, data: bytes) -> None:
        """Put the game in an exported file on the shelf, with its images."""
        self._file.error = ""
        try:
            game = read_game_file(data)
        except ValueError as error:
            self._file.error = str(error)
            return
        if with_images := has_own_images(game.entries):
            await self._page.downloads.fetch("bingo-pictures", if_dropped=FILE_DROPPED)
        self._add(game := Arrivals(self._shelf).add(game))
        self._page.notify(self._shelf.news_of(game))
        try:
            if with_images:
                own_images.OwnImages(self._page.store).add_records(images_in(data))
        except ValueError as error:
            self._file.error = f"The game came without its images. {error}"

    def _add(self, game: ShelvedGame) -> None:
        self._listings = {game.id: game.listing()} | self._listings
        self._read.cache_clear()
        self._search.fill("")
        self.choose(game.id)


def _summary(game: ShelvedGame) -> str:
    parts = [
        counted(len(game.entries), "answer") if game.entries else "",
        f"{counted(len(game.sets), 'set')} of cards" if game.sets else "",
        strftime("%d %b %Y", localtime(game.changed)).lstrip("0"),
    ]
    return " · ".join(filter(None, parts))
