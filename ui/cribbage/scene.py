"""The table as the events told so far have left it. The engine's view may be a whole deal further on."""

from collections.abc import Iterable, Sequence

from htpy import Node

from engine import Event
from engine.cards import PlayingCard
from engine.cribbage import events
from engine.cribbage.deal import Play
from ui.widgets.controls import name

_LONGEST_NAME = 18


class Scene:
    """Where the cards and the pegs lie, for one viewer. Whatever is listed is listed by seat."""

    def __init__(self, names: Sequence[str], viewer: int | None, story: Iterable[Event]) -> None:
        self.full_names, self.viewer = names, viewer
        self.names = [each if len(each) <= _LONGEST_NAME else each[: _LONGEST_NAME - 1] + "…" for each in names]
        """The names for use in a sentence, which must fit a phone."""
        self.seats = range(len(names))
        self.scores: Sequence[int] = [0] * len(names)
        self.pegs = [[-1, 0] for _ in names]
        """The holes of two pegs. Each keeps its place in the list, so that it is seen to leapfrog."""
        self.cut: events.CutForDeal | None = None
        self.end: events.GameOver | None = None
        self.deal = 0
        self.dealer: int | None = None
        self._clear()
        for event in story:
            self._follow(event)

    def whose(self, seat: int) -> Node:
        """The word "Your", or a name with its apostrophe."""
        return "Your" if seat == self.viewer else [name(self.names[seat]), "'s"]

    def _clear(self) -> None:
        self.hand: list[PlayingCard] = []
        self.held = [0] * len(self.names)
        self.crib_size = 0
        self.last_to_throw: int | None = None
        self.starter: PlayingCard | None = None
        self.plays: list[Play] = []
        self.turned_down = 0
        """How many of the plays belong to earlier counts."""
        self.count = 0
        self.shown: events.Shown | None = None
        """The last hand to have been counted in this deal."""
        self.remarks: list[events.Go | events.Scored] = []
        """The gos and the points that are still news: a seat's last until it plays again."""

    def _follow(self, event: Event) -> None:
        match event:
            case events.CutForDeal():
                self.cut = event
            case events.Dealt():
                self._deal(event)
            case events.Threw():
                self._give_up(event.seat, event.cards, event.size)
                self.crib_size, self.last_to_throw = self.crib_size + event.size, event.seat
            case events.StarterCut():
                self.starter = event.card
            case events.Played():
                self._play(event)
            case events.Go():
                self.remarks.append(event)
            case events.NewCount():
                self.turned_down, self.count = len(self.plays), 0
            case events.Scored():
                self._peg(event)
            case events.GameOver():
                self.end = event

    def _deal(self, event: events.Dealt) -> None:
        self._clear()
        self.cut, self.deal, self.dealer = None, event.number, event.dealer
        self.hand = [] if self.viewer is None else list(event.hands[self.viewer])
        self.held = [event.size] * len(self.names)
        self.crib_size = event.to_crib

    def _give_up(self, seat: int, cards: Sequence[PlayingCard], size: int) -> None:
        self.held[seat] -= size
        if seat == self.viewer:
            self.hand = [card for card in self.hand if card not in cards]

    def _play(self, event: events.Played) -> None:
        self._give_up(event.seat, [event.card], 1)
        self.plays.append(Play(event.seat, event.card))
        self.count = event.count
        self.remarks = [remark for remark in self.remarks if remark.seat != event.seat]

    def _peg(self, event: events.Scored) -> None:
        if isinstance(event, events.Shown):
            self.shown, self.remarks = event, []
        self.remarks.append(event)
        self.scores = event.after
        for pegs, hole in zip(self.pegs, event.after, strict=True):
            if hole > max(pegs):
                pegs[pegs.index(min(pegs))] = hole
