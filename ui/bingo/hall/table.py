"""An evening in the hall: buy cards, draw balls, check the winner, pay out."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Attribute, Node

from engine.bingo.hall.game import MOST_CARDS, cut_short, leaves_nobody_playing, moves_to_end, same_again
from engine.bingo.hall.money import DOLLAR, in_dollars
from engine.bingo.hall.view import Bingo, HallView, Paid, Phase
from engine.words import counted
from ui.app.actions import action, move
from ui.app.screen import Drawing
from ui.bingo.hall import floor, purses
from ui.play.table import GameTable
from ui.widgets.controls import button, confetti, short_name, status
from ui.widgets.dialogs import confirm


@dataclass
class HallTable(GameTable[HallView]):
    """One host runs the evening for everybody, so nothing is hidden."""

    cards_page: int = 0
    """Which group of players' cards is shown, in a hall with too many to show at once."""

    def moved(self) -> None:
        """Tell what has just happened."""
        events = self.client.untold
        self.page.announce(" ".join(event.describe(self.client.names) for event in events[-2:]))
        self.page.sound("win" if isinstance(events[-1], Bingo) else "card")

    # Actions

    async def buy(self, purchase: str) -> None:
        """Make the next player's choice."""
        await self._choose([(self.client.due[0], purchase)])

    async def repeat(self) -> None:
        """Everyone who has yet to choose does as in their last round."""
        await self._choose(same_again(self.client.story, self.client.due))

    async def _choose(self, purchases: Sequence[tuple[int, str]]) -> None:
        """Ask first if they would end the evening."""
        if not leaves_nobody_playing(self.client.view, purchases) or await self._means_to_end("Nobody has a card. "):
            self.client.play_all(purchases)

    async def end(self) -> None:
        """End the evening, if the host means it."""
        view, unsettled = self.client.view, ""
        if view.phase is Phase.CHECKING:
            unsettled = "The prize is paid first. "
        elif any(player.cards for player in view.players):
            unsettled = "This round is called off, and its cards are refunded. "
        if await self._means_to_end(unsettled):
            self.client.play_all(moves_to_end(self.client.view))

    async def _means_to_end(self, first: str) -> bool:
        return await confirm(self.page, "End the evening?", f"{first}There will be no more rounds.", "End the evening")

    def turn_to(self, page: int) -> None:
        """Show another group of players' cards."""
        self.cards_page = page

    # Drawing

    def draw(self) -> Drawing:
        """The money at the top, the players in the middle, and the next step at the bottom."""
        view = self.client.view
        players, controls = {
            Phase.BUYING: self._buying,
            Phase.DRAWING: self._drawing,
            Phase.CHECKING: self._checking,
            Phase.OVER: self._over,
        }[view.phase](view)
        end = None if view.phase is Phase.OVER else button("End the evening", self.end, "hall-end", id="end")
        body = h.div(".hall")[
            h.div(".hall-top")[floor.figures(view), end, floor.balls(view.balls)],
            h.div(f"#floor-{view.phase}.hall-floor", tabindex=0, role="group", aria_label="The players")[players],
            h.div(".hall-controls")[controls],
        ]
        return Drawing(body, tools=self.undo_tool(), surface="night")

    def _buying(self, view: HallView) -> tuple[Node, Node]:
        seat, short = self.client.due[0], cut_short(self.client.story)
        buyer = view.players[seat]
        most = buyer.cents // DOLLAR
        if not most:
            question = " has run out of money, and must sit out."
        elif most < MOST_CARDS:
            question = f" has {in_dollars(buyer.cents)}, enough for {counted(most, 'card')}. How many?"
        else:
            question = ": how many cards, at $1 each?"
        purchases = [self._purchase(seat, cards, is_affordable=cards <= most) for cards in range(1, MOST_CARDS + 1)]
        sit_out = move(self.buy, "sit out")
        return purses.purses(view, seat, short), [
            h.p(".hall-news")[self._payout(view) or (purses.shortfalls(view, short) if most else None)],
            status(short_name(buyer.name), question, yours=True),
            h.div(".row.centre")[purchases] if most else None,
            h.div(".row.centre")[
                button("Sit out", sit_out, "" if most else "primary", id="sit-out", data_for_seat=str(seat)),
                button("All the same again", self.repeat, id="repeat") if view.round > 1 else None,
            ],
        ]

    def _purchase(self, seat: int, cards: int, *, is_affordable: bool) -> Node:
        """One that is too dear is offered all the same, and buys as many cards as the money allows."""
        press, kind = move(self.buy, f"buy {cards}"), "primary big" if is_affordable else "big"
        hooks: dict[str, Attribute] = {"data_focus": cards == 1, "data_for_seat": str(seat)}
        return button(cards, press, kind, disabled=False, id=f"buy-{cards}", aria_label=f"Buy {cards}", **hooks)

    def _payout(self, view: HallView) -> Node:
        """Who took the last pot, until somebody buys."""
        if not ((story := self.client.story) and isinstance(paid := story[-1], Paid)):
            return None
        verb = "takes" if len(paid.seats) == 1 else "each take"
        left = f" {in_dollars(paid.left)} stays in the pot." if paid.left else ""
        return [floor.some_names(view, paid.seats), f" {verb} {in_dollars(paid.prize)}.{left}"]

    def _drawing(self, view: HallView) -> tuple[Node, Node]:
        pages = floor.pages(view)
        shown = min(self.cards_page, len(pages) - 1)
        news = [] if view.balls else purses.shortfalls(view, cut_short(self.client.story))
        return floor.cards_of(view, pages[shown]), [
            self._pager(shown, pages),
            h.p(".hall-news")[news] if news else None,
            status("No bingo yet. Draw again." if view.balls else "Eyes down! Draw the first ball.", yours=True),
            h.div(".row.centre")[
                self._move("Draw a ball", "draw", "primary big", id="draw", data_focus=True),
                self._move("Auto-draw", "draw until bingo", "big", id="draw-on"),
            ],
        ]

    def _pager(self, shown: int, pages: Sequence[Sequence[int]]) -> Node:
        if len(pages) == 1:
            return None
        return h.div(".row.centre")[
            button("Back", action(self.turn_to, shown - 1), "quiet", id="page-back", disabled=not shown),
            f"Players {pages[shown][0] + 1} to {pages[shown][-1] + 1}",
            button("More", action(self.turn_to, shown + 1), "quiet", id="page-on", disabled=shown == len(pages) - 1),
        ]

    def _checking(self, view: HallView) -> tuple[Node, Node]:
        each = " each" if len(view.winners) > 1 else ""
        return floor.winning_cards(view), [
            status("Bingo for ", floor.some_names(view, view.winners), "! Check the line, then pay.", yours=True),
            self._move(f"Pay {in_dollars(view.prize)}{each}", "pay", "primary big", id="pay", data_focus=True),
            confetti(),
        ]

    def _over(self, view: HallView) -> tuple[Node, Node]:
        leaders = outcome.winners if (outcome := self.client.outcome) else ()
        are_all_broke = all(player.is_broke for player in view.players)
        verb = " ends" if len(leaders) == 1 else " end"
        return floor.standings(view), [
            h.p(".hall-news")["Everybody has run out of money."] if are_all_broke else None,
            h.div(data_outcome=True)[status(floor.some_names(view, leaders), f"{verb} the evening with the most.")],
            button("New evening", self.new_game, "primary big", data_focus=True),
        ]

    def _move(self, label: str, text: str, kind: str, **more: Attribute) -> Node:
        return button(label, move(self.client.play, text), kind, disabled=False, **more)
