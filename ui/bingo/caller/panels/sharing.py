"""Sharing a game with pupils, a colleague or the class page; and the way out of a frame."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from engine.bingo.caller.links import caller_link
from engine.bingo.caller.settings import TITLE
from engine.bingo.cards.sets import CardSet
from engine.forms import Field
from ui.app.actions import Press
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.pupils import PupilsLinks, images_note
from ui.bingo.copying import address_of, copyable, own_tab_offer
from ui.bingo.games.arriving import for_the_shelf
from ui.bingo.games.exporting import Sending
from ui.bingo.games.playing import Playing
from ui.bingo.games.travelling import game_link
from ui.widgets import forms
from ui.widgets.controls import button, icon

_WITH = {"pupils": "Pupils", "colleague": "A colleague", "page": "The class page"}
_HEIGHTS = {"360": "Small", "480": "Medium", "600": "Large"}


class Share:
    """Three choices, each with one thing to copy."""

    def __init__(self, page: Page, game: CallerGame, playing: Playing, get_cards: Press) -> None:
        self._page, self._game, self._get_cards = page, game, get_cards
        self._with = Field("with", "pupils")
        self._height = game.draft("embed").field("height", 480)
        self._pupils, self._names = PupilsLinks(page, game), playing.names
        shelved = playing.shelved or for_the_shelf(game.view, game.choices())
        self._sending = Sending(page, shelved.with_choices({TITLE.name: shelved.name}) if shelved.is_blank else shelved)

    def draw(self) -> Dialog:
        """Who it is for, and what to give them."""
        body = {"pupils": self._for_pupils, "colleague": self._for_a_colleague, "page": self._for_a_page}
        choice = None if self._pupils.enlarged else forms.segments(self._with, "Share with", _WITH)
        wide = self._with.text == "page" or self._pupils.enlarged
        return Dialog("Share", [choice, body[self._with.text]()], wide=wide, makes_nothing=self._pupils.enlarged)

    def _for_pupils(self) -> Node:
        if not (view := self._game.view).cards:
            return self._no_cards("Then pupils can play on their phones and tablets.")
        return self._pupils.draw(CardSet.from_code(view.cards, view.variety), self._names)

    def _for_a_colleague(self) -> Node:
        link: Node
        try:
            address = address_of(self._page, game_link(self._sending.game, self._sending.extras))
            link = copyable(self._page, "game-link", "Link to the game", address)
        except ValueError as error:
            link = h.p(".caller-note")[str(error)]
        return [
            h.p["Whoever opens this gets the whole game on their own shelf: the list, your choices and the cards."],
            link,
            images_note(self._game.view.variety, "The file has them."),
            self._sending.switches(),
            h.div(".row")[button([icon("download"), "As a file"], self._sending.export_game)],
        ]

    def _for_a_page(self) -> Node:
        """A bare frame, since school platforms strip scripts. The preview is that very frame."""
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
        return [
            h.p["Paste this into your page's HTML. It carries the list, the cards and your settings, but no names."],
            None if view.cards else self._no_cards("Get them first, and the embedded caller can check winners."),
            copyable(page, "snippet", "Embed code", str(frame), rows=3),
            images_note(view.variety, "Other devices won't show them."),
            copyable(page, "embed-link", "The address alone, for editors that ask for one", address),
            forms.segments(self._height, "Height", _HEIGHTS),
            h.div(".caller-preview")[h.h3["Preview"], frame],
        ]

    def _no_cards(self, why: str) -> Node:
        return h.div(".row")[h.p(".grow")[f"There are no cards yet. {why}"], button("Get cards", self._get_cards)]


def own_tab(page: Page, game: CallerGame) -> Callable[[], Dialog]:
    """For a frame that denies saving, printing or full screen."""
    game.renew_tab_id()
    reason = "In its own tab the game can fill the screen, print and save. The calls come along."
    return lambda: Dialog("Open in its own tab", own_tab_offer(page, game.own_tab_link(), reason), makes_nothing=True)
