"""Where the cards and the pegs lie after some of a game's events.

A view is always of the latest move, which may have counted every hand and dealt again. A screen
tells a move one event at a time, so it draws a position.
"""

from collections.abc import Iterable, Sequence

from engine.cards import PlayingCard
from engine.cribbage.board import leapfrog, starting_pegs
from engine.cribbage.deal import Play
from engine.cribbage.events import CutForDeal, Dealt, GameOver, Go, NewCount, Played, Scored, Shown, StarterCut, Threw
from engine.game import Event


class Position:
    """The table after `events`, as the seat `viewer` saw them, in a game for `seats` players.

    A field that `CribbageView` has too means the same here, except that the last `count` of a deal
    stands until the next deal.
    """

    def __init__(self, events: Iterable[Event], seats: int, *, viewer: int | None) -> None:
        self.seats = range(seats)
        self.viewer = viewer
        self.scores = (0,) * seats
        self.pegs = starting_pegs(seats)
        self.cut: CutForDeal | None = None
        """The latest cut for deal, until the cards are dealt."""
        self.deal = 0
        self.dealer: int | None = None
        self.end: GameOver | None = None
        self._gather_cards()
        for event in events:
            self._follow(event)

    def _gather_cards(self) -> None:
        self.hand: list[PlayingCard] = []
        self.held = [0 for _ in self.seats]
        self.crib_size = 0
        self.last_to_throw: int | None = None
        self.starter: PlayingCard | None = None
        self.plays: list[Play] = []
        self.turned_down = 0
        """How many of the plays belong to earlier counts."""
        self.count = 0
        self.shown: Shown | None = None
        """The last hand to have been counted in this deal."""
        self.remarks: list[Go | Scored] = []
        """The gos and the points that are still news: a seat's last until it plays again or a hand is counted."""

    def _follow(self, event: Event) -> None:
        match event:
            case CutForDeal():
                self.cut = event
            case Dealt():
                self._deal(event)
            case Threw():
                self._give_up(event.seat, event.cards, event.size)
                self.crib_size, self.last_to_throw = self.crib_size + event.size, event.seat
            case StarterCut():
                self.starter = event.card
            case Played():
                self._play(event)
            case Go():
                self.remarks.append(event)
            case NewCount():
                self.turned_down, self.count = len(self.plays), 0
            case Scored():
                self._peg(event)
            case GameOver():
                self.end = event

    def _deal(self, event: Dealt) -> None:
        self._gather_cards()
        self.cut, self.deal, self.dealer = None, event.number, event.dealer
        self.hand = [] if self.viewer is None else list(event.hands[self.viewer])
        self.held = [event.size for _ in self.seats]
        self.crib_size = event.to_crib

    def _give_up(self, seat: int, cards: Sequence[PlayingCard], size: int) -> None:
        self.held[seat] -= size
        if seat == self.viewer:
            self.hand = [card for card in self.hand if card not in cards]

    def _play(self, event: Played) -> None:
        self._give_up(event.seat, [event.card], 1)
        self.plays.append(Play(event.seat, event.card))
        self.count = event.count
        self.remarks = [remark for remark in self.remarks if remark.seat != event.seat]

    def _peg(self, event: Scored) -> None:
        if isinstance(event, Shown):
            self.shown, self.remarks = event, []
        self.remarks.append(event)
        self.scores = event.after
        leapfrog(self.pegs, event.after)
