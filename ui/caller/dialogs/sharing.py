"""The caller in somebody else's page, and the way out of it."""

import htpy as h

from ui.app.actions import Press
from ui.app.links import Link
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.copying import address_of, copyable, own_tab_offer
from ui.caller.game import CallerGame
from ui.caller.links import caller_link
from ui.caller.settings import TITLE
from ui.widgets import forms
from ui.widgets.controls import button

_HEIGHTS = {"360": "Small", "480": "Medium", "600": "Large"}


class Embed:
    """A bare frame, since school platforms strip scripts. The preview is that very frame."""

    def __init__(self, page: Page, game: CallerGame, get_cards: Press) -> None:
        self._page, self._game, self._get_cards = page, game, get_cards
        self._height = game.form("embed").field("height", 480)

    def draw(self) -> Dialog:
        """The snippet, the address alone, and the preview."""
        page, view, settings = self._page, self._game.view, self._game.settings
        address = address_of(page, caller_link(view, view.opening_pattern.key, {"embed": "1"} | settings.as_query()))
        frame = h.iframe(
            src=address,
            title=settings[TITLE] or "Bingo caller",
            width="100%",
            height=self._height.text,
            style="border:0",
            allow="fullscreen; screen-wake-lock; clipboard-write; autoplay",
        )
        no_cards = "There are no cards yet. Get them first, and the embedded caller can check winners."
        body = [
            h.p["Paste this into your page's HTML. It carries the list, the cards, the pattern and your settings."],
            None if view.cards else h.div(".row")[h.p(".grow")[no_cards], button("Get cards", self._get_cards)],
            copyable(page, "snippet", "Embed code", str(frame), rows=3),
            copyable(page, "embed-link", "The address alone, for editors that ask for one", address),
            forms.segments(self._height, "Height", _HEIGHTS),
            h.div(".caller-preview")[h.h3["Preview"], frame],
        ]
        return Dialog("Embed in a page", body, wide=True)


def own_tab(page: Page, link: Link) -> Dialog:
    """For a frame that denies saving, printing or full screen."""
    reason = "In its own tab the game can fill the screen, print and save. The calls come along."
    return Dialog("Open in its own tab", own_tab_offer(page, link, reason))
