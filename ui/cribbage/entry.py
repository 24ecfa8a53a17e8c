"""What the two tools share: a few cards that are dealt, picked or typed, and that live in the link."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar

import htpy as h
from htpy import Element, Node

from engine import BadSetup
from engine.cards import ALL_CARDS, Deck, PlayingCard, Suit, parse_cards
from engine.options import Option, read_options
from ui.cribbage.pips import pips
from ui.app.links import Link
from ui.app.page import Page
from ui.widgets.caching import cached_html
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed
from ui.app.screen import Screen

CARDS = "cards"
_HALF_TYPED = re.compile(r"(10?|[2-9ATJQK♥♦♣♠]\ufe0f?)\s?$", re.IGNORECASE)


class CardEntryScreen(Screen):
    """A subclass says how many cards it wants, and draws what it makes of them."""

    options: ClassVar[Mapping[str, Option]]
    """The fields beside the cards. A link may set each."""

    def __init__(self, page: Page, link: Link) -> None:
        super().__init__(page, link)
        self.slots: list[PlayingCard | None] = []
        """The cards in their places. One that is taken out leaves a gap, so that the others stay put."""
        self.form.fill({name: option.default for name, option in self.options.items()})
        for name, text in link.query.items():
            if name in self.options:
                self._follow(name, text)
        self.form.values[CARDS] = link.query.get(CARDS, "").replace(",", " ")
        self._read_cards(finished=True)

    @classmethod
    def previews(cls, path: str) -> Iterator[tuple[Link, Mapping[str, str]]]:
        """The screen with no cards, for a link that says nothing else."""
        yield Link(path), {"unless-options": " ".join([CARDS, *cls.options])}

    @property
    def link_options(self) -> Collection[str]:
        """The cards and the fields beside them."""
        return (CARDS, *self.options)

    # What a tool supplies

    @property
    def size(self) -> int:
        """How many cards make a whole hand."""
        raise NotImplementedError

    def too_many(self, count: int) -> str:
        """The sentence for more cards than that."""
        raise NotImplementedError

    def cards_changed(self) -> None:
        """There are other cards, or other options."""

    # What it draws from

    @property
    def cards(self) -> list[PlayingCard]:
        """The cards so far."""
        return [card for card in self.slots if card]

    @property
    def complete(self) -> bool:
        """Whether every place has its card."""
        return len(self.cards) == self.size

    def slot(self, place: int, kind: str = "") -> Element:
        """A card that a press takes out, or the gap where one will go."""
        if (card := self.slots[place]) is None:
            return h.span(class_=["crib-gap", {"next": place == self.slots.index(None)}])
        return card_button(card, kind, data_action="remove", data_value=str(card), title="Take this card out")

    def entry(self, label: str, example: str) -> Node:
        """The ways to give the cards, other than the picker."""
        typed = self.form.text(
            CARDS, label, placeholder=f"such as {example}", autocapitalize="characters", spellcheck="false"
        )
        return [
            h.div(".row.crib-buttons")[
                button("Shuffle and deal", "deal", kind="primary", id="deal", data_focus=self.complete),
                button("Clear", "clear", disabled=not self.form[CARDS]),
            ],
            h.div(".crib-typed", data_enter="read")[typed],
        ]

    def layout(self, mat: Node, fields: Node, answer: Node) -> Element:
        """The cards on a mat of felt, the options under it, and the answer beside or below."""
        return h.div(".crib-tool")[
            h.div(".crib-mat", data_surface="felt")[mat],
            h.div(".sheet.crib-options")[fields, self.form.other_errors()],
            h.div("#answer.sheet.stack.crib-answer")[answer],
        ]

    def picker(self, prompt: str) -> Node:
        """The whole deck, to pick from."""
        taken = self.cards
        suits = [h.div[[_choice(card, card in taken) for card in ALL_CARDS if card.suit is suit]] for suit in Suit]
        return [h.h2[prompt], h.div(".crib-picker")[suits]]

    def share(self) -> Element:
        """A button that copies the link to what is on the screen."""
        address = self.device.site_url + str(self._own_link())
        return button([icon("copy"), "Copy link"], "copy", address, kind="quiet")

    # Actions

    def changed(self, field: str) -> None:
        """Follow the typing, or an option."""
        if field == CARDS or len(self.slots) != self.size:
            self._read_cards(finished=field != CARDS)
        self._publish()

    def on_read(self, _: str) -> None:
        """Enter was pressed: what is typed is all there is."""
        self._read_cards(finished=True)
        if not self.complete:
            self.form.errors.setdefault(CARDS, f"That is {len(self.cards)} of the {self.size} cards.")

    def on_deal(self, _: str) -> None:
        """Deal a fresh hand."""
        deck = Deck()
        deck.shuffle()
        self._lay([deck.deal() for _ in range(self.size)])

    def on_clear(self, _: str) -> None:
        """Take all the cards away."""
        self._lay([None] * self.size)

    def on_select(self, text: str) -> None:
        """Put a card in the first gap."""
        card = PlayingCard.parse(text)
        if card not in self.slots and None in self.slots:
            self.slots[self.slots.index(None)] = card
            self._lay(self.slots)

    def on_remove(self, text: str) -> None:
        """Take a card out."""
        self._lay([None if str(card) == text else card for card in self.slots])

    def _lay(self, slots: list[PlayingCard | None]) -> None:
        self.slots = slots
        self.form.values[CARDS] = " ".join(map(str, self.cards))
        self.form.errors.clear()
        self._publish()

    def _read_cards(self, *, finished: bool) -> None:
        self.form.errors.pop(CARDS, None)
        try:
            cards = _typed_cards(self.form[CARDS], finished=finished)
            if len(cards) > self.size:
                raise ValueError(self.too_many(len(cards)))
        except ValueError as error:
            cards, self.form.errors[CARDS] = [], str(error)
        self.slots = [*cards, *[None] * (self.size - len(cards))]

    def _follow(self, name: str, text: str) -> None:
        try:
            self.form.fill({name: read_options(self.options, {name: text})[name]})
        except BadSetup as error:
            self.form.errors[name] = str(error)

    def _own_link(self) -> Link:
        query = {CARDS: ",".join(map(str, self.cards))} if self.complete else {}
        return Link(self.link.path, query | {name: self.form[name] for name in self.options})

    def _publish(self) -> None:
        """Keep the address in step, so that a reload or a bookmark shows the same."""
        self.cards_changed()
        if (link := self._own_link()) != self.link:
            self.link = link
            self.device.replace_link(str(link))


def _typed_cards(text: str, *, finished: bool) -> list[PlayingCard]:
    """The cards in a field. While someone is typing, half a card at the end is no mistake."""
    try:
        return parse_cards(text)
    except ValueError:
        if finished:
            raise
        return parse_cards(_HALF_TYPED.sub("", text))


@cached_html
def _choice(card: PlayingCard, taken: bool) -> Element:
    return h.button(
        id=f"pick-{card}",
        data_action="remove" if taken else "select",
        data_value=str(card),
        aria_pressed=pressed(taken),
    )[pips([card])]
