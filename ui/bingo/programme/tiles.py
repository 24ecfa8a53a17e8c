"""The programmes in My games, each as a tile."""

import htpy as h
from htpy import Element, Node

from engine.bingo.caller.links import PROGRAMME, link_from_caller
from engine.bingo.programme.records import OpenProgramme, programmes_in
from engine.errors import quoted
from engine.storage.backup import JSON, write_binned
from engine.storage.bin import Thing
from engine.words import counted, searchable
from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.games.game_actions import GameActions
from ui.bingo.programme.starting import Starting
from ui.widgets.binning import throw_away
from ui.widgets.controls import button, icon, link_button, name, tool

_MOST_SHEETS = 10


class ProgrammeTiles:
    """One that is deleted keeps its tile, so that no other slides into its place."""

    def __init__(self, page: Page, actions: GameActions) -> None:
        self._page, self._actions = page, actions
        self.load()

    def load(self) -> None:
        """List them afresh."""
        self._all = programmes_in(self._page.store)

    def draw(self, search: str) -> list[Element]:
        """Those whose name has `search` in it."""
        return [self._tile(each) for each in self._all if searchable(search) in searchable(each.programme.name)]

    def _tile(self, opened: OpenProgramme) -> Element:
        programme, starting, id = opened.programme, Starting(self._page, self._actions, opened), opened.id
        about, described = f"{counted(len(programme.items), 'game')} · {counted(programme.books, 'book')}", f"name-{id}"
        start, books = action(starting.start).named("start-programme", id), action(starting.print, "books")
        editor = link_from_caller(self._actions.running.link, PROGRAMME, id=id)
        controls: Node = [
            tool("more", "More", action(self.more, opened).named("more-of-programme", id), aria_describedby=described),
            h.div(".game-buttons")[
                button([icon("play"), starting.label], start, "primary", aria_describedby=described),
                button([icon("print"), "Books"], books.named("print-books", id), aria_describedby=described),
                link_button([icon("edit"), "Edit"], editor, aria_describedby=described),
            ],
        ]
        sheets = [h.span(data_sheet=item.colour)[n] for n, item in enumerate(programme.items[:_MOST_SHEETS], 1)]
        return h.article(".game-tile", id=f"programme-{id}", data_programme=id, aria_labelledby=described)[
            h.div(".game-sample", aria_hidden="true")[sheets],
            h.div(".game-words")[
                h.h3(id=described)[name(programme.name)], h.p[about], programme.day and h.p[f"Played {programme.day}"]
            ],
            controls if opened.is_kept else h.p(".game-gone")["In the bin"],
        ]

    def more(self, opened: OpenProgramme) -> None:
        """Show what is seldom done with a programme."""

        def draw() -> Dialog:
            buttons = [
                button([icon("copy"), "Make a copy"], action(self.copy_programme, opened).spelled("")),
                button([icon("download"), "Download it"], action(self.export_programme, opened).spelled("")),
                button([icon("bin"), "Delete"], action(self.delete_programme, opened).spelled(""), "danger"),
            ]
            hint = h.p(".hint")["The file has the winners' names too. Import, in Settings, opens it on any device."]
            return Dialog(opened.programme.name, [h.div(".menu.caller-menu")[buttons], hint])

        self._page.show(draw)

    def copy_programme(self, opened: OpenProgramme) -> None:
        """Make one with the same games and books, and no results."""
        self._page.close_all()
        copy = opened.copy(self._actions.running.games.new_id())
        self.load()
        self._page.notify(f"{quoted(copy.programme.name)} is in My games.")

    def export_programme(self, opened: OpenProgramme) -> None:
        """Offer a backup of this programme alone."""
        store = self._page.store
        if parts := store.items([opened.key]):
            text = write_binned(store, Thing(opened.key, parts))
            self._page.device.download(f"{opened.programme.name}.json", text, JSON)

    def delete_programme(self, opened: OpenProgramme) -> None:
        """Move a programme to the bin."""
        self._page.close_all()
        throw_away(self._page, opened.key, f"{quoted(opened.programme.name)} is in the bin.", self.load)
        opened.catch_up()
