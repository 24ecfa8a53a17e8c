"""The finished games on a device. Each has a key of its own, so tabs and imports only ever add to them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from engine import chance
from engine.cribbage.packing import pack_game, unpack_game
from engine.errors import BadSave
from engine.seating import bot_level
from engine.storage.keys import HISTORY
from engine.storage.records import counts, record_text, texts
from engine.storage.store import Changes, Store
from engine.table import Table

_DAILY_MARK = "daily-"
_LAST_ADDED = "cribbage/last-kept"
_PREFIX = HISTORY + "cribbage/"
_KEY = re.compile(_PREFIX + r"\d{4}-(0[1-9]|1[0-2])-\d\dT[\d:]+/[\w-]+", re.ASCII)


class Slip(NamedTuple):
    """A mistake that is still to be put right: move `number`, the `tenths` of a point it cost, and the failed tries."""

    number: int
    seat: int
    tenths: int
    misses: int = 0


@dataclass
class PastGame:
    """A game's `code`, and enough beside it to list the game without replaying it."""

    key: str
    code: str
    players: list[str]
    scores: list[int]
    deals: int
    given: list[list[int]] | None = None
    """By seat, the tenths of a point given away in throws, plays and counts; None until the game has been judged."""
    slips: list[Slip] = field(default_factory=list)

    @property
    def date(self) -> str:
        """The day on which it ended."""
        return self.key.removeprefix(_PREFIX).partition("T")[0]

    @property
    def is_daily(self) -> bool:
        """Whether it was a daily deal."""
        return _mark_in(self.key).startswith(_DAILY_MARK)

    @property
    def people(self) -> dict[str, int]:
        """The seat of each person, by name."""
        return {name: seat for seat, name in enumerate(self.players) if bot_level(name) is None}

    def text(self) -> str:
        """The record that is stored under its key."""
        return record_text({part: value for part, value in asdict(self).items() if part != "key"})


def mark_of(finished: Table) -> str:
    """What tells a game from all others, at the end of its key."""
    return chance.fingerprint(finished.dumps())[:12]


def daily_mark(date: str) -> str:
    """The mark of a daily deal, of which a date has only one."""
    return _DAILY_MARK + date


def people_in(games: Iterable[PastGame]) -> list[str]:
    """Everyone who played in these games, in the order in which they turn up."""
    return list(dict.fromkeys(person for game in games for person in game.people))


class PastGames:
    """The past games in a store. Each is read afresh when it is asked for, and a damaged one then goes to the bin."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def count(self) -> int:
        """How many there are. None is read for this."""
        return len(self._keys())

    def newest_first(self) -> Iterator[PastGame]:
        """All of them. Each is read only when it is reached."""
        return filter(None, map(self.load, self._keys()))

    def latest(self) -> PastGame | None:
        """The last to have ended."""
        return next(self.newest_first(), None)

    def load(self, key: str) -> PastGame | None:
        """The game under a key."""
        return self._store.load(key, lambda record: _read(key, record), "finished game")

    def with_mark(self, mark: str) -> PastGame | None:
        """The game that has this mark."""
        return self.load(key) if (key := self._key_with(mark)) else None

    def daily_dates(self) -> set[str]:
        """The dates whose daily deals are among them."""
        return {mark.removeprefix(_DAILY_MARK) for mark in map(_mark_in, self._keys()) if mark.startswith(_DAILY_MARK)}

    def replay(self, game: PastGame) -> Table | None:
        """The whole game. One that doesn't replay as it is listed goes to the bin, with a notice."""
        try:
            table = unpack_game(game.code)
            if not _is_record_of(game, table):
                raise BadSave("Its record is of another game.")
        except BadSave as error:
            self._store.move_to_bin(game.key)
            self._store.notify(f"A finished game didn't open. {error} It is in the bin.")
            return None
        return table

    def add(self, finished: Table, mark: str, now: str, also: Changes | None = None) -> None:
        """Add a game that a person has played, unless one with this `mark` is there. `also` changes in that step."""
        if all(finished.bots):
            return
        key = self._key_with(mark) or f"{_PREFIX}{now}/{mark}"
        if (text := self._store.get(key)) is None:
            end = finished.view(None)
            text = PastGame(key, pack_game(finished), list(finished.players), list(end.scores), end.deal).text()
        self._store.keep({key: text, **(also or {})})  # Even one that is there, for it may be waiting for room.

    def add_once(self, finished: Table, now: str) -> None:
        """Add the game on the table. It lies there until the next begins, and must not come back if it is deleted."""
        mark = mark_of(finished)
        if self._store.get(_LAST_ADDED) != mark:
            self.add(finished, mark, now, also={_LAST_ADDED: mark})

    def save(self, game: PastGame) -> None:
        """Store what has changed in a game that was just read."""
        self._store.keep({game.key: game.text()})

    def _keys(self) -> list[str]:
        return [key for key in reversed(self._store.keys(_PREFIX)) if _KEY.fullmatch(key)]

    def _key_with(self, mark: str) -> str | None:
        return next((key for key in self._keys() if _mark_in(key) == mark), None)


def _mark_in(key: str) -> str:
    return key.rpartition("/")[2]


def _is_record_of(game: PastGame, table: Table) -> bool:
    moves = table.history
    has_each_slip = all(slip.number < len(moves) and moves[slip.number][0] == slip.seat for slip in game.slips)
    return has_each_slip and list(table.players) == game.players


def _read(key: str, record: dict[str, Any]) -> PastGame:
    def numbers(values: list[Any], size: int) -> list[int]:
        if len(values) != size:
            raise TypeError("not of the right length")
        return list(counts(dict(enumerate(values))).values())

    code, *players = texts(dict(zip("c0123", [record["code"], *record["players"]], strict=False))).values()
    deals, *scores = numbers([record["deals"], *record["scores"]], 1 + len(players))
    given = None if record["given"] is None else [numbers(record["given"][seat], 3) for seat in range(len(players))]
    game = PastGame(key, code, players, scores, deals, given, [Slip(*numbers(each, 4)) for each in record["slips"]])
    if not (deals and game.people and len(players) > 1) or any(slip.seat >= len(players) for slip in game.slips):
        raise TypeError("not a game")
    return game
