"""A set of numbered cards, all different, that a short code rebuilds anywhere.

The code holds the set's *form* (its variety, and so the version of the method that deals it), its
count and its *key*, which seeds the cards. Printed cards must check for ever: a change in how
cards are dealt needs a new form.
"""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from math import comb

from engine import chance
from engine.bingo.cards.card import Card, Squares, lines_of
from engine.bingo.cards.codes import NUMBERS, read_code, write_code
from engine.bingo.cards.lesson_codes import LESSON_CARDS, row_of
from engine.bingo.cards.varieties import Ninety, SeventyFive, Thirty, Variety, Words, variety_of
from engine.errors import quoted

MOST_CARDS = 2000
USUAL_COUNT = 30
FORMS = (SeventyFive, Ninety, Words, Words, Thirty)
_LESSON_FORM = 3
"""Word cards whose key names their lesson, in place of a fingerprint of the list."""
_ROOM_FOR_FORMS = 8
_LIST_MARKS = 499
_KEYS = NUMBERS // (_ROOM_FOR_FORMS * MOST_CARDS) // _LIST_MARKS * _LIST_MARKS


class CardSet:
    """`count` cards of one `variety`. Make a set with `create` or `from_code`."""

    def __init__(self, variety: Variety, count: int, key: int, is_lesson: bool = False) -> None:
        if type(count) is not int or not 1 <= count <= MOST_CARDS:
            raise ValueError(f"A set can have 1 to {MOST_CARDS:,} cards, not {quoted(count)}.")
        self.variety = variety
        self.count = count
        self._key, self._is_lesson = key, is_lesson
        self._dealer = _different_cards(variety, chance.stream(str(key), "card set"))
        self._dealt: list[Squares] = []

    @classmethod
    def create(
        cls,
        count: int,
        seed: str | int | None = None,
        *,
        balls: int = 75,
        words: Iterable[object] | None = None,
        size: int = 5,
        free: bool = True,
    ) -> "CardSet":
        """A new set: for 75, 90 or 30 `balls`, or for a list of `words` on cards of `size` squares a side."""
        if words is None and (size != SeventyFive.width or not free):
            raise ValueError("Only word cards have a choice of size and centre.")
        return cls.of(variety_of(balls, words, size, free), count, seed)

    @classmethod
    def of(cls, variety: Variety, count: int, seed: str | int | None = None) -> "CardSet":
        """A new set for a variety. A lesson's gets a code that names it, unless a `seed` must give the same as ever."""
        key = chance.below(_KEYS, chance.fresh() if seed is None else chance.stream(str(seed), "card key"))
        if not isinstance(variety, Words):
            return cls(variety, count, key)
        row = row_of(variety) if seed is None else None
        mark = list_mark(variety) if row is None else row
        return cls(variety, count, key - key % _LIST_MARKS + mark, row is not None)

    @classmethod
    def from_code(cls, code: str, variety: Variety | None = None) -> "CardSet":
        """The set with this code. Word cards need their `variety` too; if one is given, the code must fit it."""
        form, key, count = _parts_of(code)
        if variety is None:
            if FORMS[form] is Words:
                raise ValueError("That code is for word cards. Open their link, which carries the words.")
            variety = variety_of(len(FORMS[form].balls))
        if type(variety) is not FORMS[form]:
            raise ValueError(f"That code is for {FORMS[form].name}, and this is {variety.name}.")
        mark = LESSON_CARDS[key % _LIST_MARKS].mark if form == _LESSON_FORM else key % _LIST_MARKS
        if isinstance(variety, Words) and mark != list_mark(variety):
            raise ValueError("That code is for cards with another word list, size or centre.")
        return cls(variety, count, key, form == _LESSON_FORM)

    @property
    def needs_list(self) -> bool:
        """Whether its code is not enough to make its cards on another device, as they are shown here."""
        words = self.variety
        return isinstance(words, Words) and not (self._is_lesson and row_of(words) == self._key % _LIST_MARKS)

    @property
    def code(self) -> str:
        """The ten characters that stand for the set. They say nothing of any game's calls."""
        form = _LESSON_FORM if self._is_lesson else FORMS.index(type(self.variety))
        return write_code((self._key * MOST_CARDS + self.count - 1) * _ROOM_FOR_FORMS + form)

    def card(self, number: int) -> Card:
        """An unmarked copy of a card, counted from 1."""
        return self.variety.card(self.squares(number))

    def squares(self, number: int) -> Squares:
        """The balls on a card, row by row."""
        if type(number) is not int or not 1 <= number <= self.count:
            raise ValueError(f"There is no card {quoted(number)}. The cards are numbered 1 to {self.count:,}.")
        while len(self._dealt) < number:
            self._dealt.append(next(self._dealer))
        return self._dealt[number - 1]

    def resized(self, count: int) -> "CardSet":
        """A longer or shorter set that starts with the same cards."""
        return CardSet(self.variety, count, self._key, self._is_lesson)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and (other.code, other.variety) == (self.code, self.variety)

    def __hash__(self) -> int:
        return hash(self.code)

    def __reduce__(self) -> tuple[object, ...]:
        # A copy deals afresh: a generator can't be copied.
        return CardSet, (self.variety, self.count, self._key, self._is_lesson)

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Card]:
        return map(self.card, range(1, self.count + 1))

    def __repr__(self) -> str:
        return f"<CardSet {self.code}: {self.count} for {self.variety.name}>"


