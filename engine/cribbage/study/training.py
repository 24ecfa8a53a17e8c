"""Training: a person's own worst decisions come back until they are got right, and new positions fill the gaps."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from engine.cribbage.playing.past_games import PastGame, PastGames, Slip, people_in
from engine.cribbage.review import STEPS, Decision
from engine.cribbage.study.judging import Judging, judge_past_game
from engine.cribbage.study.puzzles import Attempt, Puzzle, dealt_puzzle, is_right
from engine.storage.store import Store

REST = 3
"""How many other puzzles come before one that was missed comes back."""


class Source(NamedTuple):
    """Where a puzzle is from: a slip in a past game, and the move that was made there."""

    game: PastGame
    slip: Slip
    made: Decision


class Training:
    """One puzzle at a time, for one `person`. What is still to be put right is stored with each game.

    Until there is an `attempt`, run the timer of `judging` if there is one, and otherwise call `find_puzzle`.
    `new_seed` deals the new positions, and `on_answer` is handed each answer.
    """

    def __init__(
        self,
        store: Store,
        person: str,
        new_seed: Callable[[], str],
        on_answer: Callable[[Decision], object] = lambda _: None,
    ) -> None:
        self._store, self._past, self._new_seed, self._on_answer = store, PastGames(store), new_seed, on_answer
        self.person = person
        """Empty stands for whoever uses the device."""
        self.people: list[str] = []
        """Everyone who has a past game."""
        self.tried = self.right = 0
        self.left = 0
        """How many of the person's slips are still to be put right."""
        self._kinds = cycle(STEPS)
        self._resting: dict[tuple[str, int], int] = {}
        """For each slip that was tried, by its game's key and its move, the count of tries at which it is due."""
        self.next()

    @property
    def must_ask_who(self) -> bool:
        """Whether it waits for a name. A guess could have one person solve, and so remove, another's puzzles."""
        return not self.person and len(self.people) > 1

    def next(self) -> None:
        """Be done with this puzzle."""
        self.attempt: Attempt | None = None
        self.source: Source | None = None
        self.judging: Judging | None = None

    def find_puzzle(self) -> None:
        """Look for the next puzzle. Only one new game is judged first, so that a backlog never holds training up."""
        everyones = list(self._past.newest_first())
        self.people = people_in(everyones)
        if self.must_ask_who:
            return
        self.person = self.person or next(iter(self.people), "")
        games = [game for game in everyones if self.person in game.people]
        unjudged = next((game for game in games if game.given is None), None)
        if unjudged and not self.judging:
            self.judging = judge_past_game(self._past, unjudged, self.find_puzzle)
            return
        slips = [(game, slip) for game in games for slip in game.slips if game.players[slip.seat] == self.person]
        self.left, self.judging = len(slips), None
        due = [(game, slip) for game, slip in slips if self._resting.get((game.key, slip.number), 0) <= self.tried]
        if due:
            self._set_own(*min(due, key=lambda each: self._turn(*each)))
        else:
            self.attempt = Attempt(self._store, dealt_puzzle(self._new_seed(), next(self._kinds)), self._answered)

    def _turn(self, game: PastGame, slip: Slip) -> tuple[bool, int, int]:
        """First those that have just rested, then the least often missed, and of those the worst."""
        return (game.key, slip.number) not in self._resting, slip.misses, -slip.tenths

    def _set_own(self, game: PastGame, slip: Slip) -> None:
        if table := self._past.replay(game):
            puzzle = Puzzle.before(table, slip.number)
            made = puzzle.judge(table.history[slip.number][1])
            if is_right(made):  # A later expert finds no fault with it.
                self._replace(game.key, slip, None)
            else:
                self.attempt, self.source = Attempt(self._store, puzzle, self._answered), Source(game, slip, made)

    def _answered(self, answer: Decision) -> None:
        right = is_right(answer)
        self.tried, self.right = self.tried + 1, self.right + right
        if self.source:
            game, slip, _ = self.source
            self.left -= right
            self._resting[game.key, slip.number] = self.tried + REST
            self._replace(game.key, slip, None if right else slip._replace(misses=slip.misses + 1))
        self._on_answer(answer)

    def _replace(self, key: str, old: Slip, new: Slip | None) -> None:
        """The game is read again, for another tab may have changed or deleted it."""
        if game := self._past.load(key):
            slips = (new if slip.number == old.number else slip for slip in game.slips)
            game.slips = [slip for slip in slips if slip]
            self._past.save(game)
