"""A finished game to step through: where its review stops, and the decision at each stop as it is judged."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from engine.cribbage.events import Shown
from engine.cribbage.packing import unpack_game
from engine.cribbage.playing.past_games import PastGames, mark_of
from engine.cribbage.review import Decision, slips_of
from engine.cribbage.study.judging import Judging, note_given_away
from engine.game import Event
from engine.options import number
from engine.table import Table

REVIEW_OPTIONS = ("game", "seat", "move")


def linked_game(past: PastGames, query: Mapping[str, str]) -> Table | None:
    """The game in a link or, if it has none, the latest past game. A code that doesn't replay raises `BadSave`."""
    latest = None if "game" in query else past.latest()
    code = latest.code if latest else query.get("game")
    return None if code is None else unpack_game("".join(code.split()))


def linked_place(finished: Table, query: Mapping[str, str], notify: Callable[[str], object]) -> tuple[int, int | None]:
    """The seat that a link names, and the move from 0 if it names one. `notify` is told of one that isn't there."""

    def option(name: str, least: int, most: int, default: int) -> int:
        try:
            return int(number(f"The {name}", least, most, default=default).read(query.get(name, default)))
        except ValueError as error:
            notify(str(error))
            return default

    first_person = finished.bots.index(None) if None in finished.bots else 0
    seat = option("seat", 0, len(finished.players) - 1, first_person)
    return seat, option("move", 1, len(finished.history), 1) - 1 if "move" in query else None


class Step(NamedTuple):
    """`event` is what happens here, and the first `told` events are on the board. `number` is the latest move."""

    number: int
    told: int
    event: Event
    is_move: bool


def steps_of(finished: Table) -> Iterator[Step]:
    """A stop before each move, at each hand that was counted for a player, and at the end."""
    replay = finished.restarted()
    for made, (seat, move) in enumerate(finished.history):
        told = len(replay.log)
        first, *following = replay.play(seat, move)
        yield Step(made, told, first, is_move=True)
        for place, event in enumerate(following, told + 1):
            if isinstance(event, Shown):
                yield Step(made, place + 1, event, is_move=False)
    yield Step(len(finished.history) - 1, len(finished.log), finished.log[-1], is_move=False)


class Walkthrough:
    """A game's `steps`, each known by its place among them, and its `decisions` by the number of their move.

    `first_seat` is judged first, and then `on_ready` is called. When all the seats are judged, the figures are noted
    in the past games, if this is one of them.
    """

    def __init__(self, past: PastGames, finished: Table, first_seat: int, on_ready: Callable[[], object]) -> None:
        self._past, self._table, self._first_seat, self._on_ready = past, finished, first_seat, on_ready
        self.steps = list(steps_of(finished))
        others = set(range(len(finished.players))) - {first_seat}
        self._first, self._others = (Judging(finished, seats, self._take_in) for seats in ({first_seat}, others))

    @property
    def decisions(self) -> dict[int, Decision]:
        """Those that have been judged so far."""
        return {each.number: each for each in (*self._first.judged, *self._others.judged)}

    @property
    def under_way(self) -> Judging | None:
        """The judging that is going on."""
        return next((judging for judging in (self._first, self._others) if not judging.done), None)

    def is_judged(self, seat: int) -> bool:
        """Whether all of a seat's decisions are known."""
        return self._judging_of(seat).done

    def is_pending(self, step: Step) -> bool:
        """Whether a step is a move that the judging has yet to reach."""
        judging = self._judging_of(self._table.history[step.number][0])
        return step.is_move and not judging.done and (not judging.judged or judging.reached < step.number)

    def place_of(self, move: int) -> int:
        """The step at which a move is about to be made."""
        return next(place for place, step in enumerate(self.steps) if step.number == move)

    def decision_at(self, step: Step) -> Decision | None:
        """What was decided at a step, if there was a choice and it has been judged."""
        return self.decisions.get(step.number) if step.is_move else None

    def next_slip(self, seat: int, after: int) -> int | None:
        """The place of a seat's next serious mistake, going round to the first after the last."""
        slips = {each.number for each in slips_of(self.decisions.values(), seat)}
        places = [place for place, step in enumerate(self.steps) if step.is_move and step.number in slips]
        return next((place for place in places if place > after), places[0] if places else None)

    def _judging_of(self, seat: int) -> Judging:
        return self._first if seat == self._first_seat else self._others

    def _take_in(self, _: list[Decision]) -> None:
        if self.under_way:
            self._on_ready()
        elif game := self._past.with_mark(mark_of(self._table)):
            note_given_away(self._past, game, self.decisions.values())
