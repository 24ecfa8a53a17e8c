"""One card of practice, and the choice of what goes on the next."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from engine import chance
from engine.bingo.cards.card import Squares
from engine.bingo.cards.varieties import SIZES, Variety, Words

MISSES_BEFORE_THE_ANSWER = 2
_CALLS_BEFORE_ANOTHER_TRY = 3
_NUMBER_CARDS_TO_CHOOSE_FROM = 30

Scores = Mapping[int, int]
"""How well each ball is known. It is below 0 after a miss, and a ball that was never called has none."""


@dataclass(frozen=True)
class Round:
    """A card, and the balls on it that are still `waiting` to be found. The first of those is being called."""

    squares: Squares
    waiting: tuple[int, ...]
    misses: tuple[int, ...] = ()
    """A ball is here once for each time that it was missed."""

    @property
    def balls(self) -> list[int]:
        """All that are on the card."""
        return [ball for ball in self.squares if ball]

    @property
    def missed(self) -> list[int]:
        """Those that were missed at all, in the order in which that happened."""
        return list(dict.fromkeys(self.misses))

    @property
    def shows_answer(self) -> bool:
        """Whether the pupil is shown where the call is."""
        return bool(self.waiting) and self.misses.count(self.waiting[0]) >= MISSES_BEFORE_THE_ANSWER

    def with_mark(self, ball: int) -> "Round":
        """The round after a right tap."""
        return replace(self, waiting=tuple(each for each in self.waiting if each != ball))

    def with_miss(self) -> "Round":
        """The round after a wrong tap. The call comes back later, unless it is time to show its answer."""
        if self.shows_answer:
            return self
        called, *others = self.waiting
        missed = replace(self, misses=(*self.misses, called))
        others.insert(0 if missed.shows_answer else _CALLS_BEFORE_ANOTHER_TRY, called)
        return replace(missed, waiting=tuple(others))


def scored(score: int, *, is_right: bool) -> int:
    """A ball's score after a try. One that was missed must be found twice before it counts as known."""
    return (score + 1 or 1) if is_right else -2


def new_round(variety: Variety, scores: Scores, source: chance.RandomSource) -> Round:
    """A whole card. What was missed goes on it first, then what was never called, then what was called least."""
    if isinstance(variety, Words):
        squares = _card_of(variety, (), scores, source)
    else:  # Each column has its own numbers, so the card can't be filled at will.
        dealt = (card for _ in range(_NUMBER_CARDS_TO_CHOOSE_FROM) for card in variety.deal(source))
        squares = min(dealt, key=lambda card: sum(scores.get(ball, 0) for ball in card if ball))
    return _called(squares, (), source)


def round_of_missed(variety: Variety, last: Round, scores: Scores, source: chance.RandomSource) -> Round:
    """The smallest card that holds what was missed. That is called first, while there is most to choose from."""
    if not isinstance(variety, Words):
        return _called(last.squares, last.missed, source)
    card = next(card for card in map(variety.on_cards_of, sorted(SIZES)) if card.per_card >= len(last.missed))
    return _called(_card_of(card, last.missed, scores, source), last.missed, source)


def _card_of(words: Words, wanted: Collection[int], scores: Scores, source: chance.RandomSource) -> Squares:
    neediest = sorted(chance.shuffled(words.balls, source), key=lambda ball: (ball not in wanted, scores.get(ball, 0)))
    return words.laid_out(chance.shuffled(neediest[: words.per_card], source))


def _called(squares: Squares, first: Collection[int], source: chance.RandomSource) -> Round:
    order = chance.shuffled(filter(None, squares), source)
    return Round(squares, tuple(sorted(order, key=lambda ball: ball not in first)))
