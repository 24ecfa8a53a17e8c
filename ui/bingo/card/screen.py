"""The way to a player's card on their own device. Two pupils can share one, each with their own marks."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import Languages
from engine.bingo.cards.sets import CardSet, count_in, is_for_words, is_largest
from engine.bingo.pupil.links import CARD_OPTIONS, LAST_CARD, CardRequest, any_number
from engine.bingo.pupil.marks import OpenedCards
from engine.links import Link
from engine.storage.drafts import Draft
from ui.app.actions import Press, action, entering
from ui.app.language import Language
from ui.app.page import Page
from ui.app.routes import bundles_for_options
from ui.app.screen import Drawing
from ui.app.waiting import carry_on
from ui.bingo.card.marking import Marking, whose
from ui.bingo.languages import language_of
from ui.bingo.numbering import card_number, number_field
from ui.bingo.title import title_words
from ui.widgets import forms
from ui.widgets.controls import button, tool


class CardForm:
    """Asks for a set's code and a card's number. `request` holds what a link has said of them."""

    def __init__(self, page: Page, request: CardRequest, *, asks_for_code: bool) -> None:
        self._page, store = page, page.store
        code, number = request.code, request.number
        self.request, self.form = request, Draft(store, LAST_CARD, about=f"{code}/{number}")
        self._code, self._number = self.form.field("cards", code), self.form.field("card", number)
        self._known = self.cards() if code and code == self._code.text else None
        self._asks_for_code = asks_for_code or not self._known
        self._opened: dict[int, str] = {}
        """The pupil, if one is named, of each card of the set that has been opened here."""
        if self._known:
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


class CardScreen:
    """The form, as far as the link leaves out the code or the number, and then the card.

    The class's link never opens the last card unasked, for another pupil may be holding the tablet now.
    """

    def __init__(self, page: Page, link: Link) -> None:
        self._page, request = page, CardRequest.of(page.store, link)
        self._marking: Marking | None = None
        self._can_read_list = False
        page.name_unknown_option(link, CARD_OPTIONS)
        language_of(page, Languages.of(request.query))  # So that the first drawing is in it.
        carry_on(self._ask(request))

    async def _ask(self, request: CardRequest) -> None:
        page, lessons = self._page, _lessons_for(request, request.code)
        await page.downloads.fetch(*bundles_for_options(request.query), *lessons, lasting=True)
        self._asking, self._can_read_list = CardForm(page, request, asks_for_code=not request.is_linked), True
        if self._asking.form.is_typed_in:
            return
        if request.is_settled(page.store):
            await self.start()
        elif request.deals and request.is_linked and request.code:
            cards = self._asking.cards()
            if cards and (number := request.dealt_number(page.store, cards)):
                self._show(cards, number)

    def draw(self) -> Drawing:
        """The card, or the way to it."""
        if not self._can_read_list:  # The last card's link had its list as text, and the reader is on its way.
            return Drawing(None)
        title = title_words(self._asking.request.query.get("title") or "Bingo")
        language = self._asking.language
        heading = language.gettext("My bingo card")
        if not (marking := self._marking):
            return Drawing(
                self._asking.draw(title, self.start, self.take_card, self.resume), heading, language=language
            )
        has_others = marking.card.shares_device or not marking.card.pupil
        return Drawing(
            marking.draw(title),
            heading,
            [marking.clearing_tool(), has_others and tool("grid", language.gettext("Another card"), self.another)],
            "night",
            stays_awake=True,
            timer=marking.timer(),
            on_stored_elsewhere=marking.catch_up,
            language=language,
        )

    async def start(self) -> None:
        """Show the card whose code and number are on the form."""
        await self._page.downloads.fetch(*_lessons_for(self._asking.request, self._asking.code))
        if found := self._asking.read():
            self._show(*found)

    async def take_card(self) -> None:
        """Show any card of a set that is dealt."""
        await self._page.downloads.fetch(*_lessons_for(self._asking.request, self._asking.code))
        if cards := self._asking.cards():
            self._show(cards, any_number(cards))

    async def resume(self, number: int) -> None:
        """Go on with a card that was opened here before."""
        await self._page.downloads.fetch(*_lessons_for(self._asking.request, self._asking.code))
        if cards := self._asking.cards():
            self._show(cards.resized(number) if number > len(cards) else cards, number)

    def another(self) -> None:
        """Go back to the form. The marks stay."""
        self._marking, self._asking = None, CardForm(self._page, self._asking.request, asks_for_code=True)

    def _show(self, cards: CardSet, number: int) -> None:
        card, link = self._asking.request.open(self._page.store, cards, number)
        self._marking = Marking(self._page, card, Languages.of(link.query))
        self._asking.form.used()
        self._asking.request = CardRequest(link.query, is_linked=True)
        self._page.device.replace_link(str(link))


def _lessons_for(request: CardRequest, code: str) -> tuple[str, ...]:
    return ("bingo-lessons",) if request.needs_lesson(code) else ()
