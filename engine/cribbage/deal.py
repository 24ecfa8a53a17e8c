"""The cards of one deal: where each lies, and whose turn it is to play one. No points are kept here."""

from typing import NamedTuple

from engine import chance
from engine.cards import Deck, PlayingCard
from engine.cribbage.scoring import FULL_COUNT, HAND_SIZE, Cards


class Play(NamedTuple):
    """A card that a seat has played."""

    seat: int
    card: PlayingCard


def throw_size(players: int) -> int:
    """How many cards each player throws to the crib."""
    return 2 if players == 2 else 1


class Deal:
    """One shuffle of the deck, dealt from the dealer's left.

    The cards go by place after the dealer, not by seat, so that moving the first deal on by one
    seat gives every player a neighbour's cards throughout the game.
    """

    def __init__(self, seed: str, number: int, dealer: int, players: int) -> None:
        self.number = number
        self.dealer = dealer
        self.deck = Deck()
        self.deck.shuffle(chance.stream(seed, "deal", number))
        self.held: list[list[PlayingCard]] = [[] for _ in range(players)]
        for seat in self.after(dealer) * (HAND_SIZE + throw_size(players)):
            self.held[seat].append(self.deck.deal())
        for hand in self.held:
            hand.sort()
        self.from_deck = tuple(self.deck.deal() for _ in range(HAND_SIZE - players * throw_size(players)))
        self.thrown: list[Cards] = [()] * players
        self.starter: PlayingCard | None = None
        self.plays: list[Play] = []
        self.pile: list[Play] = []
        self.count = 0
        self.gone: list[int] = []
        self.least_held = [1] * players

    def after(self, seat: int) -> list[int]:
        """Every seat in turn, from the left of `seat` round to itself."""
        players = len(self.held)
        return [(seat + step) % players for step in range(1, players + 1)]

    @property
    def crib(self) -> Cards:
        """The cards in the crib so far, in an order that doesn't tell who threw them."""
        return tuple(sorted(sum(self.thrown, self.from_deck)))

    def played_by(self, seat: int) -> Cards:
        """The cards that a seat has played: after the play, its hand."""
        return tuple(sorted(play.card for play in self.plays if play.seat == seat))

    def playable(self, seat: int) -> list[PlayingCard]:
        """The seat's cards that fit on the count."""
        return [card for card in self.held[seat] if self.count + card.value <= FULL_COUNT]

    def throw(self, seat: int, cards: Cards) -> None:
        """Move cards from a hand to the crib."""
        self.thrown[seat] = cards
        for card in cards:
            self.held[seat].remove(card)

    def cut(self) -> PlayingCard:
        """Turn up the starter."""
        self.starter = self.deck.deal()
        return self.starter

    def play(self, seat: int, card: PlayingCard) -> None:
        """Move a card from a hand to the pile."""
        self.held[seat].remove(card)
        self.plays.append(Play(seat, card))
        self.pile.append(Play(seat, card))
        self.count += card.value

    def say_go(self, seat: int) -> None:
        """Note that a seat can't play, which tells everyone that it holds no small card."""
        self.gone.append(seat)
        self.least_held[seat] = max(self.least_held[seat], FULL_COUNT + 1 - self.count)

    def turn_down(self) -> None:
        """Start a new count."""
        self.pile, self.count, self.gone = [], 0, []
