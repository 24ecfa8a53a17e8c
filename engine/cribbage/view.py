"""What one seat may know of a game of cribbage."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine.cards import ALL_CARDS, PlayingCard
from engine.cribbage.board import side_of
from engine.cribbage.claims import NEWEST_EDITION
from engine.cribbage.deal import Play
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import FULL_COUNT, Cards, Kind, Score, play_scores, total


class Phase(StrEnum):
    """What the game is waiting for. It waits in the show only for a seat that counts by hand."""

    DISCARD = "discard"
    PLAY = "play"
    SHOW = "show"
    OVER = "over"


class Counting(NamedTuple):
    """A hand or crib that lies face up, to be counted by `seat`."""

    seat: int
    cards: Cards
    starter: PlayingCard
    is_crib: bool

    @property
    def hand(self) -> CribbageHand:
        """The cards as a hand that can be scored."""
        return CribbageHand(self.starter, self.cards, self.is_crib)


@dataclass(frozen=True)
class CribbageView:
    """The game as `seat` knows it."""

    seat: int | None
    """Whose view this is. Seats count from 0."""
    phase: Phase
    """What is to be done: "discard", "play", "show" or "over"."""
    to_act: tuple[int, ...]
    """The seats that may move now."""
    target: int
    """The score that wins."""
    scores: tuple[int, ...]
    """Each seat's score."""
    back_pegs: tuple[int, ...]
    """Each seat's score before it last pegged."""
    deal: int
    """The number of this deal, from 1."""
    dealer: int
    """The seat that has the crib."""
    first_dealer: int
    """The seat that dealt first."""
    hand: Cards
    """This seat's cards that it has not played, from low to high."""
    thrown: Cards
    """The cards that this seat has thrown to the crib."""
    held: tuple[int, ...]
    """How many cards each seat holds."""
    crib_size: int
    """How many cards are in the crib."""
    starter: PlayingCard | None
    """The card that was cut; None before the cut."""
    plays: tuple[Play, ...]
    """Every card played in this deal."""
    pile: tuple[Play, ...]
    """The plays of the present count."""
    count: int
    """What the pile adds up to."""
    gone: tuple[int, ...]
    """The seats that can't play on this count."""
    least_held: tuple[int, ...]
    """For each seat, the least value that its gos leave possible for a card of its hand."""
    counting: Counting | None
    """The hand that is to be counted, when a seat counts for itself."""
    winners: tuple[int, ...]
    """The seats that won, once the game is over."""
    skunks: tuple[int, ...]
    """For each seat at the end: 1 if it is skunked, 2 if doubly, else 0."""
    fingerprint: str
    """The seed's SHA-256."""
    seed: str | None
    """The seed, once the game is over."""
    edition: int = field(default=NEWEST_EDITION, compare=False)
    """The edition of the rules. Only a claim depends on it, so it has no part in comparing views."""

    @property
    def players(self) -> int:
        """How many are playing."""
        return len(self.scores)

    @property
    def own_crib(self) -> bool:
        """Whether the crib belongs to this seat or to its partner."""
        return self.seat in side_of(self.dealer, self.players)

    @property
    def playable(self) -> Cards:
        """In the play, the cards in hand that fit on the count."""
        room = FULL_COUNT - self.count if self.phase is Phase.PLAY else 0
        return tuple(card for card in self.hand if card.value <= room)

    @property
    def seen(self) -> Cards:
        """The cards of this deal that the seat has seen before the show."""
        starter = () if self.starter is None else (self.starter,)
        return (*self.hand, *self.thrown, *starter, *[play.card for play in self.plays])

    def played_by(self, seat: int | None) -> Cards:
        """The cards that a seat has played in this deal, in the order of play."""
        return tuple([play.card for play in self.plays if play.seat == seat])

    def scores_for(self, card: PlayingCard) -> list[Score]:
        """What a playable card would score, before any go."""
        return play_scores([*[play.card for play in self.pile], card])

    def sure_scores_for(self, card: PlayingCard) -> list[Score]:
        """All that a playable card is sure to peg: with the go or the last card, if no card can follow it."""
        assert self.seat is not None
        scores, room = self.scores_for(card), FULL_COUNT - self.count - card.value
        has_won = self.scores[self.seat] + total(scores) >= self.target
        if has_won or not room or self._may_be_followed(card, room):
            return scores
        return [*scores, Score(Kind.GO if sum(self.held) > 1 else Kind.LAST_CARD, 1, (card,))]

    def _may_be_followed(self, card: PlayingCard, room: int) -> bool:
        if any(own != card and own.value <= room for own in self.hand):
            return True
        seen = set(self.seen)
        fitting = {other.value for other in ALL_CARDS if other not in seen and other.value <= room}
        others = [seat for seat in range(self.players) if seat != self.seat and self.held[seat]]
        return any(value >= self.least_held[seat] for seat in others for value in fitting)
