"""A game's file, for when nothing on the screen has said yet whether the pupils' names go in it."""

from typing import NamedTuple

import htpy as h

from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.shelf.kept import KeptGame
from ui.caller.shelf.travelling import export
from ui.widgets.controls import button


def offer_file(page: Page, game: KeptGame) -> None:
    """Download a game, asking first if it has names in it."""
    if game.has_names:
        page.dialogs.append(_NamesQuestion(page, game).draw)
    else:
        export(page, game, with_names=False)


class _NamesQuestion(NamedTuple):
    page: Page
    game: KeptGame

    def draw(self) -> Dialog:
        answers = [
            button("With the names", action(self.export_file, True).spelled("names")),
            button("Without them", action(self.export_file, False).spelled("no names"), "primary", data_focus=True),
        ]
        detail = h.p["The file has the list, your choices and the cards. Whoever gets it can read any names in it."]
        return Dialog("Include the pupils' names?", [detail, h.div(".row.end")[answers]])

    def export_file(self, with_names: bool) -> None:
        self.page.close()
        export(self.page, self.game, with_names=with_names)
