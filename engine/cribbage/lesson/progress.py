"""The learner's progress that isn't in the saved game: the exercises done, and the combinations found."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engine.client.client import Client
from engine.client.saved_game import SavedGame
from engine.cribbage.deal import throw_size
from engine.cribbage.lesson.course import WARM_UP, Exercise, lesson_game
from engine.cribbage.lesson.hunt import Hunt
from engine.cribbage.lesson.teaching import Words, first_time
from engine.cribbage.playing.move_drafts import Selection
from engine.cribbage.view import CribbageView
from engine.game import Event
from engine.storage.records import counts
from engine.storage.store import Store

_RECORD = "cribbage/lesson"


class _Stored(NamedTuple):
    """`step` steps are done. `found` are places among the answers of the hunt that came after `moves` moves."""

    step: int = 0
    moves: int = 0
    found: tuple[int, ...] = ()


def start_lesson(saved: SavedGame) -> bool:
    """Go to the first hand and the first exercise. Say whether a game went to the bin for that."""
    binned = saved.for_the_bin()
    saved.start(lesson_game(), also={**binned, _RECORD: None})
    return bool(binned)


def news(client: Client[CribbageView], event: Event) -> Words | None:
    """What the coach explains at an event, if it is the first of its kind in the game."""
    view = client.view
    if not (words := first_time(view, event)):
        return None
    first = next(each for each in [*client.story, *client.untold] if first_time(view, each) == words)
    return words if first is event else None


class Progress:
    """The learner's task at `view`, after `moves` moves of their own, taken up from where the store has it.

    The `hunt` is on during the warm-up, and whenever the learner counts. `on_found` follows each find of their own.
    """

    def __init__(
        self, store: Store, view: CribbageView, moves: int, on_found: Callable[[], object] = lambda: None
    ) -> None:
        self._store, self._on_found = store, on_found
        self._take_up(view, moves)

    @property
    def exercise(self) -> Exercise | None:
        """The step of the warm-up that is on; None once the game has begun."""
        return WARM_UP[self.step] if self.step < len(WARM_UP) else None

    @property
    def explains_the_crib(self) -> bool:
        """Whether the warm-up is over, and the learner has yet to read what the first throw is for."""
        return self.step == len(WARM_UP)

    def follow(self, view: CribbageView, moves: int) -> None:
        """The game has moved. A move by the bot leaves the task as it is, unless it brings up a hand to count."""
        if (moves, view.counting) != (self._moves, self._view.counting):
            self._take_up(view, moves)

    def continue_(self) -> None:
        """Go on from any pause: show the next answer to the hunt, or go to the next step."""
        if self.hunt.wanted:
            self.hunt.reveal()
            self._save_found()
        else:
            self._save(_Stored(self.step + 1))
            self._take_up(self._view, self._moves)

    def _take_up(self, view: CribbageView, moves: int) -> None:
        stored = self._store.load(_RECORD, _read, "lesson") or _Stored()
        self._view, self._moves = view, moves
        self.step = len(WARM_UP) + 1 if moves else stored.step
        self.throw = Selection(throw_size(view.players))
        self.hunt = self._hunt(stored.found if stored.moves == moves else ())

    def _hunt(self, places_found: Iterable[int]) -> Hunt:
        if exercise := self.exercise:
            answers = list(exercise.answers(self._view.hand))
        else:
            answers = counting.hand.breakdown() if (counting := self._view.counting) else []
        found = [answers[place] for place in dict.fromkeys(places_found) if place < len(answers)]
        return Hunt(answers, found, self._found, just_one=exercise is not None)

    def _found(self) -> None:
        self._on_found()
        self._save_found()

    def _save_found(self) -> None:
        self._save(_Stored(self.step, self._moves, tuple(map(self.hunt.scores.index, self.hunt.found))))

    def _save(self, stored: _Stored) -> None:
        self._store.save(_RECORD, stored._asdict())


def _read(record: dict[str, Any]) -> _Stored:
    step, moves, *found = counts(dict(enumerate([record["step"], record["moves"], *record["found"]]))).values()
    return _Stored(step, moves, tuple(found))
