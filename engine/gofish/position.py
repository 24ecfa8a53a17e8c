"""Where the cards lie after some of a game's events.

A view is always of the latest move. A screen tells a move one event at a time, so it draws a position.
"""

from collections.abc import Iterable, Sequence

from engine.cards import PlayingCard
from engine.game import Event
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Gave, TurnPassed
from engine.gofish.rules import Rules


class Exchange:
    """One ask, and what has come of it so far."""

    def __init__(self, ask: Asked) -> None:
        self.asker, self.target, self.rank = ask.seat, ask.target, ask.rank
        self.caught: int | None = None
        """How many cards were handed over; None until the answer."""
        self.drew: Drew | None = None
        self.books: list[int] = []


class Place:
    """What lies before one seat: a hand of `size` cards, of which the events show `cards`, and its `books`."""

    def __init__(self) -> None:
        self.size = 0
        self.cards: list[PlayingCard] = []
        self.newest: Sequence[PlayingCard] = ()
        """The cards of its latest catch or draw, until it asks again."""
        self.books: list[int] = []

    def gain(self, count: int, cards: Sequence[PlayingCard]) -> None:
        """`count` cards join the hand, of which `cards` are seen."""
        self.size += count
        self.cards = sorted([*self.cards, *cards])

    def lose(self, cards: Sequence[PlayingCard]) -> None:
        """These cards leave the hand."""
        self.size -= len(cards)
        self.cards = [card for card in self.cards if card not in cards]


class Position:
    """The table after `events`, as one seat saw them, in a game for `seats` players that the seat `first` began."""

    def __init__(self, events: Iterable[Event], seats: int, rules: Rules, *, first: int) -> None:
        self.places = [Place() for _ in range(seats)]
        self.stock = len(rules.cards)
        """How many cards are in the pond."""
        self.turn = first
        """The seat that asks next or, once the game has `ended`, that asked last."""
        self.exchanges: list[Exchange] = []
        self.ended: Ended | None = None
        for event in events:
            self._move_cards(event)
            self._follow_talk(event)

    def since_turn_of(self, seat: int) -> list[Exchange]:
        """The exchanges after the seat's own last ask."""
        own = [number for number, exchange in enumerate(self.exchanges, 1) if exchange.asker == seat]
        return self.exchanges[max(own, default=0) :]

    def _move_cards(self, event: Event) -> None:
        match event:
            case Dealt():
                self.stock -= event.count
                self.places[event.seat].gain(event.count, event.cards)
            case Gave():
                self.places[event.seat].lose(event.cards)
                self._receive(event.asker, len(event.cards), event.cards)
            case Drew():
                self.stock -= 1
                self._receive(event.seat, 1, [event.card] if event.card else [])
            case Booked():
                self.places[event.seat].lose(event.cards)
                self.places[event.seat].books.append(event.rank)

    def _receive(self, seat: int, count: int, cards: Sequence[PlayingCard]) -> None:
        self.places[seat].gain(count, cards)
        self.places[seat].newest = cards

    def _follow_talk(self, event: Event) -> None:
        match event:
            case Asked():
                self.exchanges.append(Exchange(event))
                self.places[event.seat].newest = ()
            case Gave():
                self.exchanges[-1].caught = len(event.cards)
            case Denied():
                self.exchanges[-1].caught = 0
            case Drew(refill=False):
                self.exchanges[-1].drew = event
            case Booked() if self.exchanges:  # A book that was dealt comes before any ask.
                self.exchanges[-1].books.append(event.rank)
            case TurnPassed():
                self.turn = event.seat
            case Ended():
                self.ended = event
