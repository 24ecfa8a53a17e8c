"""A game of Go Fish, from the deal to the last book."""

from collections.abc import Iterable

from engine.cards import RANKS, Deck, rank_plural
from engine.errors import BadSetup, IllegalMove, quoted
from engine.game import Event
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Ended, Ending, Gave, TurnPassed, WentOut
from engine.gofish.player import Player
from engine.gofish.rules import OPTIONS, SEATS, rules_named
from engine.options import read_options


class GoFish:
    """A deck and the players, who are given as `Player`s or as names.

    The cards are dealt at once, one at a time round the table: from `deck` as it lies, or else from
    a shuffled one. `turn` is the seat that asks next, starting with `first`. `events` is all that has happened.
    """

    def __init__(
        self,
        players: Iterable[Player | str],
        deck: Deck | None = None,
        *,
        rules: str = "quick",
        pairs: bool = False,
        first: int = 0,
    ) -> None:
        self.players = [player if isinstance(player, Player) else Player(player) for player in players]
        if len(self.players) not in SEATS:
            raise BadSetup(f"Go Fish is for {SEATS[0]} to {SEATS[-1]} players, not {len(self.players)}.")
        options = read_options(OPTIONS, {"rules": rules, "pairs": pairs, "first": first})
        if options["first"] >= len(self.players):
            raise BadSetup(f"Player {options['first'] + 1} can't start: only {len(self.players)} are playing.", "first")
        self.rules = rules_named(options["rules"], pairs=options["pairs"])
        if deck is None:
            deck = Deck(self.rules.cards)
            deck.shuffle()
        self.deck = deck
        self.turn: int = options["first"]
        self.events: list[Event] = []
        self._deal()

    def check_ask(self, target: int, rank: int) -> None:
        """Raise `IllegalMove` unless the player whose turn it is may ask `target` for `rank`."""
        if self.is_over():
            raise IllegalMove("The game is over.")
        if target not in range(len(self.players)):
            raise IllegalMove(f"There is no seat {quoted(target)} at this table.")
        if target == self.turn:
            raise IllegalMove("You can't ask yourself. Ask another player.")
        if not self.players[target].hand:
            raise IllegalMove(f"{self.players[target]} has no cards. Ask another player.")
        if rank not in RANKS:
            raise IllegalMove(f"{quoted(rank)} is not a rank. Use 1 for an ace up to 13 for a king.")
        if not self.players[self.turn].hand.of_rank(rank):
            raise IllegalMove(f"You have no {rank_plural(rank)}. Ask for a rank that you hold.")

    def take_turn(self, target: int, rank: int) -> list[Event]:
        """Ask the seat `target` for `rank`, do all that follows from it, and return what happened."""
        self.check_ask(target, rank)
        before = len(self.events)
        self.events.append(Asked(self.turn, target, rank))
        again = self._catch(target, rank) or self._fish(rank)
        self._lay_down_books(self.turn)
        self._refill(self.turn)
        if not self._announce_end() and not (again and self.players[self.turn].hand):
            self.turn = target if self.rules.quick else self._next_with_cards()
            self.events.append(TurnPassed(self.turn))
        return self.events[before:]

    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._ending() is not None

    def scores(self) -> tuple[int, ...]:
        """How many books each seat has."""
        return tuple(len(player.books) for player in self.players)

    def winners(self) -> list[Player]:
        """Those with the most books, once the game is over."""
        most = max(self.scores())
        return [player for player in self.players if len(player.books) == most] if self.is_over() else []

    def _deal(self) -> None:
        size = self.rules.hand_size(len(self.players))
        if len(self.deck) < size * len(self.players):
            raise BadSetup(f"A deck of {len(self.deck)} is too small to deal {size} cards each.", "deck")
        for player in self.players * size:
            self.deck.draw_into(player.hand)
        self.events += [Dealt(seat, len(player.hand), tuple(player.hand)) for seat, player in enumerate(self.players)]
        for seat in range(len(self.players)):
            self._lay_down_books(seat)
            self._refill(seat)  # Four cards may be two pairs.
        self._announce_end()

    def _catch(self, target: int, rank: int) -> bool:
        cards = self.players[target].hand_over(rank)
        if not cards:
            self.events.append(Denied(target, self.turn, rank))
            return False
        for card in cards:
            self.players[self.turn].add_card(card)
        self.events.append(Gave(target, self.turn, rank, cards))
        self._refill(target)
        return True

    def _fish(self, rank: int) -> bool:
        if not self.deck:
            return False
        card = self.deck.deal()
        self.players[self.turn].add_card(card)
        self.events.append(Drew(self.turn, card, lucky=card.rank == rank))
        return card.rank == rank

    def _lay_down_books(self, seat: int) -> None:
        for book in self.players[seat].lay_down_books(self.rules.book_size):
            self.events.append(Booked(seat, book[0].rank, book))

    def _refill(self, seat: int) -> None:
        """Unless it ends the game, an empty hand draws one card or, with none to draw, is out."""
        player = self.players[seat]
        if player.hand or self.is_over():
            return
        if self.deck:
            self.deck.draw_into(player.hand)
            self.events.append(Drew(seat, player.hand[0], refill=True))
        else:
            self.events.append(WentOut(seat))

    def _next_with_cards(self) -> int:
        seats = len(self.players)
        round_the_table = ((self.turn + step) % seats for step in range(1, seats + 1))
        return next(seat for seat in round_the_table if self.players[seat].hand)

    def _ending(self) -> Ending | None:
        hands = [player.hand for player in self.players]
        if not self.rules.quick:
            return None if self.deck or any(hands) else "books"
        return "stock" if not self.deck else None if all(hands) else "hand"

    def _announce_end(self) -> bool:
        if why := self._ending():
            winners = tuple(map(self.players.index, self.winners()))
            self.events.append(Ended(why, winners, self.scores(), self.rules.book_word))
        return why is not None

    def __repr__(self) -> str:
        return f"<GoFish for {len(self.players)}, with {len(self.deck)} in the stock>"
