"""The lesson's screen: a welcome, and then its game, which is saved apart from any other."""

import htpy as h
from htpy import Element

from engine import Table
from engine.cards import parse_cards
from engine.cribbage.position import Position
from engine.storage.store import Changes
from ui.app.links import Link
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.app.settings import Owner, Record, Settings
from ui.cribbage.how_to_play import help_tool
from ui.cribbage.learn.course import LEARNER, WELCOME
from ui.cribbage.learn.lesson import PLAYERS, TARGET, Lesson, felt_with
from ui.cribbage.learn.progress import PROGRESS
from ui.play.card_play import seated
from ui.play.host import OpenTable
from ui.play.saved import SavedGame
from ui.play.seat import PACE
from ui.play.sitting import Sitting
from ui.widgets.binning import bin_tool
from ui.widgets.cards import face
from ui.widgets.controls import button, tool
from ui.widgets.dialogs import ask
from ui.widgets.layout import mute_tool

_SLOT = "cribbage/lesson"
_SEED = "lesson 803"
"""Deals the learner A-4-4-5-6-J, which has an answer to each exercise, and good cards after it."""


class LearnScreen:
    """A first game, taught as it is played."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page = page
        self._settings = Settings([PACE], {Owner.NEXT_GAME: Record(page.store, f"setup/{_SLOT}")}, link.query)
        self._saved = SavedGame(page, "cribbage", _SLOT)
        self._saved.on_replaced = self._sit_down
        self._in_play: OpenTable | None = None
        self._has_binned = False
        page.name_unknown_option(link, [PACE.name])
        if self._saved.problem:
            page.notify(self._saved.problem)
        self._sit_down()

    def _sit_down(self, *, new: bool = False) -> None:
        table, self._in_play = self._saved.table, None
        if table and (table.players, table.seed) == (PLAYERS, _SEED):
            sitting = Sitting(table, self._settings, self._begin, self.start_again)
            self._in_play = seated(Lesson)(self._page, sitting, self._saved, table, new)
            self._saved.on_moved = self._in_play.moved

    def _begin(self, table: Table, also: Changes | None = None) -> None:
        self._has_binned |= bool(binned := self._saved.for_the_bin())
        self._saved.start(table, also={**binned, PROGRESS: None, **(also or {})})
        self._sit_down(new=True)

    def start(self) -> None:
        """Deal the first hand."""
        self._begin(Table.start("cribbage", PLAYERS, _SEED, target=TARGET, dealer=LEARNER, by_hand=[LEARNER]))

    def start_again(self) -> None:
        """Go back to the first hand, asking first if the game is still on."""
        if self._saved.unfinished:
            detail = "You will be back at the first hand. This game goes to the bin."
            ask(self._page, "Start the lesson again?", detail, "Start again", self.start)
        else:
            self.start()

    def draw(self) -> Drawing:
        """The welcome, or the table."""
        drawing = self._in_play.draw() if self._in_play else Drawing(self._welcome(), surface="felt")
        again = tool("undo", "Start again", self.start_again) if self._in_play else None
        to_bin = bin_tool(self._page) if self._has_binned else None
        tools = [to_bin, help_tool(self._page, TARGET), mute_tool(self._page), again]
        return drawing._replace(title="Learn cribbage", tools=tools, on_stored_elsewhere=self._saved.catch_up)

    def _welcome(self) -> Element:
        felt = felt_with(WELCOME, Position([], len(PLAYERS), viewer=LEARNER))
        cards = [face(card) for card in parse_cards("5H 5C JD 5S")]
        return felt.in_hand(
            cards, None, button("Deal", self.start, "primary", data_focus=True), h.h2["Learn by playing"]
        )
