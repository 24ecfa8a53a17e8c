"""What a ready-made lesson is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.bingo.cards.entries import Entry
from engine.bingo.cards.varieties import SHOWS, SIZES, Words, best_size


@dataclass(frozen=True)
class Span:
    """The range of a lesson of sums, which a teacher may change. `noun` is what `first` and `last` count."""

    noun: str
    first: int
    last: int
    make: Callable[[int, int], tuple[Entry, ...]]


@dataclass(frozen=True)
class Lesson:
    """A list with all the choices of a game. `size` is the largest card that suits its pupils."""

    key: str
    title: str
    about: str
    entries: tuple[Entry, ...]
    size: int = max(SIZES)
    language: str = "en"
    maths: bool = False
    show: str = SHOWS[0]
    span: Span | None = None

    def variety(self) -> Words:
        """What is called, on the largest card that suits and that the list can fill."""
        return Words(self.entries, min(self.size, best_size(len(self.entries))), maths=self.maths, show=self.show)

    def spanning(self, first: int, last: int) -> "Lesson":
        """The same sums over another range, or `ValueError`."""
        return replace(self, entries=self.span.make(first, last)) if self.span else self


def answers(text: str) -> tuple[Entry, ...]:
    """Entries from answers with commas between them. A colon gives one its clue: "Paris: France"."""
    return tuple(Entry(*map(str.strip, item.split(":"))) for item in text.split(","))


def paired(pairs: Iterable[tuple[object, object]]) -> tuple[Entry, ...]:
    """Entries from answers and clues, which may be numbers."""
    return tuple(Entry(str(answer), str(clue)) for answer, clue in pairs)
