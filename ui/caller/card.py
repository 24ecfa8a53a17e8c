"""The way to a player's card on their own device. Two pupils can share one, each with their own marks."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet, set_of
from engine.bingo.names import LONGEST_NAME
from engine.storage.store import texts
from ui.app.actions import Press, action, entering
from ui.app.fields import Form
from ui.app.language import Language
from ui.app.links import Link
from ui.app.page import Page
from ui.app.routes import bundles_for_options
from ui.app.screen import Dialog, Drawing
from ui.caller.languages import language_of
from ui.caller.links import CARD, GAME_OPTIONS, link_with, linked_game
from ui.caller.marked_card import MarkedCard, whose
from ui.caller.marks import OpenedCards
from ui.caller.numbering import card_number, number_field
from ui.caller.settings import CHOICES, LANGUAGE
from ui.caller.title import title_words
from ui.caller.winning import pattern_choices
from ui.widgets import forms
from ui.widgets.controls import button, tool

LAST_CARD = "my-card"
_OPTIONS = ("card", "name", *(each.name for each in CHOICES), *GAME_OPTIONS)


class CardForm:
    """Asks for a set's code and a card's number. `query` holds what a link has said of them."""

    def __init__(self, page: Page, query: dict[str, str], *, asks_for_code: bool) -> None:
        self._page, store = page, page.store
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

    @property
    def language(self) -> Language:
        """The language of the game that the link is for."""
        return language_of(self._page, LANGUAGE.read(self.query))

    def draw(self, title: Node, start: Press, resume: Callable[[int], object]) -> Node:
        """The cards that were opened here before, and the fields for another. A named pupil gets no other."""
        language = self.language
        code_label, hint = language.gettext("Card code"), language.gettext("It is on the caller's screen.")
        cards = [button(whose(*card, language), action(resume, card[0]), "big") for card in self._opened.items()]
        fields = [
            self._asks_for_code and forms.text(self._code, code_label, hint, autocapitalize="characters"),
            number_field(
                self._number,
                language.gettext("Your card number"),
                language.gettext("The caller gives everyone a different one."),
            ),
            button(language.gettext("Show my card"), start, "primary big"),
        ]
        return h.div(".my-card-form.sheet.stack", **entering(start))[
            h.h2[title],
            [h.h3[language.gettext("Whose card is it?")], h.div(".row")[cards]] if cards else None,
            None if cards and "name" in self.query else fields,
        ]

    def read(self) -> tuple[CardSet, int] | None:
        """The set and the number; or None, with the reason beside its field."""
        cards = self.cards()
        return (cards, number) if cards and (number := card_number(self._number, cards, self.language)) else None

    def cards(self) -> CardSet | None:
        """The set whose code is on the form; or None, with the reason beside its field."""
        code = self._code.text
        self._code.error = self._number.error = ""
        with suppress(ValueError):
            if self.query.get("cards", code) != code and CardSet.from_code(code):
                # A code for numbers needs no list, and the title that we hold is another set's.
                self.query = {LANGUAGE.name: LANGUAGE.read(self.query)}
        try:
            return CardSet.from_code(code, linked_game(self.query | {"cards": code}).view(None).variety)
        except ValueError as error:
            self._code.error = self._refusal(error) if code.strip() else self.language.gettext("Type the code.")
            return None

    def _refusal(self, error: ValueError) -> str:
        """The engine names the cause only in English."""
        if not self.language.catalog:
            return str(error)
        return self.language.gettext("This code doesn't open a card. Check it, or ask for the link again.")


class CardScreen:
    """The form, as far as the link leaves out the code or the number, and then the card.

    The class's link never opens the last card unasked, for another pupil may be holding the tablet now.
    """

    def __init__(self, page: Page, link: Link) -> None:
        last = page.store.load(LAST_CARD, lambda record: texts(record["link"])) or {}
        given = {option: text for option, text in link.query.items() if option in _OPTIONS}
        query = given or last
        if "list" not in given and _is_same_set(given.get("cards", ""), last.get("cards", "")):
            query = {option: text for option, text in last.items() if option not in ("card", "name", "pattern")} | given
        self._page = page
        self._card: MarkedCard | None = None
        self._can_read_list = False
        page.name_unknown_option(link, _OPTIONS)
        language_of(page, LANGUAGE.read(query))  # So that the first drawing is in it.
        page.downloads.fetch(*bundles_for_options(query), then=lambda: self._ask(query, bool(given)), lasting=True)

    def _ask(self, query: dict[str, str], is_given: bool) -> None:
        self._asking, self._can_read_list = CardForm(self._page, query, asks_for_code=not is_given), True
        is_clear = is_given or len(OpenedCards(self._page.store, query.get("cards", "")).numbers()) < 2
        if is_clear and query.get("cards") and query.get("card") and not self._asking.form.is_typed_in:
            self.start()

    def draw(self) -> Drawing:
        """The card, or the way to it."""
        if not self._can_read_list:  # The last card's link had its list as text, and the reader is on its way.
            return Drawing(None)
        title = title_words(self._asking.query.get("title") or "Bingo")
        language = self._asking.language
        heading = language.gettext("My bingo card")
        if not (card := self._card):
            return Drawing(self._asking.draw(title, self.start, self.resume), heading, language=language)
        tools = [
            card.clearing_tool(),
            (card.shares_device or not card.pupil) and tool("grid", language.gettext("Another card"), self.another),
        ]
        body = card.draw(title, self.open_pattern)
        return Drawing(
            body,
            heading,
            tools,
            "night",
            stays_awake=True,
            timer=card.timer(),
            on_stored_elsewhere=card.catch_up,
            language=language,
        )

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
        self._card, self._asking = None, CardForm(self._page, self._asking.query, asks_for_code=True)

    def open_pattern(self) -> None:
        """Offer the other patterns: a pupil's device can't know that the caller has gone on to one."""
        if card := self._card:
            self._page.show(lambda: self._patterns(card))

    def choose(self, key: str) -> None:
        """Play for another pattern, with the same marks."""
        self._page.close()
        if card := self._card:
            card.play_for(key)

    def _patterns(self, card: MarkedCard) -> Dialog:
        language = self._asking.language
        choices = pattern_choices(card.variety, card.pattern, self.choose, language)
        return Dialog(language.gettext("What are we playing for?"), choices, wide=True, language=language)

    def _show(self, cards: CardSet, number: int) -> None:
        query = self._asking.query
        pupil = query.get("name", "")[:LONGEST_NAME] if query.get("card") == str(number) else ""
        pattern = linked_game(query | {"cards": cards.code}).view(None).pattern
        self._card = MarkedCard(self._page, cards, number, pupil, pattern, lambda: self._asking.language)
        self._asking.form.used()
        link = link_with(CARD, query | {"cards": cards.code, "card": str(number), "name": self._card.pupil})
        self._asking.query = dict(link.query)
        self._page.store.save(LAST_CARD, {"link": link.query})
        self._page.device.replace_link(str(link))


def _is_same_set(code: str, other: str) -> bool:
    with suppress(ValueError):
        return set_of(code) == set_of(other)
    return False
