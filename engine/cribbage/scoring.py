"""What scores in cribbage. This is the definition: every faster scorer is derived from it."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from engine.cards import JACK, PlayingCard

Cards = tuple[PlayingCard, ...]

HAND_SIZE = 4
BEST_HAND = 29
FULL_COUNT = 31
SHORTEST_RUN = 3


class Kind(StrEnum):
    """The reasons for which points are given."""

    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    HEELS = "heels"
    THIRTY_ONE = "thirty-one"
    GO = "go"
    LAST_CARD = "last card"
    MUGGINS = "muggins"


class Score(NamedTuple):
    """Points for one reason, and the cards that earn them."""

    kind: Kind
    points: int
    cards: Cards


def total(scores: Iterable[Score]) -> int:
    """The points of all the scores."""
    return sum(score.points for score in scores)


def count_of(cards: Iterable[PlayingCard]) -> int:
    """What the cards add up to."""
    return sum([card.value for card in cards])


def is_run(cards: Sequence[PlayingCard]) -> bool:
    """Whether the cards, in any order, are three or more ranks in a row."""
    ranks = {card.rank for card in cards}
    return len(cards) >= SHORTEST_RUN and len(cards) == len(ranks) == max(ranks) - min(ranks) + 1


# The show


def show_scores(hand: Sequence[PlayingCard], starter: PlayingCard | None, is_crib: bool = False) -> list[Score]:
    """Every score of a hand, in the order in which they are called. Before the cut there is no `starter`."""
    cards = sorted([*hand, starter] if starter else hand)
    return [*fifteens(cards), *pairs(cards), *runs(cards), *flush(hand, starter, is_crib), *nobs(hand, starter)]


def fifteens(cards: Sequence[PlayingCard]) -> Iterator[Score]:
    """Two points for each set of cards that adds up to fifteen."""
    for size in range(2, len(cards) + 1):
        for group in combinations(cards, size):
            if count_of(group) == 15:
                yield Score(Kind.FIFTEEN, 2, group)


def pairs(cards: Sequence[PlayingCard]) -> Iterator[Score]:
    """Two points for each two cards of one rank."""
    for first, second in combinations(cards, 2):
        if first.rank == second.rank:
            yield Score(Kind.PAIR, 2, (first, second))


def runs(cards: Sequence[PlayingCard]) -> list[Score]:
    """A point a card for each of the longest runs."""
    for size in range(len(cards), SHORTEST_RUN - 1, -1):
        if found := [Score(Kind.RUN, size, group) for group in combinations(cards, size) if is_run(group)]:
            return found
    return []


def flush(hand: Sequence[PlayingCard], starter: PlayingCard | None, is_crib: bool) -> Iterator[Score]:
    """A point a card when the whole hand is of one suit. A crib needs the starter too."""
    if len(hand) >= HAND_SIZE and len({card.suit for card in hand}) == 1:
        if starter and starter.suit == hand[0].suit:
            yield Score(Kind.FLUSH, len(hand) + 1, tuple(sorted([*hand, starter])))
        elif not is_crib:
            yield Score(Kind.FLUSH, len(hand), tuple(sorted(hand)))


def nobs(hand: Sequence[PlayingCard], starter: PlayingCard | None) -> Iterator[Score]:
    """One point for the jack of the starter's suit."""
    for card in hand:
        if starter and card.rank == JACK and card.suit == starter.suit:
            yield Score(Kind.NOBS, 1, (card,))


# The play


def play_scores(pile: Sequence[PlayingCard]) -> list[Score]:
    """What the last card of the pile scores, before any go."""
    cards = tuple(pile)
    return [*count_reached(cards), *pairs_played(cards), *run_played(cards)]


def count_reached(pile: Cards) -> Iterator[Score]:
    """Two points for bringing the count to fifteen or to thirty-one."""
    count = count_of(pile)
    if count in (15, FULL_COUNT):
        yield Score(Kind.FIFTEEN if count == 15 else Kind.THIRTY_ONE, 2, pile)


def pairs_played(pile: Cards) -> Iterator[Score]:
    """Two, six or twelve points for two, three or four of a rank in a row."""
    alike = 1
    while alike < len(pile) and pile[-alike - 1].rank == pile[-1].rank:
        alike += 1
    if alike > 1:
        yield Score(Kind.PAIR, alike * (alike - 1), pile[-alike:])


def run_played(pile: Cards) -> Iterator[Score]:
    """A point a card for the longest run that the last cards make."""
    for size in range(len(pile), SHORTEST_RUN - 1, -1):
        if is_run(pile[-size:]):
            yield Score(Kind.RUN, size, pile[-size:])
            return
