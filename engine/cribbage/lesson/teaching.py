"""What the lesson's coach says at each moment of a game against Pip. Each `view` is the learner's."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.cribbage import events
from engine.cribbage.bots.replies import replies_to
from engine.cribbage.bots.steady import OPEN_TO_TENS
from engine.cribbage.calls import play_call
from engine.cribbage.scoring import HAND_SIZE, Cards, Kind, Score, show_scores, total
from engine.cribbage.view import Counting, CribbageView
from engine.game import Event
from engine.words import counted

_GUIDED_DEALS = 2
"""For this many deals the coach names the card to play. After them the player looks for it."""


class Words(NamedTuple):
    """One thing that the coach says, under the name of its subject."""

    topic: str
    text: str


# The throw


def simple_throw(view: CribbageView) -> Cards:
    """A beginner's rule: keep the most points, and then feed your own crib or starve the other."""

    def merit(thrown: Cards) -> tuple[int, int]:
        return _points_kept(view, thrown), total(show_scores(thrown, None)) * (1 if view.own_crib else -1)

    return max(combinations(view.hand, len(view.hand) - HAND_SIZE), key=merit)


def _points_kept(view: CribbageView, thrown: Cards) -> int:
    return total(show_scores([card for card in view.hand if card not in thrown], None))


def on_throw(view: CribbageView, chosen: Cards) -> Words:
    """What to throw; and once two cards are chosen, what they would leave."""
    if len(view.hand) - len(chosen) == HAND_SIZE:
        kept, most = _points_kept(view, chosen), _points_kept(view, simple_throw(view))
        judgement = f"You could keep {most}: try another two." if kept < most else "No four hold more. Throw!"
        return Words("The throw", f"The four that you keep hold {counted(kept, 'point')}. {judgement}")
    if view.deal == 1:
        advice = "Keep the four cards that score most together. Tap the other two, to throw them to the crib."
    elif view.own_crib:
        advice = "You deal, so the crib is yours. Keep your best four, and be glad to throw a 5 or a pair."
    else:
        advice = "Pip deals, so this crib is Pip's. Keep your best four, and try not to throw a 5 or a pair."
    return Words("The throw", advice)


# The play

_SAFE_LEAD = "A card under 5 is safest: no one card can turn it into 15."


def on_play(view: CribbageView) -> Words:
    """What the count offers."""
    scoring = {card: scores for card in view.playable if (scores := view.sure_scores_for(card))}
    if not scoring:
        advice = _with_no_score(view)
    elif view.deal <= _GUIDED_DEALS or len(view.hand) == 1:
        card = max(scoring, key=lambda card: total(scoring[card]))
        advice = f"The count is {view.count}. Play the {card.name}, and peg {play_call(scoring[card])}."
    elif len(scoring) == 1:
        advice = f"The count is {view.count}, and one of your cards scores. Can you see it?"
    else:
        advice = f"The count is {view.count}, and {len(scoring)} of your cards score. Can you see one?"
    return Words("The play", advice)


def _with_no_score(view: CribbageView) -> str:
    """It never says that nothing scores: a card may still draw a go."""
    if len(view.playable) < len(view.hand):
        return f"The count is {view.count} and can't pass 31, so a dim card must wait. Play one that fits."
    if view.count:
        return f"The count is {view.count}, and no card of yours makes 15, 31, a pair or a run. {_free_choice(view)}"
    low = view.hand[0]
    has_safe_lead = low.value < 5 and len(view.hand) > 1 and replies_to(view, low)
    return f"You lead. {_SAFE_LEAD if has_safe_lead else _free_choice(view)}"


def _free_choice(view: CribbageView) -> str:
    if len(view.hand) == 1:
        return "Play your last card."
    risky = [card for card in view.playable if view.count + card.value in OPEN_TO_TENS and replies_to(view, card)]
    if risky and len(risky) < len(view.playable):
        return f"Play any card, but beware of {view.count + risky[0].value}: a ten would then score for Pip."
    return "Play any card."


def first_time(view: CribbageView, event: Event) -> Words | None:
    """What to explain if nothing like this event has happened before. The game then waits."""
    match event:
        case events.Scored(after=scores) if view.target in scores:
            return None  # Nothing comes next, whatever the rule says.
        case events.StarterCut():
            return Words(
                "The play",
                "The card turned up is the starter, for later. Now lay cards in turn and add them up. "
                "Make 15 or 31, a pair or a run, and you peg points.",
            )
        case events.Scored(reasons=[Score(kind=Kind.HEELS)]):
            return Words("The starter", "A jack as the starter gives the dealer 2 points, “for his heels”.")
        case events.Scored(reasons=[Score(kind=Kind.GO)]):
            return Words(
                "The go",
                "The count can't pass 31. When nobody has a card that fits, whoever played last pegs 1 “for the go”, "
                "and the count starts again.",
            )
        case events.Scored(reasons=[Score(kind=Kind.LAST_CARD)]):
            return Words("The show", "The last card pegs 1. Now everyone picks their four cards up, and counts them.")
        case events.Scored(seat=seat) if seat == view.seat and not isinstance(event, events.Shown):
            return Words("The board", "You pegged! Your back peg leaps over your front one, a hole for each point.")
    return None


# The show

_TO_FIND = {
    Kind.FIFTEEN: "Find {some}.",
    Kind.PAIR: "Find {some}.",
    Kind.RUN: "Find {some} of {size} cards.",
    Kind.FLUSH: "Four cards of one suit in your hand are a flush, and the starter can be a fifth. Tap all {size}.",
    Kind.NOBS: "The jack of the starter's suit scores 1, “for his nobs”. Tap it.",
}
_CRIB_FLUSH = "A crib is a flush only if the starter is of its suit too. Tap all {size}."


def on_count(counting: Counting, deal: int, found: Sequence[Score], wanted: Sequence[Score]) -> Words:
    """What to look for next in the learner's hand or crib."""
    topic = "The crib" if counting.is_crib else "The show"
    if not wanted:
        done = f"That is all: {counted(total(found), 'point')}."
        return Words(topic, done if found else "Nothing scores. Players call that “nineteen”, which no hand can make.")
    kind, is_more = wanted[0].kind, any(score.kind is wanted[0].kind for score in found)
    wording = _CRIB_FLUSH if kind is Kind.FLUSH and counting.is_crib else _TO_FIND[kind]
    task = wording.format(some=counted(len(wanted), f"{'more ' * is_more}{kind}"), size=len(wanted[0].cards))
    if deal > 1 or found:
        return Words(topic, task)
    if counting.is_crib:
        return Words(topic, f"The four cards that were thrown are an extra hand for the dealer: you. {task}")
    return Words(topic, f"Count your hand, with the starter as a fifth card. {task}")


def on_shown(view: CribbageView, shown: events.Shown, deal: int) -> Words:
    """A hand that is being called."""
    topic, points = "The crib" if shown.is_crib else "The show", counted(shown.points, "point")
    if shown.seat == view.seat:
        then = " That is a whole deal. Now it is Pip's turn to deal." if shown.is_crib and deal == 1 else ""
        return Words(topic, f"You peg {points if shown.points else 'nothing'}.{then}")
    if shown.is_crib:
        return Words(topic, f"Pip dealt, so Pip counts the crib: {points}.")
    calls = " Tap a call to see its cards." if shown.reasons else ""
    return Words(topic, f"Pip counts {points}, with the starter.{calls}")
