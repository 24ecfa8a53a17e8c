"""What the coach says: the warm-up on the first hand, and then a word for each moment of the game."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from engine import Event
from engine.cribbage import Kind, Score, events
from engine.cribbage.calls import play_call
from engine.cribbage.scoring import HAND_SIZE, Cards, fifteens, pairs, runs, total
from engine.cribbage.view import Counting, CribbageView
from engine.words import counted

LEARNER = 0
_GUIDED_DEALS = 2
"""For this many deals the coach names the card to play. After them the player looks for it."""


class Words(NamedTuple):
    """One thing that the coach says, under the name of its subject."""

    topic: str
    text: str


class Exercise(NamedTuple):
    """A step of the warm-up: find any one of the `answers` in the first six cards."""

    topic: str
    task: str
    praise: str
    answers: Callable[[Cards], Iterable[Score]]


WELCOME = Words(
    "Your first game",
    "I'm Sage. You will play Pip, and I'll teach you as we go, in about ten minutes. "
    "Every point moves your peg one hole, and the first to 61 wins.",
)
WARM_UP = (
    Exercise(
        "Fifteens",
        "Cards that add up to 15 score. A jack, queen or king counts 10. Tap two cards that make 15.",
        "That is “fifteen two”: every fifteen is worth 2 points.",
        lambda hand: (score for score in fifteens(hand) if len(score.cards) == 2),
    ),
    Exercise(
        "Fifteens",
        "Any number of cards can make a fifteen, and an ace counts 1. Tap three cards that make 15.",
        "2 more points. A card can be used again in each new combination.",
        lambda hand: (score for score in fifteens(hand) if len(score.cards) == 3),
    ),
    Exercise("Pairs", "Two cards of one rank are a pair. Tap the pair.", "A pair is worth 2 points too.", pairs),
    Exercise(
        "Runs",
        "Three or more ranks in a row are a run, whatever their suits. Tap a run.",
        "A run scores 1 point for each card. Now you know nearly all the scoring.",
        runs,
    ),
)
FAREWELL = Words(
    "You can play cribbage",
    "A full game goes to 121. There the table can count for you, and Hint always has a move.",
)


# The throw


def points_in(cards: Cards) -> int:
    """The fifteens, pairs and runs among some cards, with no starter."""
    return total([*fifteens(cards), *pairs(cards), *runs(cards)])


def simple_throw(view: CribbageView) -> Cards:
    """A beginner's rule: keep the most points, and then feed your own crib or starve the other."""

    def merit(thrown: Cards) -> tuple[int, int]:
        return _points_kept(view, thrown), points_in(thrown) * (1 if view.own_crib else -1)

    return max(combinations(view.hand, len(view.hand) - HAND_SIZE), key=merit)


def _points_kept(view: CribbageView, thrown: Cards) -> int:
    return points_in(tuple(card for card in view.hand if card not in thrown))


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
    card = max(view.playable, key=lambda card: total(view.scores_for(card)))
    if (scores := view.scores_for(card)) and view.deal <= _GUIDED_DEALS:
        advice = f"The count is {view.count}. Play the {card.name}, and peg {play_call(scores)}."
    elif scores:
        advice = f"The count is {view.count}, and one of your cards scores. Can you see it?"
    elif not view.count:
        advice = "You lead. " + (_SAFE_LEAD if min(card.value for card in view.hand) < 5 else "Any card will do.")
    elif len(view.playable) < len(view.hand):
        advice = f"The count is {view.count} and can't pass 31, so a dim card must wait. Play one that fits."
    else:
        risks = {view.count + card.value for card in view.playable} & {5, 21}
        caution = f", but beware of {min(risks)}: a ten would then score for Pip" if risks else ""
        advice = f"The count is {view.count}, and nothing scores. Play any card{caution}."
    return Words("The play", advice)


def first_time(event: Event) -> Words | None:
    """What to explain if nothing like this event has happened before. The game then waits."""
    match event:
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
        case events.Scored(seat=seat) if seat == LEARNER and not isinstance(event, events.Shown):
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


def on_count(counting: Counting, deal: int, found: Sequence[Score], wanted: Sequence[Score]) -> Words:
    """What to look for next in the learner's hand or crib."""
    topic = "The crib" if counting.is_crib else "The show"
    if not wanted:
        done = f"That is all: {counted(total(found), 'point')}."
        return Words(topic, done if found else "Nothing scores. Players call that “nineteen”, which no hand can make.")
    kind, is_more = wanted[0].kind, any(score.kind is wanted[0].kind for score in found)
    task = _TO_FIND[kind].format(some=counted(len(wanted), f"{'more ' * is_more}{kind}"), size=len(wanted[0].cards))
    if deal > 1 or found:
        return Words(topic, task)
    if counting.is_crib:
        return Words(topic, f"The four cards that were thrown are an extra hand for the dealer: you. {task}")
    return Words(topic, f"Count your hand, with the starter as a fifth card. {task}")


def on_shown(shown: events.Shown, deal: int) -> Words:
    """A hand that is being called."""
    topic, points = "The crib" if shown.is_crib else "The show", counted(shown.points, "point")
    if shown.seat == LEARNER:
        then = " That is a whole deal. Now it is Pip's turn to deal." if shown.is_crib and deal == 1 else ""
        return Words(topic, f"You peg {points if shown.points else 'nothing'}.{then}")
    if shown.is_crib:
        return Words(topic, f"Pip dealt, so Pip counts the crib: {points}.")
    return Words(topic, f"Pip counts {points}, with the starter. Tap a call to see its cards.")
