"""One decision, made again: in the review to compare another choice, and in training as a puzzle."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from engine.cribbage.claims import claim_move
from engine.cribbage.coach import Choice
from engine.cribbage.deal import throw_size
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.review import Decision
from engine.cribbage.study.puzzles import Puzzle
from engine.cribbage.view import Phase
from engine.storage.drafts import Draft
from ui.app.actions import action
from ui.app.page import Page
from ui.cribbage.counter import Counter, Selection, held_card
from ui.cribbage.pips import with_pips
from ui.cribbage.study.words import chances, cost, move_of, tick
from ui.widgets.controls import button, name


class Attempt:
    """The cards and controls for a puzzle. `answer` is the move that was made, once it has been judged."""

    def __init__(self, page: Page, puzzle: Puzzle, on_answer: Callable[[Decision], object] = lambda _: None) -> None:
        self.puzzle, self.view, self._on_answer = puzzle, puzzle.view, on_answer
        self.answer: Decision | None = None
        self._throw = Selection(throw_size(self.view.players))
        draft = Draft(page.store, "cribbage/attempt", about=f"{self.view.fingerprint[:16]} {len(puzzle.table.history)}")
        self._counter = Counter(draft, lambda claim: self.try_(claim_move(claim)))

    def try_(self, move: str) -> None:
        """Judge a move."""
        self._counter.form.used()
        self.answer = self.puzzle.judge(move)
        self._on_answer(self.answer)

    @property
    def prompt(self) -> str:
        """What there is to do."""
        view = self.view
        if view.counting:
            return self._counter.prompt
        if view.phase is Phase.PLAY:
            return f"Play the best card on {view.count}" if view.count else "Lead the best card"
        cards = "two cards" if self._throw.most == 2 else "a card"
        return f"Pick {cards} for {'your' if view.own_crib else 'their'} crib"

    def counter(self) -> Node:
        """The hand to count, with the controls for that; nothing at a throw or a play."""
        if (counting := self.view.counting) is None:
            return None
        nothing = button("No score", action(self.try_, claim_move(0)))
        return [h.h2["Count your ", "crib" if counting.is_crib else "hand"], self._counter.draw(counting.hand, nothing)]

    def hand(self) -> list[Element]:
        """The cards to throw or play from."""
        view = self.view
        if view.phase is Phase.DISCARD:
            return [self._throw.card(card, first=card == view.hand[0]) for card in view.hand]
        return [
            held_card(card, action(self.try_, play_move(card)), data_focus=card == view.playable[0])
            if card in view.playable
            else held_card(card, None, "dim", title="Too high for this count")
            for card in view.hand
        ]

    def confirm(self) -> Node:
        """The button that hands in a throw or a count. A card is played with one tap."""
        if self.view.counting:
            return button("Claim", self._counter.press_to_claim(), "primary")
        if self.view.phase is Phase.PLAY:
            return None
        is_ready = len(self._throw.cards) == self._throw.most
        return button("Throw", action(self.try_, discard_move(self._throw.cards)) if is_ready else None, "primary")


def verdict(label: Node, decision: Decision, beside: Decision | None = None, *, said_to: str = "") -> Node:
    """A move with its cost and its reason; the move made in the game, if that is `beside` it; and the best one.

    The coach's reasons say "your crib", so name whom they are `said_to` if that may not be the reader.
    """
    made, best = decision.made, decision.best

    def reason(choice: Choice) -> Node:
        words = with_pips(choice.reason)
        return ["The coach to ", name(said_to), ": “", words, "”"] if said_to else words

    return [
        _line([label, " ", move_of(made)], cost(decision), [reason(made), " ", chances(decision)]),
        beside and _line(["In the game: ", move_of(beside.made)], cost(beside)),
        _line(["Best: ", move_of(best)], tick(), None if decision.view.counting else reason(best))
        if decision.is_mistake
        else None,
    ]


def _line(move: Node, mark: Node, reason: Node = None) -> Element:
    return h.div(".crib-weighed")[h.p[h.b[move], mark], reason and h.p(".hint")[reason]]
