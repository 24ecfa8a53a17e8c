"""Going over a finished game a few moves at a time, so that the page stays live, and noting the result."""

from collections.abc import Callable, Collection, Container
from itertools import islice

import htpy as h
from htpy import Element

from engine import BadSave, Table
from engine.client.timer import Timer
from engine.cribbage.packing import unpack_game
from engine.cribbage.review import Decision, decisions, given_away
from engine.cribbage.study.puzzles import worst
from ui.app.page import Page
from ui.cribbage import history
from ui.cribbage.history import KeptGame, Slip

_AT_A_TIME = 6
_BREATH_SECONDS = 0.001


class Judging:
    """The decisions of a game, or of some of its `seats`. `then` is called once all are `judged`."""

    def __init__(
        self, table: Table, then: Callable[["Judging"], object] = lambda _: None, seats: Container[int] | None = None
    ) -> None:
        self.table, self._then = table, then
        self.judged: list[Decision] = []
        self.done = False
        self._to_judge = decisions(table, seats=seats, forced=False)

    def timer(self) -> Timer | None:
        """The next few moves, until all are judged."""
        return None if self.done else Timer((self, len(self.judged)), _BREATH_SECONDS, self._judge_some)

    def _judge_some(self) -> None:
        some = list(islice(self._to_judge, _AT_A_TIME))
        self.judged += some
        if len(some) < _AT_A_TIME:
            self.done = True
            self._then(self)

    def progress(self, words: str) -> Element:
        """How far it has come."""
        reached = self.judged[-1].number if self.judged else 0
        return h.label(".crib-progress")[words, h.progress(max=len(self.table.history), value=reached)]


def opened(page: Page, game: KeptGame) -> Table | None:
    """A kept game, replayed. One that doesn't replay as it is listed goes to the bin, with a notice."""
    try:
        table = unpack_game(game.code)
        if list(table.players) != game.players or any(
            slip.number >= len(table.history) or table.history[slip.number][0] != slip.seat for slip in game.slips
        ):
            raise BadSave("Its record is of another game.")
    except BadSave as error:
        page.store.move_to_bin(game.key)
        page.notify(f"A finished game didn't open. {error} It is in the bin.")
        return None
    return table


def note(page: Page, key: str | None, judged: Collection[Decision]) -> None:
    """Store what was given away in a kept game. Its slips are picked only once, so that solved ones stay solved."""
    if not (game := history.load(page.store, key) if key else None):
        return
    if game.given is None:
        slips = [each for seat in game.people.values() for each in worst(judged, seat)]
        game.slips = [Slip(each.number, each.seat, _tenths(each.given_away)) for each in slips]
    game.given = [list(map(_tenths, given_away(judged, seat))) for seat in range(len(game.players))]
    page.store.keep({game.key: game.text()})


def judging_of(page: Page, game: KeptGame, then: Callable[[], object]) -> Judging | None:
    """Start on the people's moves in a kept game, if it opens. `then` is called once the result is stored."""

    def done(judging: Judging) -> None:
        note(page, game.key, judging.judged)
        then()

    table = opened(page, game)
    return Judging(table, done, game.people.values()) if table else None


def _tenths(points: float) -> int:
    return round(10 * points)
