"""The board's dialogs: any score, a hand to be counted, and the log."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from engine import Event
from engine.client.client import Client
from engine.cribbage.links import BOARD
from engine.cribbage.pegboard.game import PegboardView, Pegged
from engine.cribbage.pegboard.moves import CRIB, HAND, PEG, Move, counted_move
from engine.cribbage.scoring import BEST_HAND
from engine.cribbage.tools.entry import HandEntry
from engine.forms import Field
from engine.links import Link
from engine.words import mid_sentence
from ui.app.actions import move
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.cribbage.pips import pips
from ui.cribbage.show import spread
from ui.cribbage.tools.card_entry import announce_score, hand_or_crib, hand_picker, quoted_call, slot
from ui.widgets import forms
from ui.widgets.controls import button


class AnyScore:
    """Every score for one track, whose player sits on `side`. Entered as a hand or a crib, it is checked."""

    def __init__(self, track: int, player: str, side: str, play: Callable[[str], None]) -> None:
        self._track, self._player, self._side, self._play = track, player, side, play
        self._kind = Field("kind", PEG)

    def draw(self) -> Dialog:
        """What the points are for, over a button for each number."""
        verb = self._kind.text
        keys = [
            button(points, move(self._play, str(Move(verb, self._track, points))), disabled=verb == PEG and not points)
            for points in range(BEST_HAND + 1)
        ]
        kinds = forms.segments(self._kind, "Peg it as", {PEG: "Points", HAND: "A hand", CRIB: "A crib"})
        body = h.div(".peg-sheet.stack", data_side=self._side)[kinds, h.div(".peg-grid")[keys]]
        return Dialog(f"Peg for {mid_sentence(self._player)}", body)


class CountForMe:
    """Takes four cards and the starter, calls the hand, and offers to peg it."""

    def __init__(self, page: Page, track: int, player: str, side: str, client: Client[PegboardView]) -> None:
        self._page, self._track, self._player, self._side, self._client = page, track, player, side, client
        self._entry = HandEntry(page.store, Link(BOARD), lambda _: None, self._changed)

    def _changed(self) -> None:
        if self._entry.complete:
            announce_score(self._page, self._entry.hand)

    def draw(self) -> Dialog:
        """The cards so far, over the deck to pick from or else the call."""
        entry = self._entry
        *held, starter = [slot(entry, place) for place in range(len(entry.slots))]
        rest = self._call() if entry.complete else hand_picker(entry)
        body = h.div(".peg-sheet.stack", data_side=self._side)[spread(held, starter), rest]
        return Dialog(f"Count for {mid_sentence(self._player)}", body)

    def _call(self) -> Node:
        hand = self._entry.hand
        peg = move(self._client.play, str(counted_move(self._track, hand)))
        return [
            hand_or_crib(self._entry),
            quoted_call(hand),
            button(f"Peg {hand.tally()}" if hand.tally() else "No score", peg, "primary big", data_focus=True),
        ]


def log(story: Sequence[Event], names: Sequence[str]) -> Dialog:
    """Each step of the game, the latest first."""

    def row(event: Event) -> Node:
        if not isinstance(event, Pegged):
            return h.tr[h.td(".soft", colspan=2)[event.describe(names)]]
        hand = h.p(".hint")[pips(event.move.cards), f" “{event.call.capitalize()}.”"] if event.call else None
        words: Node = [h.i(".crib-mark"), event.describe(names), hand]
        return h.tr(data_seat=event.move.track)[h.td[words], h.td[str(event.score)]]

    head = h.thead[h.tr[h.th["The latest first"], h.th["Score"]]]
    rows = h.table(".figures.crib-log")[head, h.tbody[map(row, reversed(story))]]
    return Dialog("Log", rows if story else h.p["Nothing has been pegged yet."])
