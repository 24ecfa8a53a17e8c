"""What can be done at the board. A *track* is a player's or a team's lane, counted from 0.

`peg 0 2` pegs any points. `hand 0 12` and `crib 0 4` peg a hand's score, and `hand 0 5H 5C 5S JD 5D` has four cards and
the starter counted. `deal 1` gives a track the crib.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import PlayingCard, parse_cards
from engine.cribbage.hand import CribbageHand
from engine.cribbage.scoring import BEST_HAND, HAND_SIZE, Cards
from engine.errors import IllegalMove, quoted
from engine.options import whole_number

PEG, HAND, CRIB, DEAL = "peg", "hand", "crib", "deal"
NO_HAND_SCORES = (19, 25, 26, 27)
"""Up to the best hand, these are the only scores that five cards can't make."""


class Move(NamedTuple):
    """A `verb` for a track. `cards` are those that the `points` were counted from, the starter last."""

    verb: str
    track: int
    points: int = 0
    cards: Cards = ()

    def __str__(self) -> str:
        rest = self.cards or (() if self.verb == DEAL else (self.points,))
        return " ".join(map(str, (self.verb, self.track, *rest)))


def hand_of(cards: Sequence[PlayingCard], verb: str) -> CribbageHand:
    """The hand or the crib that a move's five cards make, the starter last."""
    return CribbageHand(cards[-1], cards[:-1], verb == CRIB)


def counted_move(track: int, hand: CribbageHand) -> Move:
    """The move that pegs whatever these cards score."""
    return Move(CRIB if hand.is_crib else HAND, track, hand.tally(), (*hand, hand.starter))


def read_move(text: str, tracks: int, target: int) -> Move:
    """The move that some text means on a board with so many tracks, or `IllegalMove`."""
    verb, named, *rest = text.lower().split() if " " in text.strip() else ("", "")
    if verb not in (PEG, HAND, CRIB, DEAL) or bool(rest) == (verb == DEAL):
        raise IllegalMove(f"{quoted(text)} is not a move. Try “peg 0 2”, “hand 0 12”, “crib 0 4” or “deal 1”.")
    if (track := whole_number(named)) is None or not 0 <= track < tracks:
        raise IllegalMove(f"There is no track {quoted(named)}. The tracks are 0 to {tracks - 1}.")
    if verb == DEAL:
        return Move(DEAL, track)
    points = whole_number(" ".join(rest))
    if verb != PEG:
        return _count(track, " ".join(rest), verb) if points is None else Move(verb, track, _hand_score(points))
    if points is None or not 1 <= points <= target:
        raise IllegalMove(f"Peg from 1 to {target} points, not {quoted(' '.join(rest))}.")
    return Move(PEG, track, points)


def _hand_score(points: int) -> int:
    if points == NO_HAND_SCORES[0]:
        raise IllegalMove(f"No hand can score {points}. Players say “nineteen” of a hand with no score: that is 0.")
    if points in NO_HAND_SCORES or not 0 <= points <= BEST_HAND:
        raise IllegalMove(f"No hand can score {points}. Count it again.")
    return points


def _count(track: int, typed: str, verb: str) -> Move:
    try:
        cards = parse_cards(typed)
        if len(cards) != HAND_SIZE + 1:
            raise ValueError(f"A hand is four cards and a starter: five in all, not {len(cards)}.")
        return counted_move(track, hand_of(cards, verb))
    except ValueError as error:
        raise IllegalMove(str(error)) from None
