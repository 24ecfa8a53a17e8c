"""The menu that leads from one of a game's screens to the others."""

import htpy as h
from htpy import Element, Node

from engine.links import Link
from ui.app.actions import Press, action
from ui.app.doors import Door, menu_at
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets.controls import button, icon, link_button, tool


def menu_tool(page: Page, path: str, new_game: Press | None) -> Node:
    """The button that opens the menu of the route at `path`."""
    return tool("menu", "Menu", action(_menu, page, path, new_game).spelled(""), id="menu")


def _menu(page: Page, path: str, new_game: Press | None) -> None:
    def entry(door: Door) -> Element:
        label = [icon(door.picture), door.label]
        if door.path == path:  # A link to where we are would do nothing.
            return button(label, page.close, aria_current="page")
        return link_button(label, Link(door.path))

    def draw() -> Dialog:
        afresh = button([icon("new"), "New game"], new_game) if new_game else None
        return Dialog("Menu", [h.nav(".menu")[map(entry, menu_at(path))], afresh], makes_nothing=True)

    page.show(draw)
