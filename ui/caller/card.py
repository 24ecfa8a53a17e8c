"""A player's card on their own device. Its marks are kept by the set's code and the card's number."""

from contextlib import suppress
from operator import index

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet
from ui.app.actions import Press, action, entering, pressing
from ui.app.fields import Form
from ui.app.links import Link
from ui.app.page import Page
from ui.app.routes import bundles_for_options
from ui.app.screen import Drawing
from ui.app.store import Store, texts
from ui.caller import shown
from ui.caller.handout import handout, square
from ui.caller.links import CARD, GAME_OPTIONS, link_with, linked_game
from ui.caller.numbering import NO_CODE, card_number, number_field
from ui.caller.settings import CHOICES, LONGEST_TITLE
from ui.widgets import forms
from ui.widgets.controls import button, name, pressed, tool
from ui.widgets.dialogs import ask

LAST_CARD = "my-card"
_HEADING = "My bingo card"
_OPTIONS = ("card", *(each.name for each in CHOICES), *GAME_OPTIONS)


class MarkedCard:
    """One card of a set, and the marks on it."""

    def __init__(self, page: Page, cards: CardSet, number: int) -> None:
        self._page, self._cards, self._number = page, cards, number
        self._key = f"marks/{cards.code}/{number}"
        self.load()
        shown.prepare(page, cards.variety)

    def load(self) -> None:
        """Read the marks, which another tab may have changed."""
        self._marks = self._page.store.load(self._key, lambda record: set(map(index, record["balls"])), "card") or set()

    def draw(self, title: Node) -> Node:
        """The card, with a button for each square."""
        shown.prepare(self._page, variety := self._cards.variety)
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


class CardForm:
    """Asks for a set's code and a card's number. `query` holds what a link has said of them."""

    def __init__(self, store: Store, query: dict[str, str], *, asks_for_code: bool) -> None:
        code, number = query.get("cards", ""), query.get("card", "")
        self.query, self.form = query, Form(store, LAST_CARD, about=f"{code}/{number}")
        self._code, self._number = self.form.field("cards", code), self.form.field("card", number)
        self._asks_for_code = not (code and code == self._code.text and self._cards()) or asks_for_code

    def draw(self, title: Node, start: Press) -> Node:
        """The fields, and the button."""
        hint = "It is on the caller's screen."
        return h.div(".my-card-form.sheet.stack", **entering(start))[
            h.h2[title],
            self._asks_for_code and forms.text(self._code, "Card code", hint, autocapitalize="characters"),
            number_field(self._number, "Your card number", "The caller gives everyone a different one."),
            button("Show my card", start, "primary big"),
        ]

    def read(self) -> tuple[CardSet, int] | None:
        """The set and the number; or None, with the reason beside its field."""
        cards = self._cards()
        return (cards, number) if cards and (number := card_number(self._number, cards)) else None

    def _cards(self) -> CardSet | None:
        code = self._code.text
        self._code.error = self._number.error = ""
        with suppress(ValueError):
            if self.query.get("cards", code) != code and CardSet.from_code(code):
                self.query = {}  # A code for numbers needs no list, and the title that we hold is another set's.
        try:
            return CardSet.from_code(code, linked_game(self.query | {"cards": code}).view(None).variety)
        except ValueError as error:
            self._code.error = str(error) if code.strip() else NO_CODE
            return None


class CardScreen:
    """The form, as far as the link leaves out the code or the number, and then the card."""

    def __init__(self, page: Page, link: Link) -> None:
        last = page.store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = {option: text for option, text in link.query.items() if option in _OPTIONS}
        resumes = not given or ("card" not in given and given.get("cards") == last.get("cards"))
        query = {**(last if resumes else {}), **given}
        self._page, self._asking = page, CardForm(page.store, query, asks_for_code=not given)
        self._card: MarkedCard | None = None
        page.name_unknown_option(link, _OPTIONS)
        if query.get("cards") and query.get("card") and not self._asking.form.is_typed_in:
            page.fetch(*bundles_for_options(query), then=self.start)

    def draw(self) -> Drawing:
        """The card, or the way to it."""
        title = name(self._asking.query.get("title", "")[:LONGEST_TITLE] or "Bingo")
        if not (card := self._card):
            return Drawing(self._asking.draw(title, self.start), _HEADING)
        tools = [tool("undo", "Clear my marks", card.clear), tool("grid", "Another card", self.another)]
        return Drawing(card.draw(title), _HEADING, tools, "night", stays_awake=True, on_stored_elsewhere=card.load)

    def start(self) -> None:
        """Show the card whose code and number are on the form."""
        if found := self._asking.read():
            cards, number = found
            self._card = MarkedCard(self._page, cards, number)
            self._asking.query |= {"cards": cards.code, "card": str(number)}
            self._asking.form.used()
            self._page.store.save(LAST_CARD, {"link": self._asking.query})
            self._page.device.replace_link(str(link_with(CARD, self._asking.query)))

    def another(self) -> None:
        """Go back to the form. The marks stay."""
        self._card, self._asking = None, CardForm(self._page.store, self._asking.query, asks_for_code=True)
