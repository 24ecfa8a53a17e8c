"""The board as a game, so that it is saved, undone and played in matches like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.cribbage.board import Board, leapfrog, starting_pegs
from engine.cribbage.calls import show_call
from engine.cribbage.events import GameOver
from engine.cribbage.pegboard.moves import CRIB, DEAL, HAND, NO_HAND_SCORES, PEG, Move, hand_of, read_move
from engine.cribbage.scoring import BEST_HAND
from engine.cribbage.setup import OPTIONS, require_seat
from engine.game import Event, Game, Outcome
from engine.options import Option, choice
from engine.words import does, mid_sentence, possessive

TRACKS = range(2, 4)


@dataclass(frozen=True)
class Pegged(Event):
    """A move has brought its track to `score`."""

    move: Move
    score: int

    @property
    def call(self) -> str:
        """The hand as it is called, if its cards were given."""
        verb, _, _, cards = self.move
        return show_call(hand_of(cards, verb).breakdown()) if cards else ""

    def describe(self, names: Sequence[str]) -> str:
        """Who pegs how many, and for what."""
        verb, track, points, _ = self.move
        reason = "" if verb == PEG else f" for the {verb}"
        return f"{does(names[track], 'pegs')} {points or 'nothing'}{reason}."


@dataclass(frozen=True)
class CribPassed(Event):
    """A track has the next deal, and so the crib."""

    track: int

    def describe(self, names: Sequence[str]) -> str:
        """Whose crib it is."""
        return f"It is {mid_sentence(possessive(names[self.track]))} crib."


@dataclass(frozen=True)
class PegboardView:
    """The whole board. `pegs` has the holes of each track's two pegs, and `dealer` has the crib."""

    target: int
    scores: tuple[int, ...]
    pegs: tuple[tuple[int, ...], ...]
    dealer: int


class Pegboard(Game[PegboardView, Move]):
    """Two or three tracks. Anyone at the table may move any peg."""

    title = "The cribbage board"
    seats = TRACKS
    has_secrets = False
    options: ClassVar[Mapping[str, Option]] = {
        "target": OPTIONS["target"],
        "dealer": Option(0, choice("The first dealer", *range(TRACKS[-1])).read, (0, 1)),
    }

    def __init__(self, names: Sequence[str], seed: str, target: int, dealer: int) -> None:
        super().__init__(names, seed)
        self._tracks = range(len(names))
        self._board, self._pegs = Board(len(names), target), starting_pegs(len(names))
        self._dealer = require_seat(dealer, len(names), "dealer")

    def to_act(self) -> tuple[int, ...]:
        """Everyone, until a peg is in the game hole."""
        return () if self._board.winners else tuple(self._tracks)

    def moves(self, seat: int) -> list[str]:
        """For each track, the scores up to the best hand's, and the crib. `check` takes cards and larger scores too."""
        hands = [points for points in range(BEST_HAND + 1) if points not in NO_HAND_SCORES]
        scores = {PEG: range(1, BEST_HAND + 1), HAND: hands, CRIB: hands, DEAL: [0]}
        return [str(Move(verb, track, points)) for verb in scores for track in self._tracks for points in scores[verb]]

    def check(self, seat: int, text: str) -> Move:
        """Only a score that is entered as a hand or a crib must be one that a hand can have."""
        return read_move(text, len(self._tracks), self._board.target)

    def apply(self, seat: int, move: Move) -> None:
        """Move a peg, or the crib."""
        board, track = self._board, move.track
        if move.verb == DEAL:
            self._dealer = track
            self.events.append(CribPassed(track))
            return
        board.peg(track, move.points)
        leapfrog(self._pegs, board.scores)
        self.events.append(Pegged(move, board.scores[track]))
        if board.winners:
            self.events.append(GameOver(board.winners, board.scores, board.skunks(), seed=""))

    def view(self, seat: int | None) -> PegboardView:
        """Everyone sees the same."""
        return PegboardView(self._board.target, self._board.scores, tuple(map(tuple, self._pegs)), self._dealer)

    def outcome(self) -> Outcome | None:
        """The first to the game hole."""
        return Outcome(self._board.winners, self._board.scores) if self._board.winners else None

    def stock_take(self) -> list[int]:
        """The pegs on each track."""
        return [len(set(pegs)) for pegs in self._pegs]

    @classmethod
    def next_start(cls, options: Mapping[str, Any], outcome: Outcome) -> Mapping[str, object]:
        """The lowest score has the first crib of the next game."""
        return {"dealer": outcome.scores.index(min(outcome.scores))}
