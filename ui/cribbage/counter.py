"""Counting by hand, at the table and in practice: type a total, or pick out the combinations."""

from collections.abc import Callable

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.claims import Claim, Pick
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE
from engine.options import number
from ui.app.actions import Press, action, entering, pressing
from ui.app.fields import Form
from ui.cribbage.pips import pips
from ui.cribbage.show import chips, spread_hand
from ui.widgets import forms
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed

_KINDS = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)
_TOTAL = number("The total", 0, BEST_HAND, default=0)


def held_card(card: PlayingCard, press: Press | None, kind: str = "", **more: Attribute) -> Element:
    """A card in a hand, which flies from wherever it last lay. With no `press`, it is out of reach."""
    return card_button(card, press, kind, disabled=not press, id=f"card-{card}", data_fly=str(card), **more)


class Selection:
    """The cards that have been picked up. One more than `most` puts the earliest back."""

    def __init__(self, most: int, on_select: Callable[[], object] = lambda: None) -> None:
        self.most, self._on_select = most, on_select
        self.cards: list[PlayingCard] = []

    def select(self, card: PlayingCard) -> None:
        """Pick up a card."""
        self.unselect(card)
        self.cards = [*self.cards, card][-self.most :]
        self._on_select()

    def unselect(self, card: PlayingCard) -> None:
        """Put a card back."""
        self.cards = [other for other in self.cards if other != card]

    def card(self, card: PlayingCard, *, first: bool, **more: Attribute) -> Element:
        """A card that a press picks up, or puts back."""
        chosen = card in self.cards
        press, kind = (action(self.unselect, card), "chosen") if chosen else (action(self.select, card), "")
        return held_card(card, press, kind, aria_pressed=pressed(chosen), data_focus=first, **more)


class Counter:
    """A claim in the making, which goes to `submit`. The typed total is kept in `form`."""

    def __init__(self, form: Form, submit: Callable[[Claim], object]) -> None:
        self.form, self._submit = form, submit
        self.chosen = Selection(HAND_SIZE + 1)
        self._picks: list[Pick] = []
        self._total = form.field("total", on_edit=self._check_total)
        self._check_total()

    @property
    def so_far(self) -> Claim | None:
        """The total that was typed, or else the combinations; None while there is neither."""
        if self._total.text.strip():
            return None if self._total.error else int(_TOTAL.read(self._total.text))
        return tuple(self._picks) or None

    def _check_total(self) -> None:
        try:
            _TOTAL.read(self._total.text.strip() or 0)
        except ValueError as error:
            self._total.error = str(error)

    def name(self, kind: Kind) -> None:
        """Add the chosen cards to the claim, as one combination."""
        if (pick := Pick(tuple(sorted(self.chosen.cards)), kind)) not in self._picks:
            self._picks.append(pick)
        self.chosen.cards = []
        self._total.fill("")

    def unpick(self, place: int) -> None:
        """Take a combination out of the claim."""
        del self._picks[place]

    def claim(self) -> None:
        """Hand in the claim, if there is one."""
        if (claim := self.so_far) is not None:
            self._submit(claim)

    def draw(self, hand: CribbageHand, nothing: Node) -> Node:
        """The cards and the controls. `nothing` is the button that claims no score."""
        kinds = [button(kind.title(), action(self.name, kind), disabled=not self.chosen.cards) for kind in _KINDS]
        return [
            spread_hand(hand, lambda card: self.chosen.card(card, first=card == hand[0])),
            h.div(".crib-kinds", role="group", aria_label="The chosen cards are")[kinds],
            chips([self._chip(*each) for each in enumerate(self._picks)]) if self._picks else self._typed(nothing),
        ]

    def _typed(self, nothing: Node) -> Element:
        field = forms.text(self._total, "Or your total", inputmode="numeric", enterkeyhint="done")
        return h.div(".crib-total", **entering(self.claim))[field, nothing]

    def _chip(self, place: int, pick: Pick) -> Element:
        return h.button(".crib-chip", **pressing(action(self.unpick, place)))[
            h.span(".visually-hidden")["Take back "], pick.kind, pips(pick.cards), icon("close")
        ]
