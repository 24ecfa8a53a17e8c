"""The lesson's screen: a welcome, and then its game, which is saved apart from any other."""

import htpy as h
from htpy import Element

from engine.cards import parse_cards
from engine.client.client import PACE, Client
from engine.cribbage.lesson.course import LEARNER, PLAYERS, SLOT, TARGET, WELCOME, is_the_lesson, lesson_settings
from engine.cribbage.lesson.progress import start_lesson
from engine.cribbage.playing.position import Position
from engine.cribbage.view import CribbageView
from engine.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.cribbage.how_to_play import help_tool
from ui.cribbage.lesson.table import LessonTable, felt_with
from ui.play.sitting import Sitting
from ui.widgets.binning import bin_tool
from ui.widgets.cards import face
from ui.widgets.controls import button, tool
from ui.widgets.dialogs import confirm
from ui.widgets.layout import mute_tool


class LessonScreen:
    """A first game, taught as it is played."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        settings = lesson_settings(page.store, link.query)
        self._sitting = Sitting(page, "cribbage", SLOT, lambda saved: settings, self._make_table)
        self._saved, self._has_binned = self._sitting.saved, False
        page.name_unknown_option(link, [PACE.name])
        if self._saved.problem:
            page.notify(self._saved.problem)
        self._sitting.resume()

    def _make_table(self, client: Client[CribbageView]) -> LessonTable | None:
        return LessonTable(self._page, client, self._sitting.leave) if is_the_lesson(self._saved.table) else None

    def _catch_up(self) -> None:
        if self._saved.catch_up() and not self._sitting.table:
            self._sitting.resume()

    def start(self) -> None:
        """Deal the first hand."""
        self._has_binned |= start_lesson(self._saved)

    async def start_again(self) -> None:
        """Go back to the first hand, asking first if the game is still on."""
        detail = "You will be back at the first hand. This game goes to the bin."
        if not self._saved.unfinished or await confirm(self._page, "Start the lesson again?", detail, "Start again"):
            self.start()

    def draw(self) -> Drawing:
        """The welcome, or the table."""
        drawing = self._sitting.draw() or Drawing(self._welcome(), surface="felt")
        again = tool("undo", "Start again", self.start_again) if self._sitting.table else None
        to_bin = bin_tool(self._page) if self._has_binned else None
        tools = [to_bin, help_tool(self._page, TARGET), mute_tool(self._page), again]
        return drawing._replace(title="Learn cribbage", tools=tools, on_stored_elsewhere=self._catch_up)

    def _welcome(self) -> Element:
        felt = felt_with(WELCOME, Position([], len(PLAYERS), viewer=LEARNER))
        cards = [face(card) for card in parse_cards("5H 5C JD 5S")]
        deal = button("Deal", self.start, "primary", data_focus=True)
        return felt.in_hand(cards, None, deal, h.h2["Learn by playing"])
