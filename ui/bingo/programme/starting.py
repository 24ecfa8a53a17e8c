"""The ways from a programme to the caller and to the printer. Its page and its tile share them."""

from dataclasses import dataclass

from engine.bingo.caller.links import PRINT_PROGRAMME, link_from_caller
from engine.bingo.programme.evening import Evening
from engine.bingo.programme.programme import Programme
from engine.bingo.programme.records import OpenProgramme
from ui.app.page import Page
from ui.bingo.games.game_actions import GameActions
from ui.widgets.dialogs import confirm

OUTDATED_BOOKS = "The books that you printed no longer match these games. Print them again, or change the games back."


@dataclass
class Starting:
    """What can be done with one programme."""

    page: Page
    actions: GameActions
    opened: OpenProgramme

    @property
    def label(self) -> str:
        """What `start` does now."""
        programme = self.opened.programme
        return "Start again" if programme.is_over else "Continue" if programme.at else "Start"

    async def start(self) -> None:
        """Begin the evening or go on with it. One that is over begins again."""
        evening = self.evening()
        if self.opened.programme.is_over:
            await self.start_again()
        elif (evening.is_on and self.opened.programme.at) or await self.actions.may_clear_round():
            evening.resume()
            self._to_the_caller()

    async def start_again(self) -> None:
        """Begin at the first game, with the same books. The results so far go to the bin."""
        evening, has_results = self.evening(), self.opened.programme.has_results
        detail = (
            "The games, the prizes and the books stay. The results go to the bin, so print them first if you want them."
        )
        if has_results and not await confirm(self.page, "Start this programme again?", detail, "Start"):
            return
        if (has_results and evening.is_on) or await self.actions.may_clear_round():
            self.opened.change(Programme.afresh, bins=has_results)
            evening.begin(0)
            self._to_the_caller()

    async def call_game(self, code: str) -> None:
        """Go to any one of its games."""
        evening = self.evening()
        if (place := self.opened.programme.place_of(code)) is None:
            return
        detail = "It has been played. Its winners come off the results, and go to the bin."
        if evening.is_on and evening.billing.number == place + 1:
            evening.resume()
        elif self.opened.programme.items[place].wins and not await confirm(
            self.page, f"Play game {place + 1} again?", detail, "Play"
        ):
            return
        elif await self.actions.may_clear_round():
            evening.replay(place)
        else:
            return
        self._to_the_caller()

    def print(self, part: str) -> None:
        """Go to the page that prints its books, its running order or its results."""
        if not self.opened.is_kept:
            self.opened.change()
        link = link_from_caller(self.actions.running.link, PRINT_PROGRAMME, id=self.opened.id, part=part)
        self.page.device.go(str(link))

    def evening(self) -> Evening:
        """The programme and the caller, as other tabs have left them."""
        self.actions.running.catch_up()
        self.opened.catch_up()
        return Evening(self.actions.running, self.opened)

    def _to_the_caller(self) -> None:
        if self.opened.programme.has_outdated_books:
            self.page.warn(OUTDATED_BOOKS)
        self.page.device.go(str(self.actions.running.link))
