"""Where the review stops: before each move, at each hand that was counted for a player, and at the end."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import Event, Table
from engine.cribbage.events import Shown


class Step(NamedTuple):
    """`event` is what happens here, and the first `told` events are on the board. `number` is the latest move."""

    number: int
    told: int
    event: Event
    is_move: bool


def steps_of(finished: Table) -> Iterator[Step]:
    """A game's steps, in order."""
    replay = finished.restarted()
    for number, (seat, move) in enumerate(finished.history):
        told = len(replay.log)
        first, *following = replay.play(seat, move)
        yield Step(number, told, first, is_move=True)
        for place, event in enumerate(following, told + 1):
            if isinstance(event, Shown):
                yield Step(number, place + 1, event, is_move=False)
    yield Step(len(finished.history) - 1, len(finished.log), finished.log[-1], is_move=False)
