"""The cards that a player picks out of a hand as a combination: what they show, and what that is worth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import PlayingCard
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import Cards, Kind, Score, is_run, pairs, runs

_BY_THE_CARD = (Kind.RUN, Kind.FLUSH)


class Pick(NamedTuple):
    """Cards that a player says score. With no `kind`, they count in every way that they do score."""

    cards: Cards
    kind: Kind | None = None


def face_value(pick: Pick) -> int:
    """The points that a pick asks for, whether or not they are there."""
    if pick.kind in _BY_THE_CARD:
        return len(pick.cards)
    return 1 if pick.kind == Kind.NOBS else 2


def wholly_shown(pick: Pick, hand: CribbageHand) -> list[Score]:
    """The scores of the hand that have exactly these cards. Three or four of a rank are all their pairs."""
    cards, is_one_rank = set(pick.cards), len({card.rank for card in pick.cards}) == 1
    return [
        score
        for score in hand.breakdown()
        if pick.kind in (None, score.kind)
        and (set(score.cards) <= cards if score.kind is Kind.PAIR and is_one_rank else set(score.cards) == cards)
    ]


def truly_shown(pick: Pick, hand: CribbageHand) -> list[Score]:
    """All that is true in a pick, though it be part of a longer run or flush, or several combinations in one."""
    cards = tuple(sorted(set(pick.cards)))
    shown = wholly_shown(pick, hand)
    ranks = [card.rank for card in cards]
    if pick.kind in (None, Kind.PAIR) and all(ranks.count(rank) > 1 for rank in ranks):
        shown += pairs(cards)
    if pick.kind in (None, Kind.RUN) and is_run(list({card.rank: card for card in cards}.values())):
        shown += [*pairs(cards), *runs(cards)]  # A double run is called with its pair.
    for score in hand.breakdown():
        if pick.kind not in (None, score.kind):
            continue
        if score.kind is Kind.FLUSH and not hand.is_crib and set(cards) == set(hand):
            shown.append(Score(Kind.FLUSH, len(cards), cards))
        if score.kind is Kind.NOBS and set(cards) == {*score.cards, hand.starter}:
            shown.append(score)
    return shown


def found_and_missed(shown: Iterable[Score], scores: Sequence[Score]) -> tuple[tuple[Score, ...], tuple[Score, ...]]:
    """Share out a hand's `scores` so that no point is in both parts, or twice in one.

    A run or flush that was shown in part is found as that part, and missed as its whole cards with the points left.
    """

    def wholes_of(part: Score) -> list[Score]:
        return [score for score in scores if score.kind is part.kind and set(part.cards) <= set(score.cards)]

    covered: dict[Score, set[PlayingCard]] = {}
    # 4-5-6 is part of both runs of 4-5-6-7-7. It goes last, to the one of which most has been shown already.
    for part in sorted(shown, key=lambda part: len(wholes_of(part))):
        whole = max(wholes_of(part), key=lambda score: len(covered.get(score, ())))
        covered.setdefault(whole, set()).update(part.cards)
    found = {
        whole: whole if len(cards) == len(whole.cards) else Score(whole.kind, len(cards), tuple(sorted(cards)))
        for whole, cards in covered.items()
    }
    left = {score: score.points - (found[score].points if score in found else 0) for score in scores}
    return tuple(found.values()), tuple(score._replace(points=points) for score, points in left.items() if points)
