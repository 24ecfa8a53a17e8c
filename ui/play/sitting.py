"""The one way to sit down at a table: a saved game gets a client and a table, and follows its save from then on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine import Table
from engine.client.client import Client
from engine.client.saved_game import SavedGame
from engine.storage.settings import Settings
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.play.table import GameTable


class Sitting:
    """One slot of the store, and the `table` that shows its game while the players sit there.

    `make_table` may return None to refuse a game. `on_gone` is called if the game is taken from under the players.
    """

    def __init__(
        self,
        page: Page,
        game: str,
        slot: str,
        settings_of: Callable[[SavedGame], Settings],
        make_table: Callable[[Client[Any]], GameTable[Any] | None],
        on_gone: Callable[[], object] = lambda: None,
    ) -> None:
        self._page, self._settings_of, self._make_table, self._on_gone = page, settings_of, make_table, on_gone
        self.table: GameTable[Any] | None = None
        self.saved = SavedGame(page.store, game, slot, page.device.new_id(), self._moved, self._replaced)

    def resume(self) -> None:
        """Sit down at the saved game, if there is one."""
        if self.saved.table:
            self._sit_down(self.saved.table, new=False)

    def leave(self) -> None:
        """Get up from the table. The game stays saved."""
        self.table = None

    def draw(self) -> Drawing | None:
        """The table, with what happens next by itself; or None if nobody sits at it."""
        if not (table := self.table):
            return None
        drawing, client = table.draw(), table.client
        is_held_up = not self._page.visible or (client.waits_for_bot and not self._page.downloads.has(*table.bots_need))
        timer = drawing.timer or (None if is_held_up else client.timer())
        return drawing._replace(timer=timer, on_hidden=partial(_hide, client, drawing.on_hidden))

    def _sit_down(self, game: Table, *, new: bool) -> None:
        self._page.close_all()  # A dialog would be about another game.
        client = Client[Any](self.saved, game, self._settings_of(self.saved))
        self.table = self._make_table(client)
        if self.table:
            client.sit_down(self.table, new=new)

    def _moved(self) -> None:
        if self.table:
            self.table.client.moved()

    def _replaced(self, new: bool) -> None:
        if self.saved.table and (new or self.table):
            self._sit_down(self.saved.table, new=new)
        elif self.table:
            self.leave()
            self._on_gone()


def _hide(client: Client[Any], then: Callable[[], object] | None) -> None:
    client.look_away()
    if then:
        then()
