"""The table as it stands part-way through the telling, which the engine's view has already left behind."""

from collections.abc import Iterable, Sequence

from engine import Event
from engine.cards import ALL_CARDS, PlayingCard
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Gave, TurnPassed


class Exchange:
    """One ask, and as much of what came of it as has been told."""

    def __init__(self, ask: Asked) -> None:
        self.asker, self.target, self.rank = ask.seat, ask.target, ask.rank
        self.caught: int | None = None
        """How many cards were handed over; None until the answer."""
        self.drew: Drew | None = None
        self.books: list[int] = []


class Place:
    """What lies before one seat. `cards` are those of its hand that the events show."""

    def __init__(self) -> None:
        self.size = 0
        self.cards: list[PlayingCard] = []
        self.newest: Sequence[PlayingCard] = ()
        """The cards that it has gained since its last ask."""
        self.books: list[int] = []

    def gain(self, count: int, cards: Sequence[PlayingCard]) -> None:
        """`count` cards join the hand, of which `cards` are seen."""
        self.size += count
        self.cards = sorted([*self.cards, *cards])

    def lose(self, cards: Sequence[PlayingCard]) -> None:
        """These cards leave the hand."""
        self.size -= len(cards)
        self.cards = [card for card in self.cards if card not in cards]


class Scene:
    """Where every card lies after some events. It follows them, and decides nothing."""

    def __init__(self, events: Iterable[Event], seats: int, first: int) -> None:
        self.places = [Place() for _ in range(seats)]
        self.turn = first
        self.exchanges: list[Exchange] = []
        self.ended: Ended | None = None
        self._laid = 0
        for event in events:
            self._move_cards(event)
            self._follow_talk(event)

    @property
    def stock(self) -> int:
        """How many cards are in the pond."""
        return len(ALL_CARDS) - self._laid - sum(place.size for place in self.places)

    def since_turn_of(self, seat: int) -> list[Exchange]:
        """The exchanges after the seat's own last ask."""
        own = [number for number, exchange in enumerate(self.exchanges, 1) if exchange.asker == seat]
        return self.exchanges[max(own, default=0) :]

    def _move_cards(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.places[event.seat].gain(event.count, event.cards)
        elif isinstance(event, Gave):
            self.places[event.seat].lose(event.cards)
            self._receive(event.asker, len(event.cards), event.cards)
        elif isinstance(event, Drew):
            self._receive(event.seat, 1, [event.card] if event.card else [])
        elif isinstance(event, Booked):
            self.places[event.seat].lose(event.cards)
            self.places[event.seat].books.append(event.rank)
            self._laid += len(event.cards)

    def _receive(self, seat: int, count: int, cards: Sequence[PlayingCard]) -> None:
        self.places[seat].gain(count, cards)
        self.places[seat].newest = cards

    def _follow_talk(self, event: Event) -> None:
        if isinstance(event, Asked):
            self.exchanges.append(Exchange(event))
            self.places[event.seat].newest = ()
        elif isinstance(event, Gave | Denied):
            self.exchanges[-1].caught = len(event.cards) if isinstance(event, Gave) else 0
        elif isinstance(event, Drew) and not event.refill:
            self.exchanges[-1].drew = event
        elif isinstance(event, Booked) and self.exchanges:
            self.exchanges[-1].books.append(event.rank)
        elif isinstance(event, TurnPassed):
            self.turn = event.seat
        elif isinstance(event, Ended):
            self.ended = event
