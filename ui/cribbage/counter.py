"""Counting by hand, at the table and in practice: type a total, or pick out the combinations."""

import htpy as h
from htpy import Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.claims import Claim, Pick
from engine.cribbage.scoring import BEST_HAND
from engine.options import number
from ui.cribbage.pips import pips
from ui.cribbage.show import Calling, chips, spread_hand
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed
from ui.widgets.forms import Form

TOTAL = "total"
_KINDS = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)
_read_total = number("The total", 0, BEST_HAND, default=0).read


def selectable(card: PlayingCard, *, chosen: bool, first: bool = False, origin: str | None = None) -> Element:
    """A card that a press picks up, or puts back."""
    return card_button(
        card,
        "chosen" if chosen else "",
        id=f"card-{card}",
        data_action="unselect" if chosen else "select",
        data_value=str(card),
        aria_pressed=pressed(chosen),
        data_focus=first,
        data_fly=str(card),
        data_from=origin,
    )


class Counter:
    """A claim in the making. Nothing is judged until it is made."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self.clear()

    def clear(self) -> None:
        """Start on another hand."""
        self.chosen: list[PlayingCard] = []
        self.picks: list[Pick] = []
        self._clear_total()

    def _clear_total(self) -> None:
        self._total: int | None = None
        self._form.values.pop(TOTAL, None)
        self._form.errors.pop(TOTAL, None)

    @property
    def claim(self) -> Claim | None:
        """The total that was typed, or else the combinations; None while there is neither."""
        return self._total if self._form[TOTAL].strip() else tuple(self.picks) or None

    def read_total(self) -> None:
        """Take in the field, and say beside it what is wrong."""
        try:
            self._total = _read_total(self._form[TOTAL]) if self._form[TOTAL].strip() else None
        except ValueError as error:
            self._total, self._form.errors[TOTAL] = None, str(error)

    def name_chosen(self, kind: str) -> None:
        """Add the chosen cards to the claim, as one combination."""
        pick = Pick(tuple(sorted(self.chosen)), Kind(kind))
        if pick.cards and pick not in self.picks:
            self.picks.append(pick)
        self.chosen = []
        self._clear_total()

    def render(self, hand: CribbageHand, nothing: Node) -> Node:
        """The cards and the controls. `nothing` is the button that claims no score."""
        return [
            spread_hand(hand, lambda card: selectable(card, chosen=card in self.chosen, first=card == hand[0])),
            h.div(".crib-kinds", role="group", aria_label="The chosen cards are")[
                [button(kind.title(), "name", kind, disabled=not self.chosen) for kind in _KINDS]
            ],
            self._picked() if self.picks else self._typed(nothing),
        ]

    def _typed(self, nothing: Node) -> Element:
        field = self._form.text(TOTAL, "Or your total", inputmode="numeric", enterkeyhint="done")
        return h.div(".crib-total", data_enter="claim")[field, nothing]

    def _picked(self) -> Element:
        return chips(
            [
                h.button(".crib-chip", data_action="unpick", data_value=place)[
                    h.span(".visually-hidden")["Take back "], pick.kind, pips(pick.cards), icon("close")
                ]
                for place, pick in enumerate(self.picks)
            ]
        )


class HandControls:
    """The actions of a screen on which hands are counted and called."""

    counter: Counter
    calling: Calling | None

    def on_select(self, card: str) -> None:
        """Pick up a card."""
        self.on_unselect(card)
        self.counter.chosen.append(PlayingCard.parse(card))

    def on_unselect(self, card: str) -> None:
        """Put a card back."""
        self.counter.chosen = [chosen for chosen in self.counter.chosen if str(chosen) != card]

    def on_name(self, kind: str) -> None:
        """Say what the chosen cards score for."""
        self.counter.name_chosen(kind)

    def on_unpick(self, place: str) -> None:
        """Take a combination out of the claim."""
        del self.counter.picks[int(place)]

    def on_light(self, place: str) -> None:
        """Show the cards of one combination."""
        if self.calling:
            self.calling.light(int(place))
