"""Draws the table: the seats, the board, and below them whatever this moment of the deal calls for."""

from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Element, Node

from engine.cards import PlayingCard
from engine.cribbage import events
from engine.cribbage.claims import claim_move
from engine.cribbage.deal import throw_size
from engine.cribbage.moves import play_move
from engine.cribbage.view import Counting
from engine.words import counted
from ui.cribbage import middle, seats
from ui.cribbage.counter import selectable
from ui.cribbage.fairness import seal
from ui.cribbage.scene import Scene
from ui.cribbage.show import Calling
from ui.widgets.cards import back, card_button
from ui.widgets.controls import button, confetti, icon, move_button, name, status

if TYPE_CHECKING:
    from ui.cribbage.screen import CribbageScreen


class Moment(NamedTuple):
    """The parts of the table that change with the phase."""

    middle: Node
    status: Node
    actions: Node = None
    hand: Node = None


class Felt:
    """One drawing of a screen's table."""

    def __init__(self, screen: "CribbageScreen") -> None:
        self.screen, self.view, self.stage, self.moves = screen, screen.view, screen.stage, screen.moves
        self.scene, self.near = screen.scene, screen.near

    def render(self) -> Element:
        """The whole table."""
        scene, moment, due = self.scene, self._moment(), self._due()
        return h.div(".crib", data_players=len(scene.seats))[
            seats.far_seats(scene, self.near, due),
            seats.pegged_board(scene, self.view.target),
            h.div("#middle.crib-middle")[moment.middle],
            moment.hand,
            moment.status,
            h.div("#near.crib-near")[seats.plate(scene, self.near, due, self.near)],
            h.div("#actions.crib-actions")[moment.actions],
        ]

    def _due(self) -> tuple[int, ...]:
        """Whom the table is looking at."""
        if isinstance(self.stage, events.Shown):
            return (self.stage.seat,)
        return self.view.to_act if self.screen.playback.finishing else ()

    def _moment(self) -> Moment:
        scene, calling = self.scene, self.screen.calling
        if scene.end:
            return self._end(scene.end)
        if scene.cut:
            return Moment(middle.cut_for_deal(scene, scene.cut), status(self._cut_result(scene.cut)))
        if calling and isinstance(self.stage, events.Shown):
            return self._show(self.stage, calling)
        if self.moves and self.view.counting:
            return self._count(self.view.counting)
        if self.moves:
            return self._play() if scene.starter else self._throw()
        if calling and scene.shown:
            return Moment(self._called(scene.shown, calling), status(self._meanwhile()))
        return Moment(self._centre(), status(self._meanwhile()), hand=self._hand())

    def _name(self, seat: int) -> Element:
        return name(self.scene.names[seat])

    def _cut_result(self, cut: events.CutForDeal) -> Node:
        return (
            "A tie for low card: cut again" if cut.dealer is None else [self._name(cut.dealer), " cuts low and deals"]
        )

    # The throw and the play

    def _centre(self) -> Node:
        wins, scene = self.screen.match, self.scene
        match = h.p(".crib-match")[seats.match_score(scene.names, wins)] if any(wins) else None
        note = [h.p[h.b[f"Deal {scene.deal}"]], match, seal("Shuffle fingerprint", self.view.fingerprint, longest=16)]
        return middle.centre(scene, self.near, note)

    def _hand(self, cards: Node = None) -> Element:
        """The cards at the bottom: those given, or else the near seat's, out of reach."""
        if cards is None and self.scene.viewer is None:
            cards = [back()] * self.scene.held[self.near]
        elif cards is None:
            cards = [self._card(card, disabled=True) for card in self.scene.hand]
        return h.div("#hand.crib-hand", role="group", aria_label="Cards in hand", aria_describedby="status")[cards]

    def _card(self, card: PlayingCard, kind: str = "", **more: str | bool) -> Element:
        return card_button(card, kind, id=f"card-{card}", data_fly=str(card), data_from="deck", **more)

    def _throw(self) -> Moment:
        scene, chosen, wanted = self.scene, self.screen.counter.chosen, throw_size(self.view.players)
        cards = [
            selectable(card, chosen=card in chosen, first=card == scene.hand[0], origin="deck") for card in scene.hand
        ]
        whose = "your" if self.view.dealer == scene.viewer else scene.whose(self.view.dealer)
        words: Node = ["Pick two cards" if wanted == 2 else "Pick a card", " for ", whose, " crib"]
        if (move := self.screen.throw) is None:
            throw = h.button("#throw.button.primary", disabled=True)["Throw"]
        else:
            warning = self.screen.warning
            words = warning or ["Throw ", "them" if wanted == 2 else "it", " to ", whose, " crib"]
            throw = move_button("Throw anyway" if warning else "Throw", move, kind="primary", id="throw")
        return Moment(self._centre(), status(words, yours=True), [_hint_button(), throw], self._hand(cards))

    def _play(self) -> Moment:
        playable = self.view.playable
        cards = [
            self._card(card, data_move=play_move(card), data_focus=card == playable[0])
            if card in playable
            else self._card(card, "dim", disabled=True, title="Too high for this count")
            for card in self.scene.hand
        ]
        words = f"Your turn: play a card on {self.scene.count}" if self.scene.count else "Your lead: play any card"
        return Moment(self._centre(), status(words, yours=True), _hint_button(), self._hand(cards))

    def _meanwhile(self) -> Node:
        """What is happening while the viewer has nothing to do."""
        match self.stage:
            case events.Dealt(dealer=dealer):
                return [self._name(dealer), " deals"]
            case None:
                due = self.view.to_act
                doing = "count" if self.view.counting else "play" if self.scene.starter else "throw"
                return ["Waiting for ", self._name(due[0]) if len(due) == 1 else "the others", f" to {doing}"]
            case event:
                return event.describe(self.scene.names)

    # The show

    def _title(self, shown: events.Shown) -> Node:
        return [self.scene.whose(shown.seat), " crib" if shown.is_crib else " hand"]

    def _called(self, shown: events.Shown, calling: Calling) -> Node:
        return [h.h2[self._title(shown)], calling.cards(), calling.calls()]

    def _show(self, shown: events.Shown, calling: Calling) -> Moment:
        if not calling.done:
            words: Node = "Counting…"
            label = "Next" if self.screen.settings["step"] else "Count it all"
        else:
            who: Node = "You peg" if shown.seat == self.scene.viewer else [self._name(shown.seat), " pegs"]
            words, label = [who, " ", counted(shown.points, "point") if shown.points else "nothing"], "Continue"
            if taken := self.screen.muggins:
                words = [words, f". Muggins: {taken.points} to ", self._name(taken.seat)]
        onward = button(label, "continue", kind="primary", id="continue", data_focus=True)
        return Moment(self._called(shown, calling), status(words), onward)

    def _count(self, counting: Counting) -> Moment:
        counter = self.screen.counter
        if (claim := counter.claim) is None:
            peg = h.button("#claim.button.primary", disabled=True)["Claim"]
        else:
            label = f"Claim {claim}" if isinstance(claim, int) else "Claim these"
            peg = move_button(label, claim_move(claim), kind="primary", id="claim")
        words = "Say what those cards make" if counter.chosen else "Tap the cards that score, or type the total"
        title: Node = [self._name(counting.seat), ", count your ", "crib" if counting.is_crib else "hand"]
        controls = counter.render(counting.hand, move_button("No score", claim_move(0)))
        return Moment([h.h2[title], controls], status(words, yours=True), peg)

    # The end

    def _end(self, end: events.GameOver) -> Moment:
        # Play again takes neither the place nor the focus of Continue, or one press too many would lose the result.
        names, last = self.scene.names, self.scene.remarks[-1]
        how: Node = last.describe(names)
        if isinstance(last, events.Shown):
            how = [self._title(last), " went out with ", counted(last.points, "point"), "."]
        result = h.div(".crib-result")[
            h.div("#outcome", data_outcome=True, tabindex=-1, data_focus=True)[
                icon("trophy"), h.h2[end.describe(self.scene.full_names)]
            ],
            h.p(".crib-match")[seats.match_score(names, self.screen.match)],
            h.div(".row.centre")[
                button("Play again", "again", kind="primary"),
                button([icon("chart"), "Review"], "review"),
                button("Play the same deals from the other seat", "other-seat"),
            ],
            seal("Seed", end.seed, longest=len(self.view.fingerprint)),
        ]
        cheer = confetti() if set(end.winners) & set(self.screen.people) else None
        return Moment([result, cheer], status(how), button("Statistics", "statistics", id="statistics"))


def _hint_button() -> Element:
    return button([icon("hint"), h.span["Hint"]], "hint", id="hint")


def recap(scene: Scene) -> Node:
    """What the cover tells the next player. All of it is public."""
    crib = None if scene.dealer is None else [f"Deal {scene.deal}: ", scene.whose(scene.dealer), " crib"]
    pile = middle.pile(scene, None) if scene.starter else None
    return h.div(".crib-recap")[
        h.p[seats.standing(scene.names, scene.scores)], h.p(".soft")[crib], pile, middle.remarks(scene)
    ]
