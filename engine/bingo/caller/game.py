"""The caller: it draws the balls for a room, and keeps the pattern and the cards in play.

Its one seat may `call` the next ball, `call 52` or `call G 52` for a ball from a real cage, `undo` a
call, change to `pattern corners` with the same calls, `skip on` or `skip off` the columns that the pattern
doesn't use, put `cards 7KP2M-XW4RD` or `cards none` in play, and `end` the game. In a list, `hard 12` notes that the
class found a call hard, and `easy 12` takes that back.
"""

from bisect import insort
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine import chance
from engine.bingo.cards.cage import BingoCage
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import NUMBER_GAMES, SHOWS, SIZES, Variety, entries_of, variety_of
from engine.bingo.winning.patterns import Pattern, needed_balls, next_pattern, pattern_for, patterns_for
from engine.errors import BadSetup, IllegalMove, quoted
from engine.game import Event, Game, Outcome
from engine.options import Option, choice, flag
from engine.words import isolated


@dataclass(frozen=True)
class CallerView:
    """The game so far. It holds nothing of the calls to come."""

    variety: Variety
    pattern: Pattern
    opening_pattern: Pattern
    """The pattern at the first call, which a new game goes back to."""
    next_pattern: Pattern | None
    skip: bool
    cards: str
    """The code of the cards in play, if any are."""
    calls: tuple[int, ...]
    waiting: tuple[int, ...]
    """The balls that may still be drawn, in rising order."""
    hard: frozenset[int] = frozenset()
    """Those of the `calls` that the class found hard."""

    def words(self, ball: int) -> str:
        """What was said for one of the `calls`."""
        return self.variety.call(ball, self.calls.index(ball))


@dataclass(frozen=True)
class Called(Event):
    """A ball came out. `words` are what is said: for an entry with a clue, not the answer."""

    ball: int
    words: str

    def describe(self, names: Sequence[str]) -> str:
        """The call."""
        return self.words


@dataclass(frozen=True)
class Changed(Event):
    """Any other move, as a sentence."""

    sentence: str

    def describe(self, names: Sequence[str]) -> str:
        """What changed."""
        return self.sentence


def _read_words(given: Any) -> list[list[str | None]]:
    """A list of entries, or text for the list reader."""
    if given is None or given in ("", [], ()):
        return []
    return [list(entry) for entry in entries_of(given)]


def _read_text(given: object) -> str:
    return str(given).strip()


