"""The expert bot. docs/bots.md explains how it thinks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.chance import RandomSource
from engine.cribbage.bots import multiplayer, two_player
from engine.cribbage.bots.certainty import Certainty, certainty_of, counts_out
from engine.cribbage.bots.outlooks import Needs
from engine.cribbage.bots.standing import Standing
from engine.cribbage.discards import Throw, analyse_discards
from engine.cribbage.moves import discard_move, play_move
from engine.cribbage.scoring import HAND_SIZE, Cards
from engine.cribbage.view import CribbageView, Phase

HIS_HEELS = 2
LIKELIEST = 0.999
"""No estimate is given as a certainty."""


class Rating(NamedTuple):
    """A throw or a play. `worth` is an estimate: about the chance to win for two, else points."""

    move: str
    cards: Cards
    certainty: Certainty
    worth: float

    @property
    def chance(self) -> float:
        """With two players, the chance to win."""
        return 1.0 if self.certainty else min(max(self.worth, 0.0), LIKELIEST)


def choose(view: CribbageView, source: RandomSource) -> str:
    """The best move. The expert leaves nothing to chance."""
    playable = view.playable
    if playable and playable[0].rank == playable[-1].rank:
        return play_move(playable[0])
    return best_rating(view).move


def best_rating(view: CribbageView) -> Rating:
    """The rating of the best throw or play, for a seat that has one to make."""
    if view.phase is Phase.PLAY:
        return rate_plays(view)[0]
    throws = analyse_discards(view.hand, view.own_crib, view.players)
    return rate_throws(throws, Standing.of(view), best_only=True)[0]


def rate_throws(throws: Sequence[Throw], standing: Standing, *, best_only: bool = False) -> list[Rating]:
    """The throws of `analyse_discards`, the best first. With `best_only`, some of the others may be left out."""
    seat, _, needs = standing
    if standing.players == 2:
        mine = Needs(needs[seat], needs[1 - seat])
        worths = two_player.throw_chances(throws, standing.own_crib, mine, best_only=best_only)
    else:
        worths = {each.thrown: multiplayer.throw_points(each, standing.own_crib, standing.players) for each in throws}

    def rating(throw: Throw) -> Rating:
        held = [HAND_SIZE] * standing.players
        is_sure = standing.counts_first and counts_out(needs, held, seat, throw.least, spare=HIS_HEELS)
        certainty = Certainty.SURE if is_sure else Certainty.NONE
        return Rating(discard_move(throw.thrown), throw.thrown, certainty, worths[throw.thrown])

    return _ranked(rating(throw) for throw in throws if throw.thrown in worths)


def rate_plays(view: CribbageView) -> list[Rating]:
    """The cards that the seat may play, the best first."""
    worths = two_player.play_chances(view) if view.players == 2 else multiplayer.play_points(view)
    return _ranked(Rating(play_move(card), (card,), certainty_of(view, card), worths[card,]) for card in view.playable)


def _ranked(ratings: Iterable[Rating]) -> list[Rating]:
    """What is certain outranks what is estimated."""
    return sorted(ratings, key=lambda rating: (-rating.certainty, -rating.worth))
