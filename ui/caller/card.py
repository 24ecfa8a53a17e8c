"""A player's card on their own device. Two pupils can share one, each with their own marks."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet, set_of
from engine.bingo.names import LONGEST_NAME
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
from ui.caller.marks import Marks, OpenedCards
from ui.caller.numbering import NO_CODE, card_number, number_field
from ui.caller.settings import CHOICES, LONGEST_TITLE
from ui.widgets import forms
from ui.widgets.controls import button, name, pressed, tool
from ui.widgets.dialogs import ask

LAST_CARD = "my-card"
_HEADING = "My bingo card"
_OPTIONS = ("card", "name", *(each.name for each in CHOICES), *GAME_OPTIONS)


class MarkedCard:
    """One card of a set, and the marks on it."""

    def __init__(self, page: Page, cards: CardSet, number: int, pupil: str) -> None:
        self._page, self._cards, self._number = page, cards, number
        self._opened = OpenedCards(page.store, cards.code)
        stored = self._opened.load(number)
        self.pupil = pupil or stored.name
        self._keep(stored.balls)
        self.shares_device = len(self._opened.numbers()) > 1
        shown.prepare(page, cards.variety)

    def load(self) -> None:
        """Read the marks, which another tab may have changed."""
        self._marks = self._opened.load(self._number).balls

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
            h.h2[title, h.b[_whose(self._number, self.pupil)]], h.div(".handout-box")[handout(variety, squares)]
        ]

    def mark(self, ball: int) -> None:
        """Mark a square, or take a mark off."""
        self.load()
        self._keep(self._marks ^ {ball})

    def clear(self) -> None:
        """Take off every mark, asking first."""
        detail = "The card stays the same, ready for the next game."
        ask(self._page, "Clear your marks?", detail, "Clear them", lambda: self._keep(frozenset()))

    def _keep(self, marks: frozenset[int]) -> None:
        self._marks = marks
        self._opened.save(self._number, Marks(marks, self.pupil))


class CardForm:
    """Asks for a set's code and a card's number. `query` holds what a link has said of them."""

    def __init__(self, store: Store, query: dict[str, str], *, asks_for_code: bool) -> None:
        code, number = query.get("cards", ""), query.get("card", "")
        self.query, self.form = query, Form(store, LAST_CARD, about=f"{code}/{number}")
        self._code, self._number = self.form.field("cards", code), self.form.field("card", number)
        knows_set = bool(code and code == self._code.text and self.cards())
        self._asks_for_code = asks_for_code or not knows_set
        self._opened: dict[int, str] = {}
        """The pupil, if one is named, of each card of the set that has been opened here."""
        if knows_set:
            opened = OpenedCards(store, code)
            self._opened = {number: opened.load(number).name for number in opened.numbers()}

    def draw(self, title: Node, start: Press, resume: Callable[[int], object]) -> Node:
        """The cards that were opened here before, and the fields for another. A named pupil gets no other."""
        hint = "It is on the caller's screen."
        cards = [button(_whose(*card), action(resume, card[0]), "big") for card in self._opened.items()]
        fields = [
            self._asks_for_code and forms.text(self._code, "Card code", hint, autocapitalize="characters"),
            number_field(self._number, "Your card number", "The caller gives everyone a different one."),
            button("Show my card", start, "primary big"),
        ]
        return h.div(".my-card-form.sheet.stack", **entering(start))[
            h.h2[title],
            [h.h3["Whose card is it?"], h.div(".row")[cards]] if cards else None,
            None if cards and "name" in self.query else fields,
        ]

    def read(self) -> tuple[CardSet, int] | None:
        """The set and the number; or None, with the reason beside its field."""
        cards = self.cards()
        return (cards, number) if cards and (number := card_number(self._number, cards)) else None

    def cards(self) -> CardSet | None:
        """The set whose code is on the form; or None, with the reason beside its field."""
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
    """The form, as far as the link leaves out the code or the number, and then the card.

    The class's link never opens the last card unasked, for another pupil may be holding the tablet now.
    """

    def __init__(self, page: Page, link: Link) -> None:
        last = page.store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = {option: text for option, text in link.query.items() if option in _OPTIONS}
        query = given or last
        if "list" not in given and _is_same_set(given.get("cards", ""), last.get("cards", "")):
            query = {option: text for option, text in last.items() if option not in ("card", "name")} | given
        self._page, self._asking = page, CardForm(page.store, query, asks_for_code=not given)
        self._card: MarkedCard | None = None
        page.name_unknown_option(link, _OPTIONS)
        is_clear = given or len(OpenedCards(page.store, query.get("cards", "")).numbers()) < 2
        if is_clear and query.get("cards") and query.get("card") and not self._asking.form.is_typed_in:
            page.fetch(*bundles_for_options(query), then=self.start)

    def draw(self) -> Drawing:
        """The card, or the way to it."""
        title = name(self._asking.query.get("title", "")[:LONGEST_TITLE] or "Bingo")
        if not (card := self._card):
            return Drawing(self._asking.draw(title, self.start, self.resume), _HEADING)
        can_change = card.shares_device or not card.pupil
        tools = [tool("undo", "Clear my marks", card.clear), can_change and tool("grid", "Another card", self.another)]
        return Drawing(card.draw(title), _HEADING, tools, "night", stays_awake=True, on_stored_elsewhere=card.load)

    def start(self) -> None:
        """Show the card whose code and number are on the form."""
        if found := self._asking.read():
            self._show(*found)

    def resume(self, number: int) -> None:
        """Go on with a card that was opened here before."""
        if cards := self._asking.cards():
            self._show(cards.resized(number) if number > len(cards) else cards, number)

    def another(self) -> None:
        """Go back to the form. The marks stay."""
        self._card, self._asking = None, CardForm(self._page.store, self._asking.query, asks_for_code=True)

    def _show(self, cards: CardSet, number: int) -> None:
        query = self._asking.query
        pupil = query.get("name", "")[:LONGEST_NAME] if query.get("card") == str(number) else ""
        self._card = MarkedCard(self._page, cards, number, pupil)
        link = link_with(CARD, query | {"cards": cards.code, "card": str(number), "name": self._card.pupil})
        self._asking.query = dict(link.query)
        self._asking.form.used()
        self._page.store.save(LAST_CARD, {"link": link.query})
        self._page.device.replace_link(str(link))


def _whose(number: int, pupil: str) -> Node:
    return [pupil and [name(pupil), " · "], f"Card {number}"]


def _is_same_set(code: str, other: str) -> bool:
    with suppress(ValueError):
        return set_of(code) == set_of(other)
    return False
