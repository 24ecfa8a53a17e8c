"""Sharing a game: its cards with pupils, as practice, with a colleague, or on the class page."""

import htpy as h
from htpy import Node

from engine.bingo.caller.links import caller_link, link_with
from engine.bingo.caller.settings import EMBED
from engine.bingo.library.open_game import OpenGame
from engine.bingo.library.practised import note_practice
from engine.bingo.library.travelling import write_link
from engine.bingo.pictures.quick_check import has_own_images
from engine.bingo.practice.links import practice_link
from engine.forms import Field
from engine.links import Link
from ui.app.actions import Press
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.copying import address_of, copyable
from ui.bingo.handing_out.pupils import PupilsLinks, print_button, without_images
from ui.bingo.handing_out.qr_codes import QrCode
from ui.bingo.handing_out.sending import Sending
from ui.bingo.languages import language_of
from ui.widgets import forms
from ui.widgets.controls import button, icon, link_button

_WITH = {"pupils": "Players", "practice": "Practice", "colleague": "A colleague", "page": "A web page"}
_HEIGHTS = {"360": "Small", "480": "Medium", "600": "Large"}


class Share:
    """Each choice has one thing to copy. Where a link would lose the teacher's images, it comes last.

    `results` is the link to the game's page of results. On that page there is none, and Practice is chosen.
    """

    def __init__(self, page: Page, opened: OpenGame, get_cards: Press, results: Link | None) -> None:
        self._page, self._opened, self._get_cards, self._results = page, opened, get_cards, results
        self._has_images = has_own_images(opened.view.variety.entries)
        self._with = Field("with", "pupils" if results else "practice", self._chosen)
        self._practice = QrCode(page)
        self._height = opened.draft("embed").field("height", 480)
        self._pupils, self._sending = PupilsLinks(page, opened), Sending(page, opened.game)
        self._chosen()

    def draw(self) -> Dialog:
        """Who it is for, and what to give them."""
        if self._pupils.qr_code.is_enlarged:
            return self._pupils.projected()
        if self._practice.is_enlarged:
            return self._projected_practice()
        body = {
            "pupils": self._for_pupils,
            "practice": self._as_practice,
            "colleague": self._for_a_colleague,
            "page": self._for_a_page,
        }
        choice = forms.segments(self._with, "What is it for?", _WITH)
        return Dialog("Share", [choice, body[self._with.text]()], wide=self._with.text == "page")

    def _for_pupils(self) -> Node:
        if not self._has_images:
            return self._pupils.draw() or self._no_cards("Then players can use their phones and tablets.")
        paper = print_button(self._page, self._opened) or self._no_cards("Get them, and print them.")
        return without_images("Phones would show words instead, so print the cards.", paper, self._pupils.draw())

    def _as_practice(self) -> Node:
        page, link = self._page, practice_link(self._opened.as_called)
        how = "Whoever opens it plays alone. Parlor makes the calls, and they tap the answers."
        embedded = link_with(link.path, {EMBED.name: "1", **link.query})
        ways = [
            self._practice.draw("practice-link", "Link to the practice", address_of(page, link), how),
            forms.folded("embed-practice", "Put it on a web page", self._embedding(embedded, "Bingo practice")),
            h.div(".field")[
                link_button([icon("chart"), "Results"], self._results),
                h.p(".hint")["At the end of a card, each player can hand in a result, to show you what was missed."],
            ]
            if self._results and self._opened.game.entries
            else None,
        ]
        return without_images("Players would see each one's word.", None, ways) if self._has_images else ways

    def _projected_practice(self) -> Dialog:
        game = self._opened.as_called
        language, address = language_of(self._page, game.spoken), address_of(self._page, practice_link(game))
        title, how = game.title or language.gettext("Practice"), language.gettext("Scan it to practise.")
        return self._practice.projected(title, address, how, language)

    def _chosen(self) -> None:
        if self._with.text == "practice":
            note_practice(self._page.store, self._opened.kept._replace(game=self._opened.as_called))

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
            return without_images(
                "To include them, send the game as a file.",
                [about, self._sending.switches(), self._file("primary")],
                link,
            )
        return [about, link, self._sending.switches(), self._file()]

    def _file(self, kind: str = "") -> Node:
        return h.div(".row")[button([icon("download"), "Download the game"], self._sending.export_game, kind)]

    def _for_a_page(self) -> Node:
        opened, view = self._opened, self._opened.view
        link = caller_link(view, view.opening_pattern.key, {EMBED.name: "1"} | opened.link_options())
        embedding = [
            h.p["Paste this into your page's HTML. It carries the list, the cards and your settings, but no names."],
            None
            if view.cards
            else self._no_cards("Make them first, so that the caller on your page can check winners."),
            self._embedding(link, "Bingo caller", with_preview=True),
        ]
        if self._has_images:
            advice = "A web page would show words instead. Take the game to another computer as a file."
            return without_images(advice, [self._sending.switches(), self._file("primary")], embedding)
        return embedding

    def _embedding(self, link: Link, untitled: str, *, with_preview: bool = False) -> Node:
        """A bare frame, since school platforms strip scripts. The preview is that very frame."""
        address = address_of(self._page, link)
        frame = h.iframe(
            src=address,
            title=self._opened.game.title or untitled,
            width="100%",
            height=self._height.text,
            style="border:0",
            allow="fullscreen; screen-wake-lock; clipboard-write; autoplay",
        )
        return [
            copyable(self._page, "snippet", "Embed code", str(frame), rows=3),
            copyable(self._page, "embed-link", "The address alone, for editors that ask for one", address),
            forms.segments(self._height, "Height", _HEIGHTS),
            with_preview and h.div(".caller-preview")[h.h3["Preview"], frame],
        ]

    def _no_cards(self, why: str) -> Node:
        return h.div(".row")[h.p(".grow")[f"There are no cards yet. {why}"], button("Get cards", self._get_cards)]
