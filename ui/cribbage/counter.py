"""Counting by hand, at the table and in practice: type a total, or pick out the combinations."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.claims import NINETEEN, Claim, claim_move, read_claim, total_meant
from engine.cribbage.picks import Pick
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE
from engine.forms import Setting
from engine.options import number, optional
from engine.storage.drafts import Draft
from ui.app.actions import Press, action, entering, move, pressing
from ui.cribbage.pips import pips
from ui.cribbage.show import chips, spread_hand
from ui.widgets import forms
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, pressed

_KINDS = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)
_TOTAL = Setting[int | None]("total", optional(number("The total", 0, BEST_HAND, default=0)))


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
    """A claim in the making, which goes to `submit`. The typed total and the combinations are kept in `form`."""

    def __init__(self, form: Draft, submit: Callable[[Claim], object]) -> None:
        self.form, self._submit = form, submit
        self.chosen = Selection(HAND_SIZE + 1)
        self._reminded_of: list[PlayingCard] = []
        self._kept_picks = form.field("picks")
        self._picks: list[Pick] = []
        with suppress(ValueError):
            kept = read_claim(self._kept_picks.text)
            self._picks = [] if isinstance(kept, int) else list(kept)
        self._total = form.field(_TOTAL)

    @property
    def so_far(self) -> Claim | None:
        """The total that was typed, or else the combinations; None while there is neither."""
        if self._total.text.strip():
            return None if (typed := self.form[_TOTAL]) is None else total_meant(typed)
        return tuple(self._picks) or None

    @property
    def _has_loose_cards(self) -> bool:
        """Whether a claim now would leave out cards that are tapped but not named."""
        return bool(self.chosen.cards) and not self._total.text.strip()

    @property
    def prompt(self) -> str:
        """What to do next."""
        if self._has_loose_cards and self._reminded_of == self.chosen.cards:
            return "First name the raised cards, or put them back"
        if self.form[_TOTAL] == NINETEEN:
            return "Nineteen means no score: no hand makes 19"
        if self.chosen.cards:
            return "Say what those cards make"
        return "Tap more cards, or claim" if self._picks else "Tap the cards that score, or type the total"

    def name(self, kind: Kind) -> None:
        """Add the chosen cards to the claim, as one combination."""
        if (pick := Pick(tuple(sorted(self.chosen.cards)), kind)) not in self._picks:
            self._keep([*self._picks, pick])
        self.chosen.cards = []
        self._total.fill("")

    def unpick(self, place: int) -> None:
        """Take a combination out of the claim."""
        self._keep(self._picks[:place] + self._picks[place + 1 :])

    def _keep(self, picks: list[Pick]) -> None:
        self._picks = picks
        self._kept_picks.fill(claim_move(picks).removeprefix("claim ") if picks else "")

    def claim(self) -> None:
        """Hand in the claim, if there is one and no tapped card would be left out of it."""
        if self._has_loose_cards:
            self._reminded_of = self.chosen.cards
        elif (claim := self.so_far) is not None:
            self._submit(claim)

    def press_to_claim(self, play: Callable[[str], object] | None = None) -> Press | None:
        """What the Claim button does now. With `play`, a claim that is ready is a move."""
        claim = self.so_far
        if self._has_loose_cards:
            return self.claim
        return None if claim is None else move(play, claim_move(claim)) if play else self.claim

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
        return h.button(".crib-chip.crib-pick", **pressing(action(self.unpick, place)))[
            h.span[h.span(".visually-hidden")["Take back "], pick.kind, icon("close")], pips(pick.cards)
        ]
