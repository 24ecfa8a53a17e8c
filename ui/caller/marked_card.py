"""A card that a player marks on their own device. It says when the marks make the pattern."""

import htpy as h
from htpy import Node

from engine.bingo.cardset import CardSet
from engine.bingo.checking import check_card
from engine.bingo.patterns import Pattern
from engine.bingo.shapes import Shape
from engine.bingo.variety import Variety
from ui.app.actions import Press, action, pressing
from ui.app.language import Language
from ui.app.page import Page
from ui.caller import shown
from ui.caller.handout import handout, square
from ui.caller.marks import Marks, OpenedCards
from ui.caller.winning import pattern_picture
from ui.widgets.controls import button, confetti, name, pressed
from ui.widgets.dialogs import ask


class MarkedCard:
    """One card of a set, the marks on it, and the pattern that they are to make."""

    def __init__(self, page: Page, cards: CardSet, number: int, pupil: str, pattern: Pattern) -> None:
        self._page, self._cards, self._number, self.pattern = page, cards, number, pattern
        self._opened = OpenedCards(page.store, cards.code)
        stored = self._opened.load(number)
        self.pupil = pupil or stored.name
        self._keep(stored.balls)
        self.shares_device = len(self._opened.numbers()) > 1
        shown.prepare(page, cards.variety)

    def load(self) -> None:
        """Read the marks, which another tab may have changed."""
        self._marks = self._opened.load(self._number).balls

    @property
    def variety(self) -> Variety:
        """What is on the card."""
        return self._cards.variety

    def draw(self, title: Node, language: Language, change_pattern: Press) -> Node:
        """The card, with a button for each square. A win changes only the heading, so that no square moves."""
        shown.prepare(self._page, self.variety)
        variety, won, goal = self.variety, self._winning_shape(), language.gettext(self.pattern.name)

        def drawn(place: int, ball: int | None) -> Node:
            if not ball:
                return square(variety, None, language=language)
            press = {"aria_pressed": pressed(ball in self._marks), **pressing(action(self.mark, ball))}
            return square(variety, ball, h.button, language, class_="shape called" if place in won else None, **press)

        squares = [drawn(*each) for each in enumerate(self._cards.squares(self._number))]
        return h.div(".my-card", data_bingo=bool(won))[
            h.header[
                button(pattern_picture(variety, self.pattern), change_pattern, id="goal", title=goal),
                h.h2(aria_live="polite", aria_atomic="true")[
                    h.span[language.gettext("Bingo!") if won else title],
                    h.b[whose(self._number, self.pupil, language)],
                ],
            ],
            h.div(".handout-box")[handout(variety, squares, language)],
            confetti() if won else None,
        ]

    def mark(self, ball: int) -> None:
        """Mark a square, or take a mark off."""
        self.load()
        self._keep(self._marks ^ {ball})

    def clear(self, language: Language) -> None:
        """Take off every mark, asking first."""
        question, yes = language.gettext("Clear your marks?"), language.gettext("Clear them")
        detail = language.gettext("The card stays the same, ready for the next game.")
        ask(self._page, question, detail, yes, lambda: self._keep(frozenset()), language)

    def _winning_shape(self) -> Shape:
        verdict = check_card(self._cards.squares(self._number), self.pattern, sorted(self._marks))
        return frozenset() if verdict.lacks else verdict.shape

    def _keep(self, marks: frozenset[int]) -> None:
        self._marks = marks
        self._opened.save(self._number, Marks(marks, self.pupil))


def whose(number: int, pupil: str, language: Language) -> Node:
    """A card's number, after its pupil's name if it has one."""
    return [pupil and [name(pupil), " · "], language.gettext("Card {number}", number=number)]
