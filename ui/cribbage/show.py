"""A hand in the show: its cards, and the calls that light them."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Score
from engine.cribbage.calls import show_call, show_calls
from engine.cribbage.claims import Claim, Verdict, claim_words
from engine.cribbage.playing.calling import Calling
from ui.app.actions import action, pressing
from ui.cribbage.pips import with_pips
from ui.widgets.cards import face
from ui.widgets.controls import pressed


def spot(card: Node, label: Node) -> Element:
    """A card over its label."""
    return h.div(".crib-spot")[card, h.span(".crib-label")[label]]


def spread(cards: Sequence[Node], starter: Node) -> Element:
    """Four cards, and the starter a little apart."""
    return h.div(".crib-spread")[cards, spot(starter, "Starter")]


def spread_hand(hand: CribbageHand, draw: Callable[[PlayingCard], Node]) -> Element:
    """A hand and its starter, each card as `draw` has it."""
    return spread([draw(card) for card in hand], draw(hand.starter))


def lighting(calling: Calling, card: PlayingCard) -> str:
    """The class of a card: lit, dim or neither."""
    return "" if calling.lit is None else "lit" if card in calling.scores[calling.lit].cards else "dim"


def lit_hand(calling: Calling) -> Element:
    """The five cards, with those of one combination lit."""
    return spread_hand(calling.hand, lambda card: face(card, lighting(calling, card), data_fly=str(card)))


def called_hand(calling: Calling) -> Node:
    """The five cards over the words so far, and what was wrong with a claim. A call can be pressed to see its cards."""
    calls = [
        light_button(calling, place, "crib-chip")[words, missed_mark(calling, score)]
        for place, (score, words) in enumerate(zip(calling.called, show_calls(calling.called), strict=True))
    ]
    nineteen = None if calling.scores else h.p(".crib-nineteen")[show_call(()).capitalize()]
    wrong = None
    if (verdict := calling.verdict) and not verdict.is_right:
        wrong = h.p(".crib-verdict")[f"Claimed: {verdict.called}. ", judgement(verdict)]
    return [lit_hand(calling), chips([calls, nineteen, wrong])]


def light_button(calling: Calling, place: int, kind: str | None = None) -> Element:
    """An empty button that lights one combination."""
    return h.button(class_=kind, aria_pressed=pressed(place == calling.lit), **pressing(action(calling.light, place)))


def missed_mark(calling: Calling, score: Score) -> Node:
    """A mark, if the player overlooked this combination, or a part of it."""
    missed = calling.points_missed(score)
    return h.small[" missed" if missed == score.points else f" {missed} missed"] if missed else None


def judgement(verdict: Verdict) -> Node:
    """What was right or wrong with a claim. What it missed is marked among the combinations, so is not listed."""
    return with_pips(verdict._replace(missed=()).explain())


def claimed(claim: Claim) -> Node:
    """A claim as it was made: a total, or each combination with its cards."""
    return with_pips(claim_words(claim))


def chips(buttons: Node) -> Element:
    """Rows of small buttons. If there are more than fit, the newest stay in sight."""
    return h.div(".crib-chips")[h.div[buttons]]
