"""Going over a finished game a few moves at a time, so that a screen stays live, and noting the result."""

from collections.abc import Callable, Collection, Container

from engine.client.timer import Timer
from engine.cribbage.playing.past_games import PastGame, PastGames, Slip
from engine.cribbage.review import Decision, decisions, given_away
from engine.cribbage.study.puzzles import worst
from engine.cribbage.view import Phase
from engine.table import Table

_AT_A_TIME = 3
"""A throw takes as long to judge as so many plays. Any more, and a tap would be felt to wait."""
_BREATH_SECONDS = 0.001


class Judging:
    """The decisions of a game, or of some of its `seats`. `then` is handed them once all are `judged`."""

    def __init__(
        self,
        table: Table,
        seats: Container[int] | None = None,
        then: Callable[[list[Decision]], object] = lambda _: None,
    ) -> None:
        self.table, self._then = table, then
        self.judged: list[Decision] = []
        self.done = False
        self._to_judge = decisions(table, seats=seats, forced=False)

    @property
    def reached(self) -> int:
        """The number of the last move to have been judged."""
        return self.judged[-1].number if self.judged else 0

    @property
    def deals(self) -> int:
        """How many deals the game lasted."""
        return int(self.table.view(None).deal)

    def timer(self) -> Timer | None:
        """The next few moves, until all are judged."""
        return None if self.done else Timer((self, len(self.judged)), _BREATH_SECONDS, self._judge_some)

    def _judge_some(self) -> None:
        for count, decision in enumerate(self._to_judge, 1):
            self.judged.append(decision)
            if count == _AT_A_TIME or decision.view.phase is Phase.DISCARD:
                return
        self.done = True
        self._then(self.judged)


def judge_past_game(past: PastGames, game: PastGame, then: Callable[[], object] = lambda: None) -> Judging | None:
    """Start on the people's moves in a past game, if it opens. `then` is called once the result is stored."""

    def finish(judged: list[Decision]) -> None:
        if still_there := past.load(game.key):  # Another tab may have changed or deleted it.
            note_given_away(past, still_there, judged)
        then()

    table = past.replay(game)
    return Judging(table, game.people.values(), finish) if table else None


def note_given_away(past: PastGames, game: PastGame, judged: Collection[Decision]) -> None:
    """Store what was given away in a past game. Its slips are picked only once, so that solved ones stay solved."""
    if game.given is None:
        slips = [each for seat in game.people.values() for each in worst(judged, seat)]
        game.slips = [Slip(each.number, each.seat, _tenths(each.given_away)) for each in slips]
    game.given = [list(map(_tenths, given_away(judged, seat))) for seat in range(len(game.players))]
    past.save(game)


def _tenths(points: float) -> int:
    return round(10 * points)
