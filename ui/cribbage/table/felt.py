"""Draws the table: the seats, the board, and below them whatever this moment of the deal calls for."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cribbage import events
from engine.cribbage.playing.calling import Calling
from engine.cribbage.playing.characters import Character
from engine.cribbage.playing.position import Position
from engine.cribbage.view import CribbageView
from engine.words import counted, mid_sentence, verb_for
from ui.cribbage.decision import Question, held_card
from ui.cribbage.show import called_hand
from ui.cribbage.table import middle, seats
from ui.cribbage.table.board import both_boards
from ui.widgets.cards import back
from ui.widgets.controls import icon, name, name_with, status


@dataclass
class Felt:
    """A position, laid out with the hand of the seat `near` at the bottom. Each public method draws the whole table."""

    position: Position
    cast: Sequence[Character]
    target: int
    near: int
    due: Sequence[int] = ()
    """Whom the table is looking at."""
    note: Node = None
    """What lies in the middle until the starter is cut."""
    coach: Node = None
    """Speaks in place of the line that says what happens now."""

    def __post_init__(self) -> None:
        self.names = seats.shortened([player.name for player in self.cast])
        self.titles = seats.shortened([player.title for player in self.cast])

    def cutting(self, cut: events.CutForDeal) -> Element:
        """The cut for deal."""
        words: Node = "A tie for low card: cut again"
        if cut.dealer is not None:
            words = [name_with(self.names[cut.dealer], "cuts"), " low and ", verb_for(self.names[cut.dealer], "deals")]
        return self.table(middle.cut_for_deal(cut, self.names), status(words))

    def watching(
        self, stage: Event | None, view: CribbageView, calling: Calling | None, actions: Node = None
    ) -> Element:
        """The viewer has nothing to do. The last hand of the show stays in sight."""
        if isinstance(stage, events.Dealt):
            words: Node = name_with(self.names[stage.dealer], "deals")
        elif stage:
            words = stage.describe(self.names)
        else:
            who = name(mid_sentence(self.names[view.to_act[0]])) if len(view.to_act) == 1 else "the others"
            words = ["Waiting for ", who, " to count" if view.counting else " to play" if view.starter else " to throw"]
        if calling and self.position.shown:
            return self.table(self._called(self.position.shown, calling), status(words))
        if self.position.viewer is None:
            return self.in_hand([back()] * self.position.held[self.near], status(words))
        cards = [held_card(card, None, data_from="deck") for card in self.position.hand]
        return self.in_hand(cards, status(words), actions)

    def asking(self, question: Question, hint: Node = None) -> Element:
        """The viewer has a decision to make."""
        line, actions = status(question.prompt, yours=True), [hint, question.confirm]
        if question.centre:
            return self.table(question.centre, line, actions)
        return self.in_hand(question.hand, line, actions)

    def showing(self, shown: events.Shown, calling: Calling, onward: Node) -> Element:
        """A hand is called."""
        who: Node = "You peg " if shown.seat == self.position.viewer else [name(self.titles[shown.seat]), " pegs "]
        words: list[Node] = [who, counted(shown.points, "point") if shown.points else "nothing"]
        if shown.muggins:
            taker = mid_sentence(self.names[(shown.seat + 1) % len(self.names)])
            words += [f". Muggins: {shown.muggins} to ", name(taker)]
        return self.table(self._called(shown, calling), status(words if calling.done else "Counting…"), onward)

    def ended(self, end: events.GameOver, details: Node, cheer: Node, actions: Node) -> Element:
        """The result over its `details`."""
        last = self.position.remarks[-1]
        how: Node = last.describe(self.names)
        if isinstance(last, events.Shown):
            how = [self._title(last), " went out with ", counted(last.points, "point"), "."]
        headline: Node = [icon("trophy"), h.h2[end.describe(self.titles)]]
        outcome = h.div("#outcome", data_outcome=True, tabindex=-1, data_focus=True)[headline]
        return self.table(h.div(".crib-result")[outcome, details], status(how), actions, hand=cheer)

    def table(self, centre: Node, line: Node, actions: Node = None, hand: Node = None) -> Element:
        """Any moment."""
        position = self.position
        plates = [seats.plate(position, *player, self.due, self.near) for player in enumerate(self.cast)]
        return h.div(".crib", data_players=len(plates))[
            h.div(".crib-seats")[plates],
            both_boards(self.target, *seats.lanes(position, self.names)),
            h.div("#middle.crib-middle")[centre],
            hand,
            h.div(".crib-foot")[self.coach or line, h.div("#actions.crib-actions")[actions]],
        ]

    def in_hand(self, cards: Node, line: Node, actions: Node = None, centre: Node = None) -> Element:
        """The viewer's `cards` under the deck, the pile and the crib, or under another `centre`."""
        hand = h.div("#hand.crib-hand", role="group", aria_label="Cards in hand", aria_describedby="status")[cards]
        centre = centre or middle.centre(self.position, self.names, self.near, self.note)
        return self.table(centre, line, actions, hand)

    def _title(self, shown: events.Shown) -> Node:
        return [seats.whose(shown.seat, self.position.viewer, self.names), " crib" if shown.is_crib else " hand"]

    def _called(self, shown: events.Shown, calling: Calling) -> Node:
        return [h.h2[self._title(shown)], called_hand(calling)]
