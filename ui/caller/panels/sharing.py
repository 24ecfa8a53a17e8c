"""The caller in somebody else's page, and the way out of it."""

import htpy as h
from htpy import Element, Node

from ui.caller.addresses import CALLER, game_query, link_with
from ui.caller.caller import CallerPanel
from ui.caller.copying import copyable, own_tab
from ui.widgets.controls import button

_HEIGHTS = {"360": "Small", "480": "Medium", "600": "Large"}


class Embed(CallerPanel):
    """A bare frame, since school platforms strip scripts. The preview is that very frame."""

    title = "Embed in a page"
    wide = True

    def opened(self) -> None:
        """Choose the middle height at first."""
        self.form.values.setdefault("height", "480")

    def render(self) -> Node:
        """The snippet, the address alone, and the preview."""
        view = self.desk.view
        query = {"embed": "1", **self.desk.settings_query(), **game_query(view, view.opening_pattern.key)}
        address = self.page.device.site_url + str(link_with(CALLER, query))
        no_cards = "There are no cards yet. Get them first, and the embedded caller can check winners."
        return [
            h.p["Paste this into your page's HTML. It carries the list, the cards, the pattern and your settings."],
            None if view.cards else h.div(".row")[h.p(".grow")[no_cards], button("Get cards", "open", "cards")],
            copyable("snippet", "Embed code", str(self._frame(address)), rows=3),
            copyable("embed-link", "The address alone, for editors that ask for one", address),
            self.form.segments("height", "Height", _HEIGHTS),
            h.div(".caller-preview")[h.h3["Preview"], self._frame(address)],
        ]

    def _frame(self, address: str) -> Element:
        return h.iframe(
            src=address,
            title=self.desk.settings["title"] or "Bingo caller",
            width="100%",
            height=self.form["height"],
            style="border:0",
            allow="fullscreen; screen-wake-lock; clipboard-write; autoplay",
        )


class OwnTab(CallerPanel):
    """For a frame that denies saving, printing or full screen."""

    title = "Open in its own tab"

    def render(self) -> Node:
        """A link that carries the game."""
        address = self.page.device.site_url + str(self.screen.own_tab_link())
        return own_tab(address, "In its own tab the game can fill the screen, print and save. The calls come along.")
