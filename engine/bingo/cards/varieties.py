"""The varieties of bingo: 75-ball, 90-ball, 30-ball, and a word list.

Whatever is called, the engine knows it as a *ball*, a number from 1 up. In a word list, ball `n`
is the `n`th entry. A variety says how a ball reads and how cards are made.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from engine import chance
from engine.bingo.cards.cage import LETTERS, letter_of
from engine.bingo.cards.card import BingoCard, Card, Squares, random_squares
from engine.bingo.cards.entries import BETWEEN_CLUES, Entry, read_entries
from engine.bingo.cards.tickets import ROWS, WIDTH, random_strip
from engine.errors import quoted
from engine.lazy import named
from engine.options import whole_number
from engine.words import listed

SIZES = (5, 4, 3)
SHOWS = ("typed", "picture", "word", "both")
"""What a card shows of an answer that has a picture."""


class WrongLetter(ValueError):
    """A ball was named with a letter that isn't its own, so either the letter or the number is a slip."""

    def __init__(self, ball: int, given: str) -> None:
        self.ball, self.letter, self.given = ball, letter_of(ball), given
        super().__init__(f"{ball} is under {self.letter}, not {given}. Check the ball.")


class Variety(ABC):
    """What is called, and the shape of the cards."""

    key: str
    name: str
    balls: range
    height: int
    width: int
    free: frozenset[int] = frozenset()
    """The squares that are free on every card."""
    entries: tuple[Entry, ...] = ()
    answers: tuple[str, ...] = ()
    maths = False
    """Whether the entries are read as formulas."""
    several = False
    """Whether a clue with " | " in it is several clues. With `maths` it always is."""
    show = SHOWS[0]
    first_pattern = "line"
    """The key of the pattern that is played for, unless another is named."""

    def label(self, ball: int) -> str:
        """The ball as it is written on a card."""
        return str(ball)

    def call(self, ball: int, turn: int = 0) -> str:
        """What the caller says when the ball comes out, after `turn` other calls."""
        return self.label(ball)

    def has_clue(self, ball: int) -> bool:
        """Whether something else is called in place of what is on the card."""
        return bool(self.entries and self.entries[ball - 1].clue)

    def read_ball(self, typed: str) -> int:
        """The ball that somebody has typed, or `ValueError`."""
        return self._numbered(typed, typed)

    def _numbered(self, number: str, typed: str) -> int:
        ball = whole_number(number)
        if ball is None or ball not in self.balls:
            raise ValueError(f"There is no ball {quoted(typed)}. They run from 1 to {len(self.balls)}.")
        return ball

    def card(self, squares: Squares) -> Card:
        """An unmarked card with these balls on it."""
        return Card(squares, self.width, self.answers)

    def options(self) -> dict[str, object]:
        """The options that start a caller's game of this variety."""
        return {"balls": len(self.balls)}

    def looks(self) -> dict[str, object]:
        """Those options for how entries are drawn that differ from the usual. They have no part in dealing cards."""
        switches = {name: 1 for name, is_on in (("maths", self.maths), ("several", self.several)) if is_on}
        return {**switches, **({} if self.show == SHOWS[0] else {"show": self.show})}

    def shares_cards_with(self, other: "Variety") -> bool:
        """Whether one's cards serve for the other, as they do when only the clues differ."""
        return (self.balls, self.width, self.free, self.answers) == (
            other.balls,
            other.width,
            other.free,
            other.answers,
        )

    @abstractmethod
    def deal(self, source: chance.RandomSource) -> Sequence[Squares]:
        """The fewest new cards that belong together: one, or a strip of six."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.balls, self.width, self.free))

    def __repr__(self) -> str:
        return f"<{self.name}>"


class SeventyFive(Variety):
    """75 balls under B I N G O, on cards of five by five."""

    key = "75"
    name = "75-ball bingo"
    balls = range(1, 76)
    height = width = 5
    free = frozenset({12})

    def call(self, ball: int, turn: int = 0) -> str:
        """The letter, then the number."""
        return f"{letter_of(ball)} {ball}"

    def read_ball(self, typed: str) -> int:
        """Its letter may come first, as in "G 52" or "g-52"."""
        letter = typed[:1].upper()
        if letter not in set(LETTERS):
            return super().read_ball(typed)
        ball = self._numbered(typed[1:].lstrip(" -"), typed)
        if letter != letter_of(ball):
            raise WrongLetter(ball, letter)
        return ball

    def card(self, squares: Squares) -> BingoCard:
        """The same kind of card as is sold in the hall."""
        return BingoCard(squares=squares)

    def deal(self, source: chance.RandomSource) -> Sequence[Squares]:
        """One card."""
        return [random_squares(source)]


class Ninety(Variety):
    """90 balls, on tickets of three rows."""

    key = "90"
    name = "90-ball bingo"
    balls = range(1, 91)
    height, width = ROWS, WIDTH

    def deal(self, source: chance.RandomSource) -> Sequence[Squares]:
        """A strip of six tickets."""
        return random_strip(source)


class Thirty(Variety):
    """A short game: 30 balls, on cards of three by three that must be filled."""

    key = "30"
    name = "30-ball bingo"
    balls = range(1, 31)
    height = width = 3
    first_pattern = "blackout"

    def deal(self, source: chance.RandomSource) -> Sequence[Squares]:
        """One card. Its columns are of 1 to 10, 11 to 20 and 21 to 30, each in rising order."""
        columns = [sorted(chance.sample(self.balls[first : first + 10], 3, source)) for first in (0, 10, 20)]
        return [tuple(ball for row in zip(*columns, strict=True) for ball in row)]


NUMBER_GAMES = {len(kind.balls): kind for kind in (SeventyFive(), Ninety(), Thirty())}


class Words(Variety):
    """A list of answers or `(answer, clue)` pairs, on square cards. A 4×4 card has no centre to be free."""

    key = "words"
    name = "word bingo"

    def __init__(
        self,
        entries: Iterable[object],
        size: int = 5,
        free: bool = True,
        *,
        maths: bool = False,
        show: str = SHOWS[0],
        several: bool = False,
    ) -> None:
        if type(size) is not int or size not in SIZES:
            raise ValueError(f"A word card must have 3, 4 or 5 squares a side, not {quoted(size)}.")
        if show not in SHOWS:
            raise ValueError(f"A card can show {listed(SHOWS, 'or')}, not {quoted(show)}.")
        self.maths, self.show, self.several = maths, show, several and not maths
        self.entries = entries_of(entries)
        self.answers = tuple(entry.answer for entry in self.entries)
        self.balls = range(1, len(self.entries) + 1)
        self.height = self.width = size
        self.free = _free_squares(size, free)
        self.per_card = size * size - len(self.free)
        if (lacking := self.per_card - len(self.entries)) > 0:
            raise ValueError(
                f"A {size}×{size} card needs {self.per_card} entries and the list has {len(self.entries)}. "
                f"Add {lacking} more{', or choose a smaller card' if size > min(SIZES) else ''}."
            )

    def label(self, ball: int) -> str:
        """The entry's answer."""
        return self.answers[ball - 1]

    def clues(self, ball: int) -> list[str]:
        """All that may be called for a ball: its clues, or its answer if it has none."""
        answer, clue = self.entries[ball - 1]
        return clue.split(BETWEEN_CLUES) if clue and (self.maths or self.several) else [clue or answer]

    def call(self, ball: int, turn: int = 0) -> str:
        """One of the ball's clues. The turn picks it, since that is left to chance already and every save holds it."""
        clues = self.clues(ball)
        return clues[turn % len(clues)]

    def options(self) -> dict[str, object]:
        """The list and its card."""
        return {"words": self.entries, "size": self.width, "free": bool(self.free), **self.looks()}

    def deal(self, source: chance.RandomSource) -> Sequence[Squares]:
        """One card."""
        return [self.laid_out(chance.sample(self.balls, self.per_card, source))]

    def laid_out(self, balls: Iterable[int]) -> Squares:
        """The card that has these balls, row by row, around its free centre."""
        squares: list[int | None] = [*balls]
        for square in self.free:
            squares.insert(square, None)
        return tuple(squares)

    def on_cards_of(self, size: int) -> "Words":
        """The same list on cards of another size, or `ValueError`."""
        if size == self.width:
            return self
        free = bool(self.free) or self.width % 2 == 0
        return Words(self.entries, size, free, maths=self.maths, show=self.show, several=self.several)


