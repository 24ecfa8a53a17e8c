"""The one drawing of a throw, a play and a count: for the table, the lesson, the review, training and practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import PlayingCard
from engine.cribbage import CribbageHand, Kind
from engine.cribbage.claims import NINETEEN, claim_move
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.picks import Pick
from engine.cribbage.playing.move_drafts import ClaimDraft, MoveDraft, Selection
from engine.cribbage.view import CribbageView, Phase
from engine.words import YOU
from ui.app.actions import Press, action, entering, move, pressing
from ui.cribbage.pips import pips
from ui.cribbage.show import chips, spread_hand
from ui.widgets import forms
from ui.widgets.cards import card_button
from ui.widgets.controls import button, icon, name, pressed

_KINDS = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)

Answer = Callable[[str], Press]
"""Gives the press that answers with a move."""


class Question(NamedTuple):
    """The parts of a decision. Each screen puts them in its own places."""

    prompt: Node
    hand: Node = None
    """The cards to throw or play from."""
    centre: Node = None
    """The hand to count, with its controls. It lies in place of the deck, the pile and the crib."""
    confirm: Node = None
    """The button that hands the move in. A card is played with one tap, and has none."""


def in_a_game(view: CribbageView, names: Sequence[str], draft: MoveDraft, warning: str | None) -> Question:
    """The viewer's decision, whose answer is a move of the game."""
    answer = partial(move, draft.submit)
    if counting := view.counting:
        lead: Node = "Count" if names[counting.seat] == YOU else [name(names[counting.seat]), ", count"]
        title = h.h2[lead, " your ", "crib" if counting.is_crib else "hand"]
        return count(counting.hand, draft.count, answer(claim_move(0)), title=title, answer=answer)
    return play(view, answer) if view.phase is Phase.PLAY else throw(view, names, draft.throw, answer, warning)


def in_a_puzzle(view: CribbageView, names: Sequence[str], draft: MoveDraft) -> Question:
    """The same decision, when the answer is only judged."""

    def answer(text: str) -> Press:
        return action(draft.submit, text)

    if counting := view.counting:
        title = h.h2["Count your ", "crib" if counting.is_crib else "hand"]
        return count(counting.hand, draft.count, answer(claim_move(0)), title=title)
    if view.phase is Phase.PLAY:
        prompt = f"Play the best card on {view.count}" if view.count else "Lead the best card"
        return play(view, answer)._replace(prompt=prompt)
    return throw(view, names, draft.throw, answer)


def throw(
    view: CribbageView, names: Sequence[str], chosen: Selection, answer: Answer, warning: str | None = None
) -> Question:
    """Picking cards for the crib. A `warning` is about those that are chosen."""
    cards = [pickable_card(card, chosen, first=card == view.hand[0], data_from="deck") for card in view.hand]
    crib: Node = "your crib" if view.dealer == view.seat else [name(names[view.dealer]), "'s crib"]
    prompt: Node = ["Pick two cards for " if chosen.most == 2 else "Pick a card for ", crib]
    press = None
    if chosen.is_full:
        prompt = warning or ["Throw them to " if chosen.most == 2 else "Throw it to ", crib]
        press = answer(discard_move(chosen.cards))
    return Question(prompt, cards, confirm=button("Throw anyway" if warning else "Throw", press, "primary", id="throw"))


def play(view: CribbageView, answer: Answer) -> Question:
    """Laying a card."""
    playable = view.playable
    cards = [
        held_card(card, answer(play_move(card)), data_from="deck", data_focus=card == playable[0])
        if card in playable
        else held_card(card, None, "dim", data_from="deck", title="Too high for this count")
        for card in view.hand
    ]
    return Question(f"Your turn: play a card on {view.count}" if view.count else "Your lead: play any card", cards)


def count(
    hand: CribbageHand,
    draft: ClaimDraft,
    no_score: Press,
    *,
    title: Node = None,
    label: str = "",
    answer: Answer | None = None,
) -> Question:
    """Counting by hand: typing a total, or picking out the combinations.

    The button says what it would claim, unless it has a `label`. With an `answer`, a claim that is ready is a move.
    """
    claim = draft.so_far
    press: Press | None = draft.claim
    if not draft.has_loose_cards:
        press = None if claim is None else answer(claim_move(claim)) if answer else draft.claim
    label = label or ("Claim" if claim is None else f"Claim {claim}" if isinstance(claim, int) else "Claim these")
    kinds = [button(kind.title(), action(draft.name, kind), disabled=not draft.chosen.cards) for kind in _KINDS]
    picks = [_pick(draft, place, pick) for place, pick in enumerate(draft.picks)]
    centre = [
        title,
        spread_hand(hand, lambda card: pickable_card(card, draft.chosen, first=card == hand[0])),
        h.div(".crib-kinds", role="group", aria_label="The chosen cards are")[kinds],
        chips(picks) if picks else _total(draft, no_score),
    ]
    return Question(_count_prompt(draft), centre=centre, confirm=button(label, press, "primary", id="claim"))


def held_card(card: PlayingCard, press: Press | None, kind: str = "", **more: Attribute) -> Node:
    """A card in a hand, which flies from wherever it last lay. With no `press`, it is out of reach."""
    return card_button(card, press, kind, disabled=not press, id=f"card-{card}", data_fly=str(card), **more)


def pickable_card(card: PlayingCard, chosen: Selection, *, first: bool, **more: Attribute) -> Node:
    """A card that a press picks up, or puts back. The `first` takes the focus."""
    is_up = card in chosen.cards
    press, kind = (action(chosen.unselect, card), "chosen") if is_up else (action(chosen.select, card), "")
    return held_card(card, press, kind, aria_pressed=pressed(is_up), data_focus=first, **more)


def _count_prompt(draft: ClaimDraft) -> str:
    if draft.was_held_back:
        return "First name the raised cards, or put them back"
    if draft.typed == NINETEEN:
        return "Nineteen means no score: no hand makes 19"
    if draft.chosen.cards:
        return "Say what those cards make"
    return "Tap more cards, or claim" if draft.picks else "Tap the cards that score, or type the total"


def _total(draft: ClaimDraft, no_score: Press) -> Element:
    field = forms.text(draft.total, "Or your total", inputmode="numeric", enterkeyhint="done")
    return h.div(".crib-total", **entering(draft.claim))[field, button("No score", no_score)]


def _pick(draft: ClaimDraft, place: int, pick: Pick) -> Element:
    return h.button(".crib-chip.crib-pick", **pressing(action(draft.unpick, place)))[
        h.span[h.span(".visually-hidden")["Take back "], pick.kind, icon("close")], pips(pick.cards)
    ]
