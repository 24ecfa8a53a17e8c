"""Draws the table: the seats, the board, and below them whatever this moment of the deal calls for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cards import PlayingCard
from engine.cribbage import events
from engine.cribbage.claims import claim_move
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.playing.cast import Character
from engine.cribbage.playing.position import Position
from engine.cribbage.view import Counting, CribbageView
from engine.words import counted
from ui.app.actions import move
from ui.cribbage.counter import Counter, Selection, held_card
from ui.cribbage.show import Calling
from ui.cribbage.table import middle, seats
from ui.widgets.cards import back
from ui.widgets.controls import button, icon, name, status

Play = Callable[[str], object]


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
        tie = "A tie for low card: cut again"
        words: Node = tie if cut.dealer is None else [name(self.names[cut.dealer]), " cuts low and deals"]
        return self.table(middle.cut_for_deal(cut, self.names), status(words))

    def watching(
        self, stage: Event | None, view: CribbageView, calling: Calling | None, actions: Node = None
    ) -> Element:
        """The viewer has nothing to do. The last hand of the show stays in sight."""
        if isinstance(stage, events.Dealt):
            words: Node = [name(self.names[stage.dealer]), " deals"]
        elif stage:
            words = stage.describe(self.names)
        else:
            who = name(self.names[view.to_act[0]]) if len(view.to_act) == 1 else "the others"
            words = ["Waiting for ", who, " to count" if view.counting else " to play" if view.starter else " to throw"]
        if calling and self.position.shown:
            return self.table(self._called(self.position.shown, calling), status(words))
        if self.position.viewer is None:
            return self.in_hand([back()] * self.position.held[self.near], status(words))
        cards = [held_card(card, None, data_from="deck") for card in self.position.hand]
        return self.in_hand(cards, status(words), actions)

    def throwing(self, chosen: Selection, dealer: int, warning: str | None, play: Play, hint: Node) -> Element:
        """The viewer picks cards for the crib."""
        hand, is_two = self.position.hand, chosen.most == 2
        cards = [chosen.card(card, first=card == hand[0], data_from="deck") for card in hand]
        crib: Node = "your crib" if dealer == self.position.viewer else [name(self.names[dealer]), "'s crib"]
        words: Node = ["Pick two cards for " if is_two else "Pick a card for ", crib]
        press = None
        if len(chosen.cards) == chosen.most:
            words = warning or ["Throw them to " if is_two else "Throw it to ", crib]
            press = move(play, discard_move(chosen.cards))
        throw = button("Throw anyway" if warning else "Throw", press, "primary", id="throw")
        return self.in_hand(cards, status(words, yours=True), [hint, throw])

    def playing(self, playable: Sequence[PlayingCard], play: Play, hint: Node) -> Element:
        """The viewer lays a card."""
        cards = [
            held_card(card, move(play, play_move(card)), data_from="deck", data_focus=card == playable[0])
            if card in playable
            else held_card(card, None, "dim", data_from="deck", title="Too high for this count")
            for card in self.position.hand
        ]
        count = self.position.count
        words = f"Your turn: play a card on {count}" if count else "Your lead: play any card"
        return self.in_hand(cards, status(words, yours=True), hint)

    def counting(self, counting: Counting, counter: Counter, play: Play) -> Element:
        """The viewer counts a hand."""
        claim = counter.so_far
        label = "Claim" if claim is None else f"Claim {claim}" if isinstance(claim, int) else "Claim these"
        peg = button(label, counter.press_to_claim(play), "primary", id="claim")
        title = h.h2[name(self.names[counting.seat]), ", count your ", "crib" if counting.is_crib else "hand"]
        controls = counter.draw(counting.hand, button("No score", move(play, claim_move(0))))
        return self.table([title, controls], status(counter.prompt, yours=True), peg)

    def showing(self, shown: events.Shown, calling: Calling, onward: Node) -> Element:
        """A hand is called."""
        who: Node = "You peg " if shown.seat == self.position.viewer else [name(self.titles[shown.seat]), " pegs "]
        words: list[Node] = [who, counted(shown.points, "point") if shown.points else "nothing"]
        if shown.muggins:
            words += [f". Muggins: {shown.muggins} to ", name(self.names[(shown.seat + 1) % len(self.names)])]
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
        """Any moment. The style sheet shows whichever of the boards fills the space better."""
        position = self.position
        plates = [seats.plate(position, *player, self.due, self.near) for player in enumerate(self.cast)]
        boards = [seats.pegged_board(position, self.names, self.target, squarer=shape) for shape in (False, True)]
        return h.div(".crib", data_players=len(plates))[
            h.div(".crib-seats")[plates],
            h.div(".crib-boards")[boards],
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
        return [h.h2[self._title(shown)], calling.cards(), calling.calls()]