def entries_of(words: Iterable[object]) -> tuple[Entry, ...]:
    """The entries of a list, or of text for the list reader."""
    if isinstance(words, str | bytes):  # The reader is imported only now, for few games need it.
        words = named("engine.bingo.wordlist.reading:read_word_list")(words)
    return read_entries(words)


def best_size(entries: int, free: bool = True) -> int:
    """The largest card that a list can fill, or else the smallest card."""
    return next((size for size in SIZES if size * size - len(_free_squares(size, free)) <= entries), min(SIZES))


def _free_squares(size: int, free: bool) -> frozenset[int]:
    return frozenset({size * size // 2} if free and size % 2 else ())


def variety_of(
    balls: int = 75,
    words: Iterable[object] | None = None,
    size: int = 5,
    free: bool = True,
    *,
    maths: bool = False,
    show: str = SHOWS[0],
    several: bool = False,
) -> Variety:
    """Word bingo if there is a list, and otherwise bingo with that many balls."""
    if words is not None:
        return Words(words, size, free, maths=maths, show=show, several=several)
    if balls not in tuple(NUMBER_GAMES):
        raise ValueError(f"Bingo is played with {listed(NUMBER_GAMES, 'or')} balls, not {quoted(balls)}.")
    return NUMBER_GAMES[balls]
