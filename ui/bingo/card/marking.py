"""A card that a player marks on their own device. It says when the marks make the pattern."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import Languages
from engine.bingo.pupil.card import PupilsCard
from engine.bingo.pupil.marks import Marks
from engine.client.timer import Timer
from ui.app.actions import action, pressing
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.app.waiting import carry_on
from ui.bingo.entries.presenter import presenter_of
from ui.bingo.handout import handout, square
from ui.bingo.languages import language_of
from ui.bingo.patterns import pattern_choices, pattern_picture
from ui.widgets.controls import button, confetti, name, pressed, tool
from ui.widgets.dialogs import confirm


@dataclass
class Marking:
    """Draws a card, and takes the taps on it. `languages` are its game's."""

    page: Page
    card: PupilsCard
    languages: Languages
    is_asking: bool = False
    """Whether the question about an earlier day's marks is open."""

    def __post_init__(self) -> None:
        presenter_of(self.page, self.card.variety)  # So that the first drawing has its pictures.

    def timer(self) -> Timer | None:
        """Look at the day just after the first drawing. A screen that asks for the time sooner gets no still."""
        return None if self.card.today else Timer(self.card, 0, self.catch_up)

    def catch_up(self) -> None:
        """Read the marks, which another tab may have changed, and ask once a day about those of an earlier one."""
        looked_on = self.card.today
        self.card.look(self._today)
        if not self.card.is_left_over and self.is_asking:
            self.page.close()
        elif self.card.is_left_over and looked_on != self.card.today:
            carry_on(self._ask_about_earlier_marks())

    def draw(self, title: Node) -> Node:
        """The card, with a button for each square. A win changes only the heading, so that no square moves."""
        card, marks, won, language = self.card, self.card.marks, self.card.winning_shape, self._language
        variety, pattern, presenter = card.variety, card.pattern, presenter_of(self.page, card.variety, language)

        def drawn(place: int, ball: int | None) -> Node:
            if not ball:
                return square(presenter, variety, None)
            press = {"aria_pressed": pressed(ball in marks.balls), **pressing(action(self.mark, ball))}
            return square(presenter, variety, ball, h.button, class_="shape called" if place in won else None, **press)

        squares = [drawn(*each) for each in enumerate(card.squares)]
        goal = pattern_picture(variety, pattern)
        day = marks.day if marks.balls or marks.choice else None  # Its still holds only until then.
        return h.div(".my-card", data_bingo=bool(won), data_day=day or None)[
            h.header[
                button(goal, self.open_pattern, id="goal", title=language.gettext(pattern.name)),
                h.h2(aria_live="polite", aria_atomic="true")[
                    h.span[language.gettext("Bingo!") if won else title], h.b[whose(card.number, card.pupil, language)]
                ],
            ],
            h.div(".handout-box")[handout(variety, squares, language)],
            confetti() if won else None,
        ]

    def clearing_tool(self) -> Node:
        """The way to clear the marks; or, on a card that is empty since, the way back."""
        language, marks = self._language, self.card.marks
        if marks.cleared and not marks.balls:
            return tool("update", language.gettext("Bring back my marks"), self.bring_back)
        return tool("undo", language.gettext("Clear my marks"), self.clear)

    def mark(self, ball: int) -> None:
        """Mark a square, or take a mark off."""
        self.card.change(self._today, lambda marks: marks.toggled(ball))

    async def open_pattern(self) -> None:
        """Offer the other patterns: a pupil's device can't know that the caller has gone on to one."""

        def draw(choose: Callable[[str], None]) -> Dialog:
            language = self._language
            choices = pattern_choices(self.card.variety, self.card.pattern, choose, language)
            return Dialog(language.gettext("What are we playing for?"), choices, wide=True, language=language)

        if key := await self.page.ask(draw):
            self.card.play_for(self._today, key)

    async def clear(self) -> None:
        """Take off every mark, asking first."""
        language = self._language
        question, yes = language.gettext("Clear your marks?"), language.gettext("Clear them")
        detail = language.gettext("The card stays the same, ready for the next game.")
        if await confirm(self.page, question, detail, yes, language):
            self.card.change(self._today, Marks.emptied)

    def bring_back(self) -> None:
        """Put back the marks that were cleared."""
        self.card.change(self._today, Marks.brought_back)

    async def _ask_about_earlier_marks(self) -> None:
        self.page.close_all()
        self.is_asking = True
        is_new_game = await self.page.ask(self._draw_question)
        self.is_asking = False
        if is_new_game:
            self.card.start_afresh(self._today)
        elif is_new_game is not None:
            self.card.change(self._today)

    def _draw_question(self, answer: Callable[[bool], None]) -> Dialog:
        language = self._language
        keep, afresh = action(answer, False).named("keep-marks"), action(answer, True).named("start-afresh")
        answers = [
            button(language.gettext("Keep my marks"), keep),
            button(language.gettext("Start again"), afresh, "primary", data_focus=True),
        ]
        body = [h.p[language.gettext("The marks on this card are from an earlier day.")], h.div(".row.end")[answers]]
        return Dialog(language.gettext("Is this a new game?"), body, language=language)

    @property
    def _language(self) -> Language:
        return language_of(self.page, self.languages)

    @property
    def _today(self) -> str:
        return self.page.device.today()


def whose(number: int, pupil: str, language: Language) -> Node:
    """A card's number, after its pupil's name if it has one."""
    return [pupil and [name(pupil), " · "], language.gettext("Card {number}", number=number)]
