"""A card that a player marks on their own device. It says when the marks make the pattern."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet
from engine.bingo.checking import check_card
from engine.bingo.marks import Choice, Marks
from engine.bingo.patterns import Pattern, pattern_for
from engine.bingo.shapes import Shape
from engine.bingo.variety import Variety
from ui.app.actions import Press, action, pressing
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog, Timer
from ui.caller import shown
from ui.caller.handout import handout, square
from ui.caller.marks import OpenedCards
from ui.caller.winning import pattern_picture
from ui.widgets.controls import button, confetti, name, pressed, tool
from ui.widgets.dialogs import ask


class MarkedCard:
    """One card of a set, the marks on it, and the pattern that they are to make."""

    def __init__(
        self, page: Page, cards: CardSet, number: int, pupil: str, linked: Pattern, language: Callable[[], Language]
    ) -> None:
        self._page, self._cards, self._number, self._linked, self._language = page, cards, number, linked, language
        self._opened = OpenedCards(page.store, cards.code)
        stored = self._opened.load(number)
        self.pupil = pupil or stored.name
        self._keep(stored)
        self._today = ""
        """Empty until the device has been asked."""
        self.shares_device = len(self._opened.numbers()) > 1
        shown.prepare(page, cards.variety)

    def timer(self) -> Timer | None:
        """Look at the day just after the first drawing. A screen that asks for the time sooner gets no still."""
        return None if self._today else Timer(self, 0, self.catch_up)

    def catch_up(self) -> None:
        """Read the marks, which another tab may have changed, and ask once a day about those of an earlier one."""
        asked_on, self._today = self._today, self._day()
        self._marks = marks = self._opened.load(self._number)
        if self._is_left_over:
            if asked_on != self._today:
                self._page.show(self._fresh_start)
            return
        if self._fresh_start in self._page.dialogs:
            self._page.close()
        if marks.is_from_before(self._today):
            self._keep(marks.afresh(self._today, self._opened.load_all()))
        elif not marks.day:
            self._keep(marks.played_on(self._today))

    @property
    def pattern(self) -> Pattern:
        """What the marks are to make."""
        with suppress(ValueError):
            if (key := self._marks.pattern(self._linked.key)) != self._linked.key:
                return pattern_for(self.variety, key)
        return self._linked

    @property
    def variety(self) -> Variety:
        """What is on the card."""
        return self._cards.variety

    def draw(self, title: Node, change_pattern: Press) -> Node:
        """The card, with a button for each square. A win changes only the heading, so that no square moves."""
        shown.prepare(self._page, self.variety)
        variety, pattern, won, language = self.variety, self.pattern, self._winning_shape(), self._language()

        def drawn(place: int, ball: int | None) -> Node:
            if not ball:
                return square(variety, None, language=language)
            press = {"aria_pressed": pressed(ball in self._marks.balls), **pressing(action(self.mark, ball))}
            return square(variety, ball, h.button, language, class_="shape called" if place in won else None, **press)

        squares = [drawn(*each) for each in enumerate(self._cards.squares(self._number))]
        day = self._marks.day if self._marks.balls or self._marks.choice else None  # Its still holds only until then.
        return h.div(".my-card", data_bingo=bool(won), data_day=day or None)[
            h.header[
                button(
                    pattern_picture(variety, pattern), change_pattern, id="goal", title=language.gettext(pattern.name)
                ),
                h.h2(aria_live="polite", aria_atomic="true")[
                    h.span[language.gettext("Bingo!") if won else title],
                    h.b[whose(self._number, self.pupil, language)],
                ],
            ],
            h.div(".handout-box")[handout(variety, squares, language)],
            confetti() if won else None,
        ]

    def clearing_tool(self) -> Node:
        """The way to clear the marks; or, on a card that is empty since, the way back."""
        language = self._language()
        if self._marks.cleared and not self._marks.balls:
            return tool("update", language.gettext("Bring back my marks"), self.bring_back)
        return tool("undo", language.gettext("Clear my marks"), self.clear)

    def mark(self, ball: int) -> None:
        """Mark a square, or take a mark off."""
        self._change(lambda marks: marks.toggled(ball))

    def play_for(self, key: str) -> None:
        """Play for another pattern than the link's, with the same marks."""
        self._opened.choose(Choice(key, self._linked.key))
        self._change()

    def clear(self) -> None:
        """Take off every mark, asking first."""
        language = self._language()
        question, yes = language.gettext("Clear your marks?"), language.gettext("Clear them")
        detail = language.gettext("The card stays the same, ready for the next game.")
        ask(self._page, question, detail, yes, lambda: self._change(Marks.emptied), language)

    def bring_back(self) -> None:
        """Put back the marks that were cleared."""
        self._change(Marks.brought_back)

    def keep_marks(self) -> None:
        """Go on with an earlier day's game."""
        self._page.close()
        self._change()

    def start_afresh(self) -> None:
        """Clear an earlier day's marks, unless another tab has played since."""
        self._page.close()
        self.catch_up()
        if self._is_left_over:
            self._keep(self._marks.afresh(self._today, self._opened.load_all()))

    def _fresh_start(self) -> Dialog:
        language = self._language()
        answers = [
            button(language.gettext("Keep my marks"), self.keep_marks),
            button(language.gettext("Start again"), self.start_afresh, "primary", data_focus=True),
        ]
        body = [h.p[language.gettext("The marks on this card are from an earlier day.")], h.div(".row.end")[answers]]
        return Dialog(language.gettext("Is this a new game?"), body, language=language)

    @property
    def _is_left_over(self) -> bool:
        return bool(self._marks.balls) and self._marks.is_from_before(self._today)

    def _winning_shape(self) -> Shape:
        verdict = check_card(self._cards.squares(self._number), self.pattern, sorted(self._marks.balls))
        return frozenset() if verdict.lacks or self._is_left_over else verdict.shape

    def _day(self) -> str:
        return self._page.device.now().partition("T")[0]

    def _change(self, change: Callable[[Marks], Marks] = lambda marks: marks) -> None:
        """Whatever the pupil does makes the marks today's. They are read first, for another tab may have added one."""
        self._today = self._day()
        self._keep(change(self._opened.load(self._number)).played_on(self._today))

    def _keep(self, marks: Marks) -> None:
        self._marks = replace(marks, name=self.pupil)
        self._opened.save(self._number, self._marks)


def whose(number: int, pupil: str, language: Language) -> Node:
    """A card's number, after its pupil's name if it has one."""
    return [pupil and [name(pupil), " · "], language.gettext("Card {number}", number=number)]
