"""What a ready-made lesson is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.bingo.caller.settings import Calling, Languages
from engine.bingo.cards.entries import Entry
from engine.bingo.cards.varieties import SHOWS, SIZES, Variety, best_size
from engine.bingo.library.game import BingoGame, CardShape


class Adjustable(NamedTuple):
    """What a teacher may change of a lesson of sums. `make` gives its title and its entries, or raises `ValueError`."""

    usual: Mapping[str, str]
    """Each option's text to begin with."""
    make: Callable[[Mapping[str, str]], tuple[str, tuple[Entry, ...]]]


@dataclass(frozen=True)
class Lesson:
    """A game that needs no typing. `size` is the largest card that suits its pupils."""

    key: str
    title: str
    about: str
    entries: tuple[Entry, ...]
    size: int = max(SIZES)
    calling: Calling = Calling.SHOWN
    language: str = "en"
    title_for_class: str | None = None
    """Its title in its own language, if that is another."""
    maths: bool = False
    show: str = SHOWS[0]
    balls: int = 0
    adjustable: Adjustable | None = None

    def game(self) -> BingoGame:
        """The lesson as a game, on the largest card that suits and that the list can fill."""
        tag, size = self.language * (self.language != "en"), min(self.size, best_size(len(self.entries)))
        return BingoGame(
            title=self.title if self.title_for_class is None else self.title_for_class,
            entries=self.entries,
            languages=Languages(tag, tag),
            card=CardShape(self.balls) if self.balls else CardShape(0, size * (self.size < max(SIZES))),
            show=self.show,
            maths=self.maths,
            calling=self.calling,
        )

    def variety(self) -> Variety:
        """What is called, and on which cards."""
        return self.game().variety

    def adjusted(self, options: Mapping[str, str]) -> "Lesson":
        """The same kind of sums with other options, or `ValueError`. Its title says which they are."""
        if not self.adjustable:
            return self
        title, entries = self.adjustable.make({**self.adjustable.usual, **options})
        return replace(self, title=title, entries=entries)


def answers(text: str) -> tuple[Entry, ...]:
    """Entries from answers with commas between them. A colon gives one its clue: "Paris: France"."""
    return tuple(Entry(*map(str.strip, item.split(":"))) for item in text.split(","))


def paired(pairs: Iterable[tuple[object, object]]) -> tuple[Entry, ...]:
    """Entries from answers and clues, which may be numbers."""
    return tuple(Entry(str(answer), str(clue)) for answer, clue in pairs)
