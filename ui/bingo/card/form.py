"""The form that leads to a player's card."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import Languages
from engine.bingo.cards.sets import CardSet, count_in, is_for_words, is_largest
from engine.bingo.pupil.links import LAST_CARD, CardRequest
from engine.bingo.pupil.marks import OpenedCards
from engine.storage.drafts import Draft
from ui.app.actions import Press, action, entering
from ui.app.language import Language
from ui.app.page import Page
from ui.bingo.card.marking import whose
from ui.bingo.languages import language_of
from ui.bingo.numbering import card_number, number_field
from ui.widgets import forms
from ui.widgets.controls import button


class CardForm:
    """Asks for a set's code and a card's number. `request` holds what a link has said of them."""

    def __init__(self, page: Page, request: CardRequest, *, asks_for_code: bool) -> None:
        self._page, store = page, page.store
        code, number = request.code, request.number
        self.request, self.form = request, Draft(store, LAST_CARD, about=f"{code}/{number}")
        self._code, self._number = self.form.field("cards", code), self.form.field("card", number)
        known = self.cards() if code and code == self._code.text else None
        self._asks_for_code = asks_for_code or not known
        self._opened: dict[int, str] = {}
        """The pupil, if one is named, of each card of the set that has been opened here."""
        if known:
            opened = OpenedCards(store, code)
            self._opened = {number: opened.load(number).name for number in opened.numbers()}

    @property
    def language(self) -> Language:
        """The language of the game that the link is for."""
        return language_of(self._page, Languages.of(self.request.query))

    def draw(self, title: Node, start: Press, take: Press, resume: Callable[[int], object]) -> Node:
        """The cards that were opened here before, and the fields for another. A named pupil gets no other."""
        language = self.language
        code_label = language.gettext("Card code")
        hint = language.gettext("It is on the caller's screen. If there is only a link or a QR code, open that.")
        cards = [button(whose(*card, language), action(resume, card[0]), "big") for card in self._opened.items()]
        fields = [
            self._asks_for_code and forms.text(self._code, code_label, hint, autocapitalize="characters"),
            number_field(
                self._number,
                language.gettext("Your card number"),
                [language.gettext("The caller gives everyone a different one."), " ", self._range()],
            ),
            button(language.gettext("Show my card"), start, "primary big"),
            self._may_deal and button(language.gettext("Give me any card"), take, "big"),
        ]
        return h.div(".my-card-form.sheet.stack", **entering(start))[
            h.h2[title],
            [h.h3[language.gettext("Whose card is it?")], h.div(".row")[cards]] if cards else None,
            None if cards and "name" in self.request.query else fields,
        ]

    def _range(self) -> Node:
        """Any whole code says how many cards there are."""
        with suppress(ValueError):
            sentence = self.language.gettext("It is from 1 to {count:,}.", count=count_in(self.code))
            return h.span(".my-card-range")[sentence]
        return None

    @property
    def _may_deal(self) -> bool:
        return is_largest(self.code) or (self.request.deals and self.code == self.request.code)

    @property
    def code(self) -> str:
        """What is in the code's field."""
        return self._code.text

    def read(self) -> tuple[CardSet, int] | None:
        """The set and the number; or None, with the reason beside its field."""
        cards = self.cards()
        return (cards, number) if cards and (number := card_number(self._number, cards, self.language)) else None

    def cards(self) -> CardSet | None:
        """The set whose code is on the form; or None, with the reason beside its field."""
        code = self._code.text
        self._code.error = self._number.error = ""
        self.request = self.request.for_code(code)
        try:
            return self.request.cards(code)
        except ValueError as error:
            self._code.error = self._refusal(error) if code.strip() else self.language.gettext("Type the code.")
            return None

    def _refusal(self, error: ValueError) -> str:
        """The engine names the cause only in English."""
        with suppress(ValueError):
            if is_for_words(self.code) and not self.request.has_words:
                return self.language.gettext("These cards have their own words. Open their link or their QR code.")
        if not self.language.catalog:
            return str(error)
        return self.language.gettext("This code doesn't open a card. Check it, or ask for the link again.")
