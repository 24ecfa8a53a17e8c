"""One card of a set, the marks on it, and the pattern that they are to make."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from engine.bingo.cards.sets import CardSet
from engine.bingo.pupil.marks import Choice, Marks, OpenedCards
from engine.bingo.winning.checking import check_card
from engine.bingo.winning.patterns import Pattern, pattern_for
from engine.bingo.winning.shapes import Shape
from engine.storage.store import Store


class PupilsCard:
    """Each change is stored at once. `linked` is the pattern that its link names, and `pupil` the name, if any."""

    marks: Marks

    def __init__(self, store: Store, cards: CardSet, number: int, pupil: str, linked: Pattern) -> None:
        self.variety, self.squares, self.number, self._linked = cards.variety, cards.squares(number), number, linked
        self._opened = OpenedCards(store, cards.code)
        stored = self._opened.load(number)
        self.pupil = pupil or stored.name
        self._keep(stored)
        self.today = ""
        """The day on which it was last looked at or changed. It is empty until then."""
        self.shares_device = len(self._opened.numbers()) > 1

    @property
    def pattern(self) -> Pattern:
        """What the marks are to make."""
        with suppress(ValueError):
            if (key := self.marks.pattern(self._linked.key)) != self._linked.key:
                return pattern_for(self.variety, key)
        return self._linked

    @property
    def is_left_over(self) -> bool:
        """Whether it has marks from an earlier day, which the pupil must keep or clear."""
        return bool(self.marks.balls) and self.marks.is_from_before(self.today)

    @property
    def winning_shape(self) -> Shape:
        """The squares that make the pattern; none until it is made."""
        verdict = check_card(self.squares, self.pattern, sorted(self.marks.balls))
        return frozenset() if verdict.lacks or self.is_left_over else verdict.shape

    def look(self, today: str) -> None:
        """Read the marks, which another tab may have changed. A card with none joins today's game."""
        self.today, self.marks = today, self._opened.load(self.number)
        if not self.marks.day:
            self._keep(self.marks.played_on(today))
        elif self.marks.is_from_before(today) and not self.marks.balls:
            self._start_day()

    def start_afresh(self, today: str) -> None:
        """Clear an earlier day's marks, unless another tab has played since."""
        self.look(today)
        if self.is_left_over:
            self._start_day()

    def change(self, today: str, change: Callable[[Marks], Marks] = lambda marks: marks) -> None:
        """Whatever the pupil does makes the marks today's. They are read first, for another tab may have added one."""
        self.today = today
        self._keep(change(self._opened.load(self.number)).played_on(today))

    def play_for(self, today: str, key: str) -> None:
        """Play for another pattern than the link's, with the same marks."""
        self._opened.choose(Choice(key, self._linked.key))
        self.change(today)

    def _start_day(self) -> None:
        self._keep(self.marks.afresh(self.today, self._opened.load_all()))

    def _keep(self, marks: Marks) -> None:
        self.marks = replace(marks, name=self.pupil)
        self._opened.save(self.number, self.marks)
