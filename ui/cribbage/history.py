"""The finished games that the device keeps. Each has a key of its own, so tabs and imports only ever add to them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from engine import Table, chance
from engine.cribbage.links import REVIEW, TRAIN
from engine.cribbage.packing import pack_game
from engine.links import Link
from engine.seating import bot_level
from engine.storage.keys import HISTORY
from engine.storage.records import counts, record_text, texts
from engine.storage.store import Changes, Store
from ui.app.page import Page

DAILY_MARK = "daily-"

_LAST_KEPT = "cribbage/last-kept"
_PREFIX = HISTORY + "cribbage/"
_KEY = re.compile(_PREFIX + r"\d{4}-(0[1-9]|1[0-2])-\d\dT[\d:]+/[\w-]+", re.ASCII)


class Slip(NamedTuple):
    """A mistake that is still to be put right: move `number`, the `tenths` of a point it cost, and the failed tries."""

    number: int
    seat: int
    tenths: int
    misses: int = 0


@dataclass
class KeptGame:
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
    def people(self) -> dict[str, int]:
        """The seat of each person, by name."""
        return {name: seat for seat, name in enumerate(self.players) if bot_level(name) is None}

    def text(self) -> str:
        """The record that is stored under its key."""
        return record_text({part: value for part, value in asdict(self).items() if part != "key"})


def review_link(code: str, seat: int, move: int | None = None) -> Link:
    """The link to a game's review. It carries the whole game, so it opens on any device."""
    return Link(REVIEW, {"game": code, "seat": str(seat)} | ({} if move is None else {"move": str(move + 1)}))


def training_link(person: str) -> Link:
    """The link to one person's mistakes as puzzles."""
    return Link(TRAIN, {"player": person})


def mark_of(finished: Table) -> str:
    """What tells a game from all others, at the end of its key. A daily deal has its date there instead."""
    return chance.fingerprint(finished.dumps())[:12]


def keys(store: Store) -> list[str]:
    """The keys of the kept games, the newest first."""
    return [key for key in reversed(store.keys(_PREFIX)) if _KEY.fullmatch(key)]


def key_with(store: Store, mark: str) -> str | None:
    """The key of the game with this mark, if it is kept."""
    return next((key for key in keys(store) if key.endswith(f"/{mark}")), None)


def load(store: Store, key: str) -> KeptGame | None:
    """A kept game. A damaged one goes to the bin."""
    return store.load(key, lambda record: _read(key, record), "finished game")


def newest_first(store: Store) -> Iterator[KeptGame]:
    """The kept games. Each is read only when it is reached."""
    return filter(None, (load(store, key) for key in keys(store)))


def people_in(games: Iterable[KeptGame]) -> list[str]:
    """Everyone who played in these games, in the order in which they turn up."""
    return list(dict.fromkeys(person for game in games for person in game.people))


def keep_once(page: Page, finished: Table) -> None:
    """Keep the game on the table. It lies there until the next begins, and must not come back if it is deleted."""
    mark = mark_of(finished)
    if page.store.get(_LAST_KEPT) != mark:
        keep(page, finished, mark, also={_LAST_KEPT: mark})


def keep(page: Page, finished: Table, mark: str, also: Changes | None = None) -> None:
    """Add a game that a person has played, unless one with this `mark` is there. `also` changes in the same step."""
    if all(finished.bots):
        return
    store = page.store
    key = key_with(store, mark) or f"{_PREFIX}{page.device.now()}/{mark}"
    if (text := store.get(key)) is None:
        end = finished.view(None)
        text = KeptGame(key, pack_game(finished), list(finished.players), list(end.scores), end.deal).text()
    store.keep({key: text, **(also or {})})  # Even one that is there, for it may be waiting for room.


def _read(key: str, record: dict[str, Any]) -> KeptGame:
    def numbers(values: list[Any], size: int) -> list[int]:
        if len(values) != size:
            raise TypeError("not of the right length")
        return list(counts(dict(enumerate(values))).values())

    code, *players = texts(dict(zip("c0123", [record["code"], *record["players"]], strict=False))).values()
    deals, *scores = numbers([record["deals"], *record["scores"]], 1 + len(players))
    given = None if record["given"] is None else [numbers(record["given"][seat], 3) for seat in range(len(players))]
    game = KeptGame(key, code, players, scores, deals, given, [Slip(*numbers(each, 4)) for each in record["slips"]])
    if not (deals and game.people and len(players) > 1) or any(slip.seat >= len(players) for slip in game.slips):
        raise TypeError("not a game")
    return game
