"""What the two tools share: a few cards that are dealt, picked or typed, and that live in the link."""

import re
from collections.abc import Callable, Sequence

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import ALL_CARDS, Deck, PlayingCard, Suit, parse_cards
from engine.forms import Field, Form, Setting
from engine.links import Link
from engine.storage.drafts import Draft
from ui.app.actions import action, entering, pressing
from ui.app.page import Page
from ui.cribbage.pips import pips
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed

CARDS = "cards"
_GAP = "_"
"""Stands in the typed cards for one that was taken out, so that those after it keep their places."""
_HALF_TYPED = re.compile(r"(10?|[2-9ATJQK♥♦♣♠]\ufe0f?)\s?$", re.IGNORECASE)

Wanted = Callable[[Form], tuple[int, str]]
"""For some options: how many cards make a hand, and the words that say so."""


class CardEntry:
    """The cards, and the `settings` beside them. A whole hand is kept in the address, and anything less as a draft."""

    def __init__(
        self, page: Page, link: Link, settings: Sequence[Setting[object]], wanted: Wanted, on_change: Callable[[], None]
    ) -> None:
        self._page, self._link, self._wanted, self._on_change = page, link, wanted, on_change
        self.options = Form(link.query)
        self.fields = {each: self.options.field(each, on_edit=self.refit) for each in settings}
        self._draft = Draft(page.store, link.path.lstrip("/")).field(CARDS)
        text = link.query[CARDS].replace(",", " ") if CARDS in link.query else self._draft.text
        self.typed = Field(CARDS, text, on_edit=self._follow_typing)
        self.slots = self._read(finished=CARDS in link.query)
        """The cards in their places. One that is taken out leaves a gap, so that the others stay put."""
        page.name_unknown_option(link, [CARDS, *(setting.name for setting in settings)])

    @property
    def cards(self) -> list[PlayingCard]:
        """The cards so far."""
        return [card for card in self.slots if card]

    @property
    def complete(self) -> bool:
        """Whether every place has its card."""
        return None not in self.slots

    # Actions

    def read(self) -> None:
        """Enter was pressed: what is typed is all there is."""
        self.slots = self._read(finished=True)
        if not self.complete and not self.typed.error:
            self.typed.error = f"That is {len(self.cards)} of the {len(self.slots)} cards."

    def deal(self) -> None:
        """Deal a fresh hand."""
        deck = Deck()
        deck.shuffle()
        self._lay([deck.deal() for _ in self.slots])

    def clear(self) -> None:
        """Take all the cards away."""
        self._lay([None] * len(self.slots))

    def select(self, card: PlayingCard) -> None:
        """Put a card in the first gap."""
        gap = self.slots.index(None)
        self._lay([*self.slots[:gap], card, *self.slots[gap + 1 :]])

    def remove(self, card: PlayingCard) -> None:
        """Take a card out."""
        self._lay([None if other == card else other for other in self.slots])

    def refit(self) -> None:
        """A setting has changed, and perhaps with it the size of a hand."""
        if len(self.slots) != self._wanted(self.options)[0]:
            self.slots = self._read(finished=True)
        self._publish()

    def _follow_typing(self) -> None:
        self.slots = self._read(finished=False)
        self._publish()

    def _lay(self, slots: list[PlayingCard | None]) -> None:
        self.slots = slots
        self.typed.fill(" ".join(str(card or _GAP) for card in slots).rstrip(f" {_GAP}"))
        self._publish()

    def _read(self, *, finished: bool) -> list[PlayingCard | None]:
        (size, rule), self.typed.error = self._wanted(self.options), ""
        try:
            cards = _typed_cards(self.typed.text, finished=finished)
            while len(cards) > size and None in cards:  # A card that is typed at the end fills the first gap.
                if last := cards.pop():
                    cards[cards.index(None)] = last
            if len(cards) > size:
                raise ValueError(f"{rule}, not {len(cards)}.")
        except ValueError as error:
            cards, self.typed.error = [], str(error)
        return [*cards, *[None] * (size - len(cards))]

    def _own_link(self) -> Link:
        cards = {CARDS: ",".join(map(str, self.cards))} if self.complete else {}
        options = {field.name: field.text for field in self.fields.values() if field.text}
        return Link(self._link.path, cards | options)

    def _publish(self) -> None:
        self._draft.fill("" if self.complete else self.typed.text)
        if (link := self._own_link()) != self._link:
            self._link = link
            self._page.device.replace_link(str(link))
        self._on_change()

    # Drawing

    def slot(self, place: int, kind: str = "") -> Element:
        """A card that a press takes out, or the gap where one will go."""
        if (card := self.slots[place]) is None:
            return h.span(class_=["crib-gap", {"next": place == self.slots.index(None)}])
        return card_button(card, action(self.remove, card), kind, title="Take this card out")

    def controls(self, label: str, example: str) -> Node:
        """The ways to give the cards, other than the picker."""
        deal = button("Shuffle and deal", self.deal, "primary", id="deal", data_focus=self.complete)
        hint = f"such as {example}"
        typed = forms.text(self.typed, label, placeholder=hint, autocapitalize="characters", spellcheck="false")
        return [
            h.div(".row.crib-buttons")[deal, button("Clear", self.clear, disabled=not self.typed.text)],
            h.div(".crib-typed", **entering(self.read))[typed],
        ]

    def picker(self, prompt: str) -> Node:
        """The whole deck, to pick from."""

        def choice(card: PlayingCard) -> Node:
            taken = card in self.slots
            return _choice(card, taken, **pressing(action(self.remove if taken else self.select, card)))

        suits = [h.div[[choice(card) for card in ALL_CARDS if card.suit is suit]] for suit in Suit]
        return [h.h2[prompt], h.div(".crib-picker")[suits]]

    def heading(self, title: Node) -> Element:
        """The answer's title, beside a button that copies the link to it."""
        copy = action(self._page.copy, self._page.device.site_url + str(self._own_link()))
        return h.div(".crib-heading")[title, button([icon("copy"), "Copy link"], copy, "quiet")]


def tool_layout(mat: Node, fields: Node, answer: Node) -> Element:
    """The cards on a mat of felt, the options under it, and the answer beside or below."""
    return h.div(".crib-tool")[
        h.div(".crib-mat", data_surface="felt")[mat],
        h.div(".sheet.crib-options")[fields],
        h.div("#answer.sheet.stack.crib-answer")[answer],
    ]


def _typed_cards(text: str, *, finished: bool) -> list[PlayingCard | None]:
    """The cards and gaps in a field. While someone is typing, half a card at the end is no mistake."""
    try:
        return _places(text)
    except ValueError:
        if finished:
            raise
        return _places(_HALF_TYPED.sub("", text))


def _places(text: str) -> list[PlayingCard | None]:
    parse_cards(text.replace(_GAP, " "))  # It refuses a card that is there twice.
    places = [card for piece in text.split(_GAP) for card in (None, *parse_cards(piece))]
    return places[1:]


@cached_html
def _choice(card: PlayingCard, taken: bool, **press: Attribute) -> Element:
    return h.button(id=f"pick-{card}", aria_pressed=pressed(taken), **press)[pips([card])]
