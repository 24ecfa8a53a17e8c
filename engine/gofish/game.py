"""Go Fish at the `Table`: moves as text, a view for each seat, and the bots."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine import chance
from engine.cards import Deck, PlayingCard
from engine.game import Event, Game, Outcome
from engine.gofish.bots.levels import BY_LEVEL
from engine.gofish.events import Booked, Dealt, Drew, Ended, Gave
from engine.gofish.play import GoFish
from engine.gofish.rules import OPTIONS, SEATS, rules_named
from engine.gofish.view import Ask, GoFishView


class GoFishGame(Game[GoFishView, Ask]):
    """The table's game "gofish", with the options `rules` ("quick", "full" or "little"), `pairs` and `first`."""

    title = "Go Fish"
    seats = SEATS
    options = OPTIONS
    bots = BY_LEVEL

    def __init__(self, names: Sequence[str], seed: str, *, rules: str, pairs: bool, first: int) -> None:
        super().__init__(names, seed)
        deck = Deck(rules_named(rules, pairs=pairs).cards)
        deck.shuffle(chance.stream(seed, "deal"))
        self._game = GoFish(names, deck, rules=rules, pairs=pairs, first=first)
        self._public: list[Event] = []
        self._record(self._game.events)

    def to_act(self) -> tuple[int, ...]:
        """The one seat whose turn it is."""
        return () if self.outcome() else (self._game.turn,)

    def moves(self, seat: int) -> list[str]:
        """Every ask, by target and then by rank."""
        return [str(ask) for ask in self.view(seat).asks()]

    def check(self, seat: int, text: str) -> Ask:
        """The ask that `text` spells, if the rules allow it."""
        ask = Ask.parse(text)
        self._game.check_ask(*ask)
        return ask

    def apply(self, seat: int, move: Ask) -> None:
        """Ask, then draw, lay down books and pass the turn as the rules say."""
        self._record(self._game.take_turn(*move))

    def view(self, seat: int | None) -> GoFishView:
        """The seat's own hand, and all that is public."""
        players = self._game.players
        return GoFishView(
            seat=seat,
            rules=self._game.rules,
            turn=next(iter(self.to_act()), None),
            hand=() if seat is None else tuple(players[seat].hand),
            hand_sizes=tuple(len(player.hand) for player in players),
            stock=len(self._game.deck),
            books=tuple(tuple(book[0].rank for book in player.books) for player in players),
            history=tuple(self._public),
        )

    def outcome(self) -> Outcome | None:
        """Most books wins, and a tie is shared."""
        last = self.events[-1]
        return Outcome(last.winners, last.scores) if isinstance(last, Ended) else None

    @classmethod
    def next_start(cls, options: Mapping[str, Any], outcome: Outcome) -> Mapping[str, object]:
        """The first turn moves one seat on."""
        return {"first": (options["first"] + 1) % len(outcome.scores)}

    def stock_take(self) -> list[PlayingCard]:
        """The cards in the stock, the hands and the books."""
        players = self._game.players
        held = [card for player in players for card in player.hand]
        laid = [card for player in players for book in player.books for card in book]
        return sorted([*self._game.deck, *held, *laid])

    def hidden_from(self, seat: int | None) -> list[PlayingCard]:
        """The cards that the seat has neither held nor seen face up."""
        shown: set[PlayingCard | None] = set()
        for event in self.events:
            match event:
                case Gave() | Booked():
                    shown.update(event.cards)
                case Dealt() if event.seat == seat:
                    shown.update(event.cards)
                case Drew() if event.seat == seat or event.lucky:
                    shown.add(event.card)
        return [card for card in self._game.rules.cards if card not in shown]

    def _record(self, events: Sequence[Event]) -> None:
        self.events += events
        self._public += [seen for event in events if (seen := event.seen_by(None))]
