"""Why a throw or a play is good or bad, in a player's words."""

from engine.cards import RANK_NAMES, PlayingCard
from engine.cribbage.board import side_of
from engine.cribbage.bots.pile import points_for, ranks_of
from engine.cribbage.bots.replies import Replies, replies_to
from engine.cribbage.bots.standing import Standing
from engine.cribbage.calls import play_call
from engine.cribbage.discards import Throw
from engine.cribbage.scoring import FULL_COUNT, total
from engine.cribbage.view import CribbageView
from engine.words import counted, listed

TEN_CARDS = {10, 11, 12, 13}
LIKELY = 0.6
PEGGING_RANGE = 8
SURE_WIN = "That makes the win certain, whatever cards are out."


def percent(chance: float) -> str:
    """A chance in whole percent. Only a certainty is given as 100%."""
    return f"{chance if chance == 1 else min(chance, 0.99):.0%}"


def throw_reason(view: CribbageView, throw: Throw) -> str:
    """What a throw keeps, and what it does for the crib."""
    kept = " ".join(map(str, throw.kept))
    whose = "Your crib" if view.seat == view.dealer else "Your partner's crib" if view.own_crib else "Their crib"
    hand = f"Keeps {kept}, worth {throw.mean:.1f} on average and at least {throw.least}."
    return f"{hand} {whose} should make about {throw.crib:.1f}."


def score_reason(best: Throw, for_points: Throw, given_up: float, standing: Standing) -> str:
    """Why the score makes `best` the throw, when another is better for points by `given_up`."""
    need = standing.needs[standing.seat]
    makes, other_makes = (sum(throw.spread[need:]) for throw in (best, for_points))
    if makes > other_makes:
        why = f"the hand alone goes out with {makes} of {sum(best.spread)} starters, against {other_makes}"
    elif best.least > for_points.least:
        why = f"it is sure of {best.least} in the hand, against {for_points.least}"
    elif best.most > for_points.most:
        why = f"the hand may reach {best.most}, against {for_points.most}"
    elif min(standing.needs) <= PEGGING_RANGE:
        why = "the pegging may settle the game, and these cards suit it"
    elif best.mean > for_points.mean:
        why = "points in the hand, which is counted first, matter more than those in the crib"
    else:
        why = "the crib and the pegging matter more than the hand"
    other = " ".join(map(str, for_points.thrown))
    return (
        f"Throwing {other} is better for points, by {given_up:.2f}, but at this score this one wins more often: {why}."
    )


def play_reason(view: CribbageView, card: PlayingCard) -> str:
    """What a card scores, what it risks, and what it sets up."""
    assert view.seat is not None
    scores, count = view.sure_scores_for(card), view.count + card.value
    if _wins(view, view.seat, total(scores)):
        return f"Pegs {play_call(scores)}, and wins the game."
    sentences = [f"Pegs {play_call(scores)}." if scores else f"Makes the count {count}."]
    if scores != view.scores_for(card):  # The go or the last card: nothing can follow.
        return sentences[0]
    if replies := replies_to(view, card):
        sentences += [_risk(view, replies), _trap(view, card, replies)]
        if 1 - replies.chance_of(len(replies.points)) >= LIKELY:
            sentences.append("It is likely to draw a go.")
    elif count < FULL_COUNT:
        sentences.append("Nobody else can play on this count.")
    return " ".join(filter(None, sentences))


def _wins(view: CribbageView, seat: int, points: int) -> bool:
    return view.scores[seat] + points >= view.target


def _risk(view: CribbageView, replies: Replies) -> str:
    scoring = [card for card, points in replies.points.items() if points]
    if not scoring:
        return "No reply can score."
    whom = "your partner" if view.seat in side_of(replies.seat, view.players) else "them"
    most, least = max(replies.points.values()), min(replies.points[card] for card in scoring)
    points = f"up to {most}" if least < most else most
    risk = f"{_any_of(scoring).capitalize()} would give {whom} {points}"
    unseen = f"with {counted(len(scoring), 'such card')} unseen."
    winning = [card for card in scoring if _wins(view, replies.seat, replies.points[card])]
    if winning == scoring:
        return f"{risk} and the game, {unseen}"
    return f"{risk}, {unseen}" + (f" {_any_of(winning).capitalize()} would give {whom} the game." if winning else "")


def _trap(view: CribbageView, card: PlayingCard, replies: Replies) -> str:
    """The tempting reply that would let the seat score most in return. Nothing follows one that ends the game."""
    if view.players > 2:
        return ""
    pile, count = ranks_of([*(play.card for play in view.pile), card]), view.count + card.value
    exchanges = [
        (points_for((*pile, reply.rank), count + reply.value, answer.rank), reply, answer)
        for reply, points in replies.points.items()
        for answer in view.hand
        if points and answer is not card and not _wins(view, replies.seat, points)
    ]
    if not exchanges or not (best := max(exchanges))[0]:
        return ""
    points, reply, answer = best
    return f"If they play {_any_of([reply])}, your {RANK_NAMES[answer.rank]} scores {points} back."


def _any_of(cards: list[PlayingCard]) -> str:
    ranks = {card.rank for card in cards}
    any_ten = ranks >= TEN_CARDS
    names = [RANK_NAMES[rank] for rank in sorted(ranks - TEN_CARDS if any_ten else ranks)] + ["ten-card"] * any_ten
    return f"{'an' if names[0][0] in 'ae' else 'a'} {listed(names, 'or')}"
