"""The bin as a person sees it: in Settings, and as a dialog wherever something was deleted."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from engine.storage import backup, bin
from engine.storage.bin import Thing
from engine.storage.keys import SHELF
from engine.storage.labels import label, time_of
from engine.words import counted
from ui.app.actions import Action, action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.pages.home import TITLES
from ui.widgets.controls import button, name, tool
from ui.widgets.dialogs import confirm

_AT_A_TIME = 30
_ABOUT = "What you delete or replace stays here, and takes up room, until you empty the bin."
_WHOLE_GAME = (
    "This file is for you: it has your players' names and everything that you pasted. "
    "To give the game to someone else, put it back and use Share."
)
_FOR_GOOD = "This can't be undone."


class BinList:
    """A row that has left the bin stays in its place, so that no other slides under the finger."""

    def __init__(self, page: Page, then: Callable[[], object] = lambda: None) -> None:
        self._page, self._store, self._then = page, page.store, then
        self._rows: list[Thing] = []
        self._gone: dict[str, str] = {}
        """What became of each row that has left, by its place."""
        self._shown = _AT_A_TIME
        self.load()

    def load(self) -> None:
        """Read the bin afresh."""
        self._rows, self._gone = bin.in_bin(self._store), {}

    def dialog(self) -> Dialog:
        """The list, in a dialog."""
        return Dialog("Bin", self.draw(), on_stored_elsewhere=self.take_in_changes)

    def draw(self) -> Node:
        """Each thing, the latest first, and the way to empty it."""
        if not self._rows:
            return h.p(".soft")["The bin is empty. ", _ABOUT]
        more = len(self._rows) - self._shown
        return [
            h.p(".soft")[_ABOUT],
            h.ul(".bin")[[self._row(thing) for thing in self._rows[: self._shown]]],
            h.div(".row")[
                button(f"{more:,} more", self.show_more) if more > 0 else None,
                button("Empty the bin", self.empty_bin, "danger", disabled=not self._held()),
            ],
        ]

    def _row(self, thing: Thing) -> Element:
        gone = self._gone.get(_place_of(thing))

        def on(method: Callable[[Thing], object]) -> Action:
            return action(method, thing).spelled(_place_of(thing))

        return h.li(class_={"gone": bool(gone)})[
            h.span(".grow")[h.b[name(label(thing, TITLES))], h.small[gone or time_of(thing)]],
            h.span(".bin-tools")[
                button("Put back", on(self.put_back), disabled=bool(gone)),
                tool("download", "Download", on(self.download), disabled=bool(gone)),
                tool("close", "Delete for good", on(self.delete_for_good), disabled=bool(gone)),
            ],
        ]

    # Actions

    def show_more(self) -> None:
        """Lengthen the list."""
        self._shown += _AT_A_TIME

    def put_back(self, thing: Thing) -> None:
        """Return a thing to its place. Whatever is there now comes here instead."""
        put_back(self._page, thing, self._then)
        self.take_in_changes()
        self._gone[_place_of(thing)] = "Back in its place"

    async def download(self, thing: Thing) -> None:
        """Offer a thing as a file that Import takes. A bingo game's has more in it than Share would send."""
        is_bingo_game = thing.key.startswith(SHELF)
        if is_bingo_game and not await confirm(self._page, "Download the whole game?", _WHOLE_GAME, "Download"):
            return
        self._page.device.download("parlor-from-the-bin.json", backup.write_binned(self._store, thing), backup.JSON)
        self._page.notify("To open the file, choose Import in Settings.")

    async def delete_for_good(self, thing: Thing) -> None:
        """Take one thing out of the bin, after asking."""
        detail: Node = [name(label(thing, TITLES)), f". {_FOR_GOOD}"]
        if await confirm(self._page, "Delete it for good?", detail, "Delete"):
            self._delete([thing])

    async def empty_bin(self) -> None:
        """Take everything out of the bin, after asking."""
        detail = f"{counted(len(held := self._held()), 'thing')} will be deleted for good. {_FOR_GOOD}"
        if await confirm(self._page, "Empty the bin?", detail, "Empty the bin"):
            self._delete(held)

    def _delete(self, things: list[Thing]) -> None:
        bin.delete_for_good(self._store, things)
        self._gone |= {_place_of(thing): "Deleted for good" for thing in things}
        if not self._held():
            self.load()

    def _held(self) -> list[Thing]:
        return [thing for thing in self._rows if _place_of(thing) not in self._gone]

    def take_in_changes(self) -> None:
        """Read the bin again. What is new goes at the end, so that no row moves."""
        held = {_place_of(thing): thing for thing in bin.in_bin(self._store)}
        rows = {_place_of(thing): thing for thing in self._rows} | held
        self._gone = {place: self._gone.get(place, "No longer here") for place in rows if place not in held}
        self._rows = list(rows.values())


def put_back(page: Page, thing: Thing, then: Callable[[], object]) -> None:
    """Return a thing to its place, have the screen and `then` take it in, and say so."""
    displaces = bin.put_back(page.store, thing)
    page.catch_up()
    then()
    page.notify("It is back in its place." + " What was there is now in the bin." * displaces)


def _place_of(thing: Thing) -> str:
    return f"{thing.key}/{thing.number}"
