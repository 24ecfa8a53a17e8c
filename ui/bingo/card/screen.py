"""The way to a player's card on their own device. Two pupils can share one, each with their own marks."""

from engine.bingo.caller.settings import Languages
from engine.bingo.cards.sets import CardSet
from engine.bingo.pupil.links import CARD_OPTIONS, CardRequest, any_number
from engine.links import Link
from ui.app.page import Page
from ui.app.routes import bundles_for_options
from ui.app.screen import Drawing
from ui.app.waiting import Pending, carry_on
from ui.bingo.card.form import CardForm
from ui.bingo.card.marking import Marking
from ui.bingo.languages import language_of
from ui.bingo.title import title_words
from ui.widgets.controls import tool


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
        await self._fetch_lesson()
        if found := self._asking.read():
            self._show(*found)

    async def take_card(self) -> None:
        """Show any card of a set that is dealt."""
        await self._fetch_lesson()
        if cards := self._asking.cards():
            self._show(cards, any_number(cards))

    async def resume(self, number: int) -> None:
        """Go on with a card that was opened here before."""
        await self._fetch_lesson()
        if cards := self._asking.cards():
            self._show(cards.resized(number) if number > len(cards) else cards, number)

    def another(self) -> None:
        """Go back to the form. The marks stay."""
        self._marking, self._asking = None, CardForm(self._page, self._asking.request, asks_for_code=True)

    def _fetch_lesson(self) -> Pending[None]:
        return self._page.downloads.fetch(*_lessons_for(self._asking.request, self._asking.code))

    def _show(self, cards: CardSet, number: int) -> None:
        card, link = self._asking.request.open(self._page.store, cards, number)
        self._marking = Marking(self._page, card, Languages.of(link.query))
        self._asking.form.used()
        self._asking.request = CardRequest(link.query, is_linked=True)
        self._page.device.replace_link(str(link))


def _lessons_for(request: CardRequest, code: str) -> tuple[str, ...]:
    return ("bingo-lessons",) if request.needs_lesson(code) else ()
