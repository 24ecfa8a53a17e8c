"""The list of past games: which are on it, and how each went for one of its players."""

from itertools import islice
from typing import NamedTuple

from engine.cribbage.board import side_of
from engine.cribbage.playing.characters import cast_of
from engine.cribbage.playing.past_games import PastGame, PastGames, people_in
from engine.cribbage.study.trend import IN_THE_TREND
from engine.storage.store import Store

FIRST_PAGE = 20
LATER_PAGE = 100


class Result(NamedTuple):
    """A past game from one `seat`. `scores` has each side's, its own first; `given_away` is None until it is judged."""

    seat: int
    scores: tuple[int, ...]
    opponents: tuple[str, ...]
    given_away: float | None

    @classmethod
    def of(cls, game: PastGame, person: str) -> "Result":
        """How it went for a person or, if they didn't play in it, for the first who did."""
        seat, players = game.people.get(person, min(game.people.values())), len(game.players)
        others = [other for other in range(players) if other not in side_of(seat, players)]
        by_side = {side_of(other, players): game.scores[other] for other in others}
        cast = cast_of(game.players)
        return cls(
            seat,
            (game.scores[seat], *sorted(by_side.values(), reverse=True)),
            tuple(cast[other].title for other in others),
            None if game.given is None else sum(game.given[seat]) / 10,
        )

    @property
    def won(self) -> bool:
        """Whether the seat's side won."""
        return self.scores[0] > self.scores[1]


class Listing:
    """The newest `games`. Only they are read, so the list opens as fast with two thousand as with a hundred."""

    def __init__(self, store: Store) -> None:
        self._store, self._past, self._length = store, PastGames(store), FIRST_PAGE
        self.games: list[PastGame] = []
        """Enough for the list and for the trend, the newest first."""
        self.count = 0
        """How many the device has in all."""
        self.deleted: dict[str, PastGame] = {}
        """By key, those that went from this list to the bin. Their rows stay, so that no other takes their place."""

    def load(self) -> None:
        """Read the store afresh."""
        self.games = list(islice(self._past.newest_first(), max(self._length, IN_THE_TREND)))
        self.count = self._past.count()
        self.deleted = {key: game for key, game in self.deleted.items() if self._store.get(key) is None}

    def lengthen(self) -> None:
        """List older games too, from the next `load`."""
        self._length += LATER_PAGE

    @property
    def rows(self) -> list[PastGame]:
        """The games to list, the newest first."""
        return sorted([*self.games[: self._length], *self.deleted.values()], key=lambda game: game.key, reverse=True)

    @property
    def has_older(self) -> bool:
        """Whether some games are left off the list."""
        return self.count > self._length

    @property
    def people(self) -> list[str]:
        """Everyone who played in the games that were read."""
        return people_in(self.games)

    @property
    def unjudged(self) -> list[PastGame]:
        """Those of them that have no figures yet, the newest first."""
        return [game for game in self.games if game.given is None]
