"""A player's card on their own device. Its marks are kept by the set's code and the card's number."""

from collections.abc import Collection, Iterator, Mapping
from operator import index
from typing import Any

import htpy as h
from htpy import Node

from engine import BadSetup
from engine.bingo.cardset import CardSet
from ui.caller.addresses import CARD, GAME_OPTIONS, link_with, table_in
from ui.caller.desk import LONGEST_TITLE
from ui.caller.handout import handout, square
from ui.caller.numbering import NO_CODE, card_number, number_field
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.controls import button, name, pressed, tool
from ui.widgets.dialogs import Confirm
from ui.app.screen import Screen
from ui.app.store import texts

MARKS = "marks/"
LAST_CARD = "my-card"


class CardScreen(Screen):
    """Asks for a code and a number, as far as the link leaves them out, and then shows the card."""

    title = "My bingo card"

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        last = page.store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = {option: text for option, text in link.query.items() if option in self.link_options}
        resumes = not given or ("card" not in given and given.get("cards") == last.get("cards"))
        self._query = {**(last if resumes else {}), **given}
        self.cards: CardSet | None = None
        self.number = 0
        self.form.fill({"cards": self._query.get("cards"), "card": self._query.get("card")})
        if self.form["cards"]:
            self._find_cards()
        self._asks_for_code = not given or self.cards is None
        if self.cards and self.form["card"]:
            self.on_start("")

    @classmethod
    def previews(cls, path: str) -> Iterator[tuple[Link, Mapping[str, str]]]:
        """The form for a link that has the code, and the form for none."""
        yield Link(path, {"cards": CardSet.create(1, "").code}), {"unless-saved": LAST_CARD, "unless-options": "card"}
        yield Link(path), {"unless-saved": LAST_CARD, "unless-options": "card cards"}

    @property
    def link_options(self) -> Collection[str]:
        """The card, and the game that its set is for."""
        return ("card", "title", *GAME_OPTIONS)

    @property
    def surface(self) -> str:
        """A card fills the screen."""
        return "night" if self.number else "paper"

    @property
    def stays_awake(self) -> bool:
        """While there is a card to mark."""
        return bool(self.number)

    def tools(self) -> Node:
        """A clean card for the next game, or another card."""
        return bool(self.number) and [tool("undo", "Clear my marks", "clear"), tool("grid", "Another card", "another")]

    def render(self) -> Node:
        """The card, or the way to it."""
        title = name(self._query.get("title", "")[:LONGEST_TITLE] or "Bingo")
        if not (self.cards and self.number):
            code = self.form.text("cards", "Card code", "It is on the caller's screen.", autocapitalize="characters")
            return h.div(".my-card-form.sheet.stack", data_enter="start")[
                h.h2[title],
                code if self._asks_for_code else None,
                number_field(self.form, "Your card number", "The caller gives everyone a different one."),
                self.form.other_errors(),
                button("Show my card", "start", kind="primary big"),
            ]
        variety, marks = self.cards.variety, self._marks()
        squares = [
            square(variety, ball, h.button, data_action="mark", data_value=ball, aria_pressed=pressed(ball in marks))
            if ball
            else square(variety, None)
            for ball in self.cards.squares(self.number)
        ]
        return h.div(".my-card")[
            h.h2[title, h.b[f"Card {self.number}"]], h.div(".handout-box")[handout(variety, squares)]
        ]

    def on_start(self, _: str) -> None:
        """Show the card whose code and number are on the form."""
        self._find_cards()
        if self.cards:
            self.number = card_number(self.form, self.cards)
        if self.cards and self.number:
            self._query |= {"cards": self.cards.code, "card": str(self.number)}
            self.page.store.save(LAST_CARD, {"link": self._query})
            self.device.replace_link(str(link_with(CARD, self._query)))

    def on_another(self, _: str) -> None:
        """Go back to the form. The marks stay."""
        self.number, self._asks_for_code = 0, True

    def on_mark(self, ball: str) -> None:
        """Mark a square, or take a mark off."""
        self._keep(self._marks() ^ {int(ball)})

    def on_clear(self, _: str) -> None:
        """Take off every mark, asking first."""
        detail = "The card stays the same, ready for the next game."
        self.page.dialog = Confirm(self.page, "Clear your marks?", detail, "Clear them", lambda: self._keep(set()))

    def _find_cards(self) -> None:
        self.form.errors.clear()
        self.cards = None
        if not self.form["cards"].strip():
            self.form.errors["cards"] = NO_CODE
            return
        if self._query.get("cards", self.form["cards"]) != self.form["cards"] and self._names_numbers():
            self._query = {}  # The list and title that we hold are another set's.
        try:
            view = table_in(self._query | {"cards": self.form["cards"]}).view(0)
            self.cards = CardSet.from_code(view.cards, view.variety)
        except ValueError as error:
            self.form.errors[error.field if isinstance(error, BadSetup) else "cards"] = str(error)

    def _names_numbers(self) -> bool:
        try:
            return bool(CardSet.from_code(self.form["cards"]))
        except ValueError:
            return False

    @property
    def _key(self) -> str:
        return f"{MARKS}{self._query['cards']}/{self.number}"

    def _marks(self) -> set[int]:
        """Read afresh each time, so that two tabs on one card agree."""
        return self.page.store.load(self._key, _balls_in, "card") or set()

    def _keep(self, marks: set[int]) -> None:
        self.page.store.save(self._key, {"balls": sorted(marks)})


def _balls_in(record: dict[str, Any]) -> set[int]:
    return set(map(index, record["balls"]))
