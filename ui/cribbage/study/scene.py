"""A moment of a game that is being studied: the scores, the board, the cards, what is said of them, and the buttons."""

from collections.abc import Container
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine import Table
from engine.cards import PlayingCard
from engine.cribbage.board import lane_of
from engine.cribbage.playing.characters import names_at
from engine.cribbage.playing.position import Position
from engine.cribbage.study.puzzles import Attempt
from ui.cribbage import decision
from ui.cribbage.pips import pips
from ui.cribbage.table import middle, seats
from ui.cribbage.table.board import board
from ui.widgets.cards import face
from ui.widgets.controls import name, status


@dataclass
class Scene:
    """A table after its first `told` events, with the seat `near` at the bottom."""

    table: Table
    told: int
    near: int

    def __post_init__(self) -> None:
        self.names = seats.shortened(names_at(self.table.players))
        self.position = self._as_seen_by(self.near)

    def _as_seen_by(self, seat: int) -> Position:
        return Position(self.table.log[: self.told], len(self.names), viewer=seat)

    def cards(self, chosen: Container[PlayingCard] = ()) -> list[Node]:
        """The near hand, out of reach, with some cards lifted."""
        return [face(card, "chosen" if card in chosen else "", data_fly=str(card)) for card in self.position.hand]

    def draw(self, centre: Node, hand: Node, words: Node, buttons: Node, *, face_up: bool = False) -> Element:
        """With no `centre`, the deck, the pile and the crib lie there. `face_up` shows the other hands too."""
        said = h.div("#said.crib-said.paper", tabindex=0, role="group", aria_label="The coach", aria_live="polite")
        return self._laid_out(centre, hand, said[words], buttons, face_up=face_up)

    def asking(self, attempt: Attempt, remark: Node, beside_the_button: Node) -> Element:
        """A decision to make. The cards have the room that the coach's words will take."""
        question = decision.in_a_puzzle(attempt.view, self.names, attempt.draft)
        asked = h.div("#said.crib-asked", aria_live="polite")[h.p[remark], status(question.prompt, yours=True)]
        buttons = [beside_the_button, question.confirm]
        return self._laid_out(question.centre, question.hand, asked, buttons, face_up=False)

    def _laid_out(self, centre: Node, hand: Node, words: Node, buttons: Node, *, face_up: bool) -> Element:
        position, target = self.position, self.table.options["target"]
        deal = h.p[h.b[f"Deal {position.deal}"]]
        return h.div("#scene.crib-scene")[
            h.ul(".crib-totals")[[self._score(seat, face_up=face_up) for seat in position.seats]],
            board(target, *seats.lanes(position, self.names)),
            h.div(".crib-stage")[
                centre or middle.centre(position, self.names, self.near, deal),
                None if centre else h.div(".crib-held", role="group", aria_label="Cards in hand")[hand],
            ],
            words,
            h.div(".crib-steps")[buttons],
        ]

    def _score(self, seat: int, *, face_up: bool) -> Element:
        position = self.position
        return h.li(id=f"seat-{seat}", data_seat=lane_of(seat, len(self.names)))[
            h.i(".crib-mark"),
            h.b[str(position.scores[seat])],
            name(self.names[seat]),
            pips(self._as_seen_by(seat).hand) if face_up and seat != self.near else None,
        ]
