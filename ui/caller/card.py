"""A player's card on their own device. Its marks are kept by the set's code and the card's number."""

from contextlib import suppress
from operator import index

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet
from ui.app.actions import action, entering, pressing
from ui.app.fields import Form
from ui.app.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.store import texts
from ui.caller.handout import handout, square
from ui.caller.links import CARD, GAME_OPTIONS, link_with, linked_game
from ui.caller.numbering import NO_CODE, card_number, number_field
from ui.caller.settings import LONGEST_TITLE
from ui.widgets import forms
from ui.widgets.controls import button, name, pressed, tool
from ui.widgets.dialogs import ask

LAST_CARD = "my-card"
_OPTIONS = ("card", "title", *GAME_OPTIONS)


class MarkedCard:
    """One card of a set, and the marks on it."""

    def __init__(self, page: Page, cards: CardSet, number: int) -> None:
        self._page, self._cards, self._number = page, cards, number
        self._key = f"marks/{cards.code}/{number}"
        self.load()

    def load(self) -> None:
        """Read the marks, which another tab may have changed."""
        self._marks = self._page.store.load(self._key, lambda record: set(map(index, record["balls"])), "card") or set()

    def draw(self, title: Node) -> Node:
        """The card, with a button for each square."""
        variety = self._cards.variety
        squares = [
            square(
                variety, ball, h.button, aria_pressed=pressed(ball in self._marks), **pressing(action(self.mark, ball))
            )
            if ball
            else square(variety, None)
            for ball in self._cards.squares(self._number)
        ]
        return h.div(".my-card")[
            h.h2[title, h.b[f"Card {self._number}"]], h.div(".handout-box")[handout(variety, squares)]
        ]

    def mark(self, ball: int) -> None:
        """Mark a square, or take a mark off."""
        self.load()
        self._keep(self._marks ^ {ball})

    def clear(self) -> None:
        """Take off every mark, asking first."""
        detail = "The card stays the same, ready for the next game."
        ask(self._page, "Clear your marks?", detail, "Clear them", lambda: self._keep(set()))

    def _keep(self, marks: set[int]) -> None:
        self._marks = marks
        self._page.store.save(self._key, {"balls": sorted(marks)})


class CardScreen:
    """Asks for a code and a number, as far as the link leaves them out, and then shows the card."""

    def __init__(self, page: Page, link: Link) -> None:
        last = page.store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = {option: text for option, text in link.query.items() if option in _OPTIONS}
        resumes = not given or ("card" not in given and given.get("cards") == last.get("cards"))
        self._page, self._query = page, {**(last if resumes else {}), **given}
        self.another()
        page.name_unknown_option(link, _OPTIONS)
        if not self._form.is_typed_in:
            cards = self._code.text and self._find_cards()
            if cards and self._number.text:
                self.start()
            self._asks_for_code = not (given and cards)
        elif given.get("cards") == self._code.text:
            self._asks_for_code = not self._find_cards()

    def draw(self) -> Drawing:
        """The card, or the way to it."""
        title = name(self._query.get("title", "")[:LONGEST_TITLE] or "Bingo")
        if card := self._card:
            tools = [tool("undo", "Clear my marks", card.clear), tool("grid", "Another card", self.another)]
            body = card.draw(title)
            return Drawing(body, "My bingo card", tools, "night", stays_awake=True, on_stored_elsewhere=card.load)
        hint = "It is on the caller's screen."
        body = h.div(".my-card-form.sheet.stack", **entering(self.start))[
            h.h2[title],
            self._asks_for_code and forms.text(self._code, "Card code", hint, autocapitalize="characters"),
            number_field(self._number, "Your card number", "The caller gives everyone a different one."),
            forms.other_errors([self._code]),
            button("Show my card", self.start, "primary big"),
        ]
        return Drawing(body, "My bingo card")

    def another(self) -> None:
        """Go to the form, filled in for the card that was last asked for. Its marks stay."""
        self._card: MarkedCard | None = None
        self._asks_for_code = True
        code, number = self._query.get("cards", ""), self._query.get("card", "")
        self._form = Form(self._page.store, LAST_CARD, about=f"{code}/{number}")
        self._code, self._number = self._form.field("cards", code), self._form.field("card", number)

    def start(self) -> None:
        """Show the card whose code and number are on the form."""
        if (cards := self._find_cards()) and (number := card_number(self._number, cards)):
            self._card = MarkedCard(self._page, cards, number)
            self._query |= {"cards": cards.code, "card": str(number)}
            self._page.store.save(LAST_CARD, {"link": self._query})
            self._form.used()
            self._page.device.replace_link(str(link_with(CARD, self._query)))

    def _find_cards(self) -> CardSet | None:
        code = self._code.text
        self._code.error = self._number.error = ""
        if not code.strip():
            self._code.error = NO_CODE
            return None
        with suppress(ValueError):
            if self._query.get("cards", code) != code and CardSet.from_code(code):
                self._query = {}  # A code for numbers needs no list, and the title that we hold is another set's.
        try:
            return CardSet.from_code(code, linked_game(self._query | {"cards": code}).view(None).variety)
        except ValueError as error:
            self._code.error = str(error)
            return None