class BingoCaller(Game[CallerView, str]):
    """The caller. A list of `words` takes the place of the `balls`; `size` and `free` are for its cards."""

    title = "The bingo caller"
    seats = range(1, 2)
    options: ClassVar[Mapping[str, Option]] = {
        "balls": choice("The number of balls", *NUMBER_GAMES),
        "words": Option([], _read_words, ([], [], list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))),
        "size": choice("The size of a card", *SIZES),
        "free": flag("The free centre", default=True),
        "pattern": Option("", _read_text, ("line", "two-lines")),
        "skip": flag("Skipping unused columns"),
        "cards": Option("", _read_text),
        "maths": flag("Maths"),
        "show": choice("What a card shows", *SHOWS),
        "several": flag("Several clues"),
    }

    def __init__(
        self,
        names: Sequence[str],
        seed: str,
        *,
        balls: int,
        words: Sequence[object],
        size: int,
        free: bool,
        pattern: str,
        skip: bool,
        cards: str,
        maths: bool = False,
        show: str = SHOWS[0],
        several: bool = False,
    ) -> None:
        super().__init__(names, seed)
        field = "words"
        try:
            self.variety = variety_of(balls, words or None, size, free, maths=maths, show=show, several=several)
            field = "pattern"
            self.pattern = self.opening_pattern = pattern_for(
                self.variety, pattern.lower() or self.variety.first_pattern
            )
            field = "cards"
            self.cards = cards and self._code(cards)
        except ValueError as error:
            raise BadSetup(str(error), field) from None
        self.skip = skip
        self.calls: list[int] = []
        self.hard: set[int] = set()
        self.over = False
        self._in_play: frozenset[int] = frozenset()
        self._waiting: list[int] = []
        """The balls to come, in order. It is kept up to date, so that a call need not go through the cage."""
        self._fill_cage()

    def to_act(self) -> tuple[int, ...]:
        """The caller, until the game is ended."""
        return () if self.over else (0,)

    def moves(self, seat: int) -> list[str]:
        """Every move but those that carry a code or a drawing."""
        called = set(self.calls)
        return [
            *(["call"] if self._waiting else []),
            *(f"call {ball}" for ball in self.variety.balls if ball not in called),
            *(["undo"] if self.calls else []),
            *(f"{'easy' if ball in self.hard else 'hard'} {ball}" for ball in self.calls if self.variety.entries),
            *(f"pattern {key}" for key in patterns_for(self.variety)),
            f"skip {'off' if self.skip else 'on'}",
            "end",
        ]

    def check(self, seat: int, text: str) -> str:
        """The move in its usual spelling."""
        try:
            return self._read(text)
        except ValueError as error:
            raise IllegalMove(str(error)) from None

    def apply(self, seat: int, move: str) -> None:
        """Call a ball, or change how the game is played."""
        verb, _, rest = move.partition(" ")
        if verb == "call":
            self._call(int(rest) if rest else self._waiting[0])
        elif verb == "undo":
            self._take_back()
        elif verb in ("hard", "easy"):
            self._note(int(rest), is_hard=verb == "hard")
        else:
            self.events.append(Changed(self._change(verb, rest)))
            self._fill_cage()

    def view(self, seat: int | None) -> CallerView:
        """What the whole room sees."""
        harder = next_pattern(self.variety, self.pattern.key)
        return CallerView(
            variety=self.variety,
            pattern=self.pattern,
            opening_pattern=self.opening_pattern,
            next_pattern=pattern_for(self.variety, harder) if harder else None,
            skip=self.skip,
            cards=self.cards,
            calls=tuple(self.calls),
            waiting=tuple(sorted(self._waiting)),
            hard=frozenset(self.hard),
        )

    def outcome(self) -> Outcome | None:
        """The caller wins nothing, and scores the number of calls."""
        return Outcome((), (len(self.calls),)) if self.over else None

    def stock_take(self) -> list[int]:
        """Every ball: called, waiting or skipped."""
        skipped = set(self.variety.balls).difference(self._in_play, self.calls)
        return sorted([*self.calls, *self._waiting, *skipped])

    def hidden_from(self, seat: int | None) -> Sequence[object]:
        """The balls in play whose place in the cage has never been seen."""
        unseen = self._in_play - self._shown
        return [ball for ball in self._cage if ball.number in unseen]

    def _read(self, text: str) -> str:
        match text.lower().split(" ", 1):
            case ["call"] if not self._waiting:
                raise ValueError("There is nothing left to call.")
            case ["undo"] if not self.calls:
                raise ValueError("Nothing has been called yet.")
            case ["call" | "undo" | "end"] | ["skip", "on" | "off"] | ["cards", "none"]:
                return text.lower()
            case ["call", ball]:
                return f"call {self._uncalled(ball.upper())}"
            case ["hard" | "easy" as verb, ball] if self.variety.entries:
                return f"{verb} {self._called(ball)}"
            case ["pattern", key]:
                return f"pattern {pattern_for(self.variety, key).key}"
            case ["cards", code]:
                return f"cards {self._code(code.upper())}"
        raise ValueError(f"{quoted(text)} is not a move. Try call, call 52, undo or pattern corners.")

    def _uncalled(self, typed: str) -> int:
        ball = self.variety.read_ball(typed)
        if ball in self.calls:
            raise ValueError(f"{isolated(self.variety.label(ball))} has been called already.")
        return ball

    def _called(self, typed: str) -> int:
        ball = self.variety.read_ball(typed)
        if ball not in self.calls:
            raise ValueError(f"{isolated(self.variety.label(ball))} has not been called.")
        return ball

    def _code(self, code: str) -> str:
        return CardSet.from_code(code, self.variety).code

    def _call(self, ball: int) -> None:
        self.calls.append(ball)
        self._shown.add(ball)
        if ball in self._in_play:
            self._waiting.remove(ball)
        self.events.append(Called(ball, self.variety.call(ball, len(self.calls) - 1)))

    def _take_back(self) -> None:
        """The ball goes back to its place in the cage, so a call that is undone comes out again."""
        self.hard.discard(ball := self.calls.pop())
        if ball in self._in_play:
            insort(self._waiting, ball, key=self._places.__getitem__)
        self.events.append(Changed(f"{isolated(self.variety.call(ball, len(self.calls)))} is taken back."))

    def _note(self, ball: int, *, is_hard: bool) -> None:
        self.hard = self.hard | {ball} if is_hard else self.hard - {ball}
        self.events.append(Changed(f"Call {self.calls.index(ball) + 1} was {'hard' if is_hard else 'not hard'}."))

    def _change(self, verb: str, rest: str) -> str:
        if verb == "pattern":
            self.pattern = pattern_for(self.variety, rest)
            self.opening_pattern = self.opening_pattern if self.calls else self.pattern
            return f"Now playing for: {self.pattern.name}."
        if verb == "skip":
            self.skip = rest == "on"
            return "Unused columns are skipped." if self.skip else "Every column is called."
        if verb == "cards":
            self.cards = "" if rest == "none" else rest
            return f"The cards with the code {rest} are in play." if self.cards else "No cards are in play."
        self.over = True
        return "The game is over."

    def _fill_cage(self) -> None:
        """Mix afresh when other columns come into play, or those that were skipped would all come first."""
        in_play = frozenset(needed_balls(self.variety, self.pattern) if self.skip else self.variety.balls)
        if in_play != self._in_play:
            self._in_play = in_play
            self._shown = set(self.calls)
            self._cage = BingoCage(chance.stream(self.seed, "calls", len(self.calls)), len(self.variety.balls))
            self._places = {ball.number: place for place, ball in enumerate(self._cage)}
            self._waiting = sorted(in_play - self._shown, key=self._places.__getitem__)
