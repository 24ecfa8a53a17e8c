"""Sharing a game with pupils, a colleague or the class page."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import caller_link
from engine.bingo.library.open_game import OpenGame
from engine.bingo.library.travelling import write_link
from engine.bingo.pictures.quick_check import has_own_images
from engine.forms import Field
from ui.app.actions import Press
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import address_of, copyable
from ui.bingo.handing_out.pupils import PupilsLinks, print_button, without_images
from ui.bingo.handing_out.sending import Sending
from ui.widgets import forms
from ui.widgets.controls import button, icon

_WITH = {"pupils": "Pupils", "colleague": "A colleague", "page": "The class page"}
_HEIGHTS = {"360": "Small", "480": "Medium", "600": "Large"}


class Share:
    """Three choices, each with one thing to copy. Where a link would lose the teacher's images, it comes last."""

    def __init__(self, page: Page, opened: OpenGame, get_cards: Press) -> None:
        self._page, self._opened, self._get_cards = page, opened, get_cards
        self._has_images = has_own_images(opened.view.variety.entries)
        self._with = Field("with", "pupils")
        self._height = opened.draft("embed").field("height", 480)
        self._pupils, self._sending = PupilsLinks(page, opened), Sending(page, opened.game)

    def draw(self) -> Dialog:
        """Who it is for, and what to give them."""
        if self._pupils.enlarged:
            return self._pupils.projected()
        body = {"pupils": self._for_pupils, "colleague": self._for_a_colleague, "page": self._for_a_page}
        choice = forms.segments(self._with, "Share with", _WITH)
        return Dialog("Share", [choice, body[self._with.text]()], wide=self._with.text == "page")

    def _for_pupils(self) -> Node:
        if not self._has_images:
            return self._pupils.draw() or self._no_cards("Then pupils can play on their phones and tablets.")
        paper = print_button(self._page, self._opened) or self._no_cards("Get them, and print them.")
        return without_images(
            "Pupils' phones would show each one's word, so print the cards.", paper, self._pupils.draw()
        )

    def _for_a_colleague(self) -> Node:
        link: Node
        try:
            link = copyable(
                self._page, "game-link", "Link to the game", address_of(self._page, write_link(self._sending.shared()))
            )
        except ValueError as error:
            link = h.p(".caller-note")[str(error)]
        about = h.p["Whoever opens it gets the whole game in My games: the list, your choices and the cards."]
        if self._has_images:
            return without_images("A file has them.", [about, self._sending.switches(), self._file("primary")], link)
        return [about, link, self._sending.switches(), self._file()]

    def _file(self, kind: str = "") -> Node:
        return h.div(".row")[button([icon("download"), "Download the game"], self._sending.export_game, kind)]

    def _for_a_page(self) -> Node:
        """A bare frame, since school platforms strip scripts. The preview is that very frame."""
        page, opened, view = self._page, self._opened, self._opened.view
        address = address_of(page, caller_link(view, view.opening_pattern.key, {"embed": "1"} | opened.link_options()))
        frame = h.iframe(
            src=address,
            title=opened.game.title or "Bingo caller",
            width="100%",
            height=self._height.text,
            style="border:0",
            allow="fullscreen; screen-wake-lock; clipboard-write; autoplay",
        )
        embedding = [
            h.p["Paste this into your page's HTML. It carries the list, the cards and your settings, but no names."],
            None if view.cards else self._no_cards("Get them first, and the embedded caller can check winners."),
            copyable(page, "snippet", "Embed code", str(frame), rows=3),
            copyable(page, "embed-link", "The address alone, for editors that ask for one", address),
            forms.segments(self._height, "Height", _HEIGHTS),
            h.div(".caller-preview")[h.h3["Preview"], frame],
        ]
        if self._has_images:
            advice = "A class page would show each one's word. Take the game to another computer as a file."
            return without_images(advice, [self._sending.switches(), self._file("primary")], embedding)
        return embedding

    def _no_cards(self, why: str) -> Node:
        return h.div(".row")[h.p(".grow")[f"There are no cards yet. {why}"], button("Get cards", self._get_cards)]
