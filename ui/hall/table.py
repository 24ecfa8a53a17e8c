"""An evening in the hall: buy cards, draw balls, check the winner, pay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Attribute, Node

from engine import Event
from engine.bingo.hall import MOST_CARDS
from engine.bingo.hall_view import Bingo, Bought, HallView, Phase
from engine.bingo.money import in_dollars
from engine.words import listed
from ui.app.actions import action, move
from ui.app.page import Page
from ui.app.screen import Drawing
from ui.hall import floor
from ui.play.host import Host, undo_tool
from ui.play.sitting import Sitting
from ui.widgets.controls import button, confetti, name, status
from ui.widgets.dialogs import ask

_NO_MORE_ROUNDS = "There will be no more rounds."


@dataclass
class HallTable:
    """One host runs the evening for everybody, so nothing is hidden."""

    page: Page
    sitting: Sitting
    host: Host[HallView]
    news: str = ""
    """What happened last."""
    cards_page: int = 0
    """Which group of players' cards is shown, in a hall with too many to show at once."""

    def moved(self, events: Sequence[Event]) -> None:
        """Tell what has just happened."""
        sentences = [event.describe(self.sitting.names) for event in events[-2:]]
        self.page.announce(" ".join(sentences))
        self.news = sentences[-1]
        self.page.sound("win" if isinstance(events[-1], Bingo) else "card")

    # Actions

    def buy(self, purchase: str) -> None:
        """Make the next player's choice."""
        self._choose([(self.host.due[0], purchase)])

    def repeat(self) -> None:
        """Everyone who has yet to choose does as in their last round."""
        wishes = {event.seat: event.asked for event in self.host.events if isinstance(event, Bought)}
        self._choose([(seat, f"buy {cards}" if (cards := wishes.get(seat)) else "sit out") for seat in self.host.due])

    def _choose(self, purchases: Sequence[tuple[int, str]]) -> None:
        """Ask first if the last to choose sit out too, for that ends the evening."""
        make = partial(self.host.play_all, purchases)
        are_last = len(purchases) == len(self.host.due) and all(text == "sit out" for _, text in purchases)
        if are_last and not any(player.cards for player in self.host.view.players):
            ask(self.page, "End the evening?", f"Nobody has a card. {_NO_MORE_ROUNDS}", "End the evening", make)
        else:
            make()

    def end(self) -> None:
        """End the evening, if the host means it."""
        ask(self.page, "End the evening?", _NO_MORE_ROUNDS, "End the evening", partial(self.host.play, "end"))

    def turn_to(self, page: int) -> None:
        """Show another group of players' cards."""
        self.cards_page = page

    # Drawing

    def draw(self) -> Drawing:
        """The money at the top, the players in the middle, and the next step at the bottom."""
        view = self.host.view
        players, controls = {
            Phase.BUYING: self._buying,
            Phase.DRAWING: self._drawing,
            Phase.CHECKING: self._checking,
            Phase.OVER: self._over,
        }[view.phase](view)
        body = h.div(".hall")[
            h.div(".hall-top")[floor.figures(view), floor.balls(view.balls)],
            h.div(f"#floor-{view.phase}.hall-floor", tabindex=0, role="group", aria_label="The players")[players],
            h.div(".hall-controls")[controls],
        ]
        return Drawing(body, tools=undo_tool(self.host), surface="night")

    def _buying(self, view: HallView) -> tuple[Node, Node]:
        seat, later_round = self.host.due[0], view.round > 1
        purchases = [
            button(
                n, move(self.buy, f"buy {n}"), "primary big", id=f"buy-{n}", aria_label=f"Buy {n}", data_focus=n == 1
            )
            for n in range(1, MOST_CARDS + 1)
        ]
        can_end = later_round and "end" in self.host.moves
        return floor.purses(view, seat), [
            h.p(".hall-news")[self.news],
            status(name(view.players[seat].name), ": how many cards, at $1 each?", yours=True),
            h.div(".row.centre")[purchases],
            h.div(".row.centre")[
                button("Sit out", move(self.buy, "sit out"), id="sit-out"),
                button("All the same again", self.repeat, id="repeat") if later_round else None,
                button("End", self.end, id="end", aria_label="End the evening") if can_end else None,
            ],
        ]

    def _drawing(self, view: HallView) -> tuple[Node, Node]:
        pages = floor.pages(view)
        shown = min(self.cards_page, len(pages) - 1)
        return [self._pager(shown, pages), floor.cards_of(view, pages[shown])], [
            status("No bingo yet. Draw again." if view.balls else "Eyes down! Draw the first ball.", yours=True),
            h.div(".row.centre")[
                self._move("Draw a ball", "draw", "primary big", id="draw", data_focus=True),
                self._move("Until bingo", "draw until bingo", "big", id="draw-on"),
            ],
        ]

    def _pager(self, shown: int, pages: Sequence[Sequence[int]]) -> Node:
        if len(pages) == 1:
            return None
        return h.div(".row.centre.hall-pager")[
            button("Back", action(self.turn_to, shown - 1), "quiet", id="page-back", disabled=not shown),
            f"Players {pages[shown][0] + 1} to {pages[shown][-1] + 1}",
            button("More", action(self.turn_to, shown + 1), "quiet", id="page-on", disabled=shown == len(pages) - 1),
        ]

    def _checking(self, view: HallView) -> tuple[Node, Node]:
        winners = listed(view.players[seat].name for seat in view.winners)
        each = " each" if len(view.winners) > 1 else ""
        return floor.winning_cards(view), [
            status("Bingo for ", name(winners), "! Check the line, then pay.", yours=True),
            self._move(f"Pay {in_dollars(view.prize)}{each}", "pay", "primary big", id="pay", data_focus=True),
            confetti(),
        ]

    def _over(self, view: HallView) -> tuple[Node, Node]:
        outcome = self.sitting.outcome
        leaders = [view.players[seat].name for seat in outcome.winners] if outcome else []
        verb = " ends" if len(leaders) == 1 else " end"
        return floor.standings(view), [
            h.div(data_outcome=True)[status(name(listed(leaders)), f"{verb} the evening with the most.")],
            button("New evening", self.sitting.new_game, "primary big", data_focus=True),
        ]

    def _move(self, label: str, text: str, kind: str, **more: Attribute) -> Node:
        return button(label, move(self.host.play, text), kind, disabled=False, **more)
