"""What a game brings to the workshop: a starter, and steps that lead from it to beating `steady`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.links import Link
from engine.table import Table


class Step(NamedTuple):
    """One idea, and a rival to beat in at least this many games.

    A step with no `level` is played against the answer before.
    `key` is stored when the step is passed, so it never changes.
    """

    key: str
    title: str
    idea: str
    hint: str
    level: str
    games: int
    answer: str


class Ladder(NamedTuple):
    """`view` and its `parts` are the classes that a bot meets. `review` links to a seat's review of a finished game.

    `at_a_glance` names the attributes of a view that Watch always shows. `signs` are words that tell a file's game.
    """

    game: str
    starter: str
    steps: Sequence[Step]
    view: type
    parts: Sequence[type]
    at_a_glance: Sequence[str]
    signs: Sequence[str]
    review: Callable[[Table, int], Link] | None = None

    def before(self, step: Step) -> str:
        """The source that a step begins from."""
        return [self.starter, *(each.answer for each in self.steps)][self.steps.index(step)]