@lru_cache(maxsize=256)
def set_of(code: str) -> str:
    """The code of a set's first card alone. It names the set, for it stays the same when the set is resized."""
    return write_code(read_code(code) - (count_in(code) - 1) * _ROOM_FOR_FORMS)


def is_same_set(code: str, other: str) -> bool:
    """Whether two codes differ at most in their count. Text that is no code is of no set."""
    with suppress(ValueError):
        return set_of(code) == set_of(other)
    return False


def count_in(code: str) -> int:
    """How many cards a code stands for. Unlike the cards themselves, this needs no word list."""
    return read_code(code) // _ROOM_FOR_FORMS % MOST_CARDS + 1


def lesson_in(code: str) -> str:
    """The key of the ready-made lesson that a code names. It is empty for any other code, and for a slip."""
    with suppress(ValueError):
        form, key, _ = _parts_of(code)
        return LESSON_CARDS[key % _LIST_MARKS].key if form == _LESSON_FORM else ""
    return ""


def is_largest(code: str) -> bool:
    """Whether a code is for the largest set. Such a set is hardly ever printed, so it is taken to be dealt."""
    with suppress(ValueError):
        return count_in(code) == MOST_CARDS
    return False


def is_for_words(code: str) -> bool:
    """Whether a code is for word cards, or `ValueError`."""
    return FORMS[_parts_of(code)[0]] is Words


def _parts_of(code: str) -> tuple[int, int, int]:
    """A code's form, key and count."""
    rest, form = divmod(read_code(code), _ROOM_FOR_FORMS)
    key, last = divmod(rest, MOST_CARDS)
    if form >= len(FORMS) or (form == _LESSON_FORM and key % _LIST_MARKS >= len(LESSON_CARDS)):
        raise ValueError("That code is from a newer version of Parlor. Update Parlor to use it.")
    return form, key, last + 1


def list_mark(words: Words) -> int:
    """A small fingerprint of the answers and the card, kept in the key so that an edited list is noticed."""
    return chance.below(_LIST_MARKS, chance.stream("word list", words.width, words.per_card, *words.answers))


def _different_cards(variety: Variety, source: chance.RandomSource) -> Iterator[Squares]:
    """Cards without end, no two with the same balls.

    A short word list has few selections to offer. Once half are used, cards need only differ in
    their lines, which still rules out the mirror images that would always win together.
    """
    selections = comb(len(variety.balls), variety.per_card) // 2 if isinstance(variety, Words) else MOST_CARDS
    lines = lines_of(variety.height, variety.width)

    def likeness(squares: Squares, by_lines: bool) -> Hashable:
        if by_lines:
            return frozenset(frozenset(squares[square] for square in line) for line in lines)
        return frozenset(squares)

    dealt: list[Squares] = []
    for by_lines in (False, True):
        seen = {likeness(squares, by_lines) for squares in dealt}
        while by_lines or len(dealt) < selections:
            batch = variety.deal(source)
            if seen.isdisjoint(fresh := [likeness(squares, by_lines) for squares in batch]):
                seen.update(fresh)
                dealt += batch
                yield from batch
