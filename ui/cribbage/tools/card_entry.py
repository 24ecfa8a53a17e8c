"""What the two tools and the board share: the cards, the controls that put them there, and a hand's call."""

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import ALL_CARDS, PlayingCard, Suit
from engine.cribbage.calls import show_call
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import HAND_SIZE
from engine.cribbage.tools.entry import IS_CRIB, CardEntry, HandEntry
from engine.words import counted
from ui.app.actions import action, entering, pressing
from ui.app.page import Page
from ui.cribbage.pips import pips
from ui.widgets import forms
from ui.widgets.caching import cached_html
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed


def tool_layout(mat: Node, fields: Node, answer: Node) -> Element:
    """The cards on a mat of felt, the options under it, and the answer beside or below."""
    return h.div(".crib-tool")[
        h.div(".crib-mat", data_surface="felt")[mat],
        h.div(".sheet.crib-options")[fields],
        h.div("#answer.sheet.stack.crib-answer")[answer],
    ]


def slot(entry: CardEntry, place: int, kind: str = "") -> Node:
    """A card that a press takes out, or the gap where one will go."""
    if (card := entry.slots[place]) is None:
        return h.span(class_=["crib-gap", {"next": place == entry.slots.index(None)}])
    return card_button(card, action(entry.remove, card), kind, title="Take this card out")


def entry_controls(entry: CardEntry, label: str, example: str) -> Node:
    """The ways to give the cards, other than the picker."""
    deal = button("Shuffle and deal", entry.deal, "primary", id="deal", data_focus=entry.complete)
    hint = f"such as {example}"
    typed = forms.text(entry.typed, label, placeholder=hint, autocapitalize="characters", spellcheck="false")
    return [
        h.div(".row.crib-buttons")[deal, button("Clear", entry.clear, disabled=not entry.typed.text)],
        h.div(".crib-typed", **entering(entry.read))[typed],
    ]


def picker(entry: CardEntry, prompt: str) -> Node:
    """The whole deck, to pick from. With a whole hand, a card can only be taken out."""

    def choice(card: PlayingCard) -> Node:
        taken = card in entry.slots
        press = action(entry.remove if taken else entry.select, card)
        return _choice(card, taken, **pressing(press, disabled=entry.complete and not taken))

    suits = [h.div[[choice(card) for card in ALL_CARDS if card.suit is suit]] for suit in Suit]
    return [h.h2[prompt], h.div(".crib-picker")[suits]]


def hand_picker(entry: HandEntry) -> Node:
    """The deck, under words that say whether the hand or the starter is wanted."""
    wanted = entry.slots[:HAND_SIZE].count(None)
    return picker(entry, f"Pick {counted(wanted, 'card')} for the hand" if wanted else "Pick the starter")


def hand_or_crib(entry: HandEntry) -> Element:
    """The field that says how the cards count."""
    return forms.segments(entry.fields[IS_CRIB], "Count it as", {"0": "Hand", "1": "Crib"})


def quoted_call(hand: CribbageHand) -> Element:
    """The hand as a player would call it."""
    return h.p(".crib-call")[f"“{show_call(hand.breakdown()).capitalize()}.”"]


def announce_score(page: Page, hand: CribbageHand) -> None:
    """Have a screen reader say what the hand is worth, and why."""
    page.announce(f"{counted(hand.tally(), 'point')}: {show_call(hand.breakdown())}.")


def answer_heading(page: Page, entry: CardEntry, title: Node) -> Element:
    """The answer's title, beside a button that copies the link to it."""
    copy = action(page.copy, page.device.site_url + str(entry.link))
    return h.div(".crib-heading")[title, button([icon("copy"), "Copy link"], copy, "quiet")]


@cached_html
def _choice(card: PlayingCard, taken: bool, **press: Attribute) -> Element:
    return h.button(id=f"pick-{card}", aria_pressed=pressed(taken), **press)[pips([card])]
