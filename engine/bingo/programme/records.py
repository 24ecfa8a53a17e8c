"""The programmes on this device. docs/formats.md describes the record."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from operator import index
from typing import Any

from engine.bingo.caller.settings import with_suffix
from engine.bingo.library.records import KeptGame, read_record, write_record
from engine.bingo.programme.programme import COLOURS, MOST_GAMES, Item, Programme, Stage, Win
from engine.storage.keys import PROGRAMME
from engine.storage.records import record_text
from engine.storage.store import Store


class OpenProgramme:
    """One programme, which is stored when it is first changed. Until then it is a new one.

    `on_kept` is called at that first change.
    """

    def __init__(self, store: Store, id: str, on_kept: Callable[[], object] = lambda: None) -> None:
        self._store, self.id, self.key, self._on_kept = store, id, PROGRAMME + id, on_kept
        self._stored: str | None = None
        self.programme = Programme.new()
        self.catch_up()

    @property
    def is_kept(self) -> bool:
        """Whether it is in My games."""
        return self._stored is not None

    def catch_up(self) -> None:
        """Take in what another tab, or the bin, has made of it."""
        if (stored := self._store.get(self.key)) != self._stored:
            found = self._store.load(self.key, _read_programme, "programme")
            self.programme, self._stored = found or self.programme, stored if found else None

    def change(self, how: Callable[[Programme], Programme] = lambda same: same, *, bins: bool = False) -> None:
        """Change it as any other tab has left it, and store it. With `bins`, it goes to the bin as it was."""
        self.catch_up()
        self.programme = how(self.programme)
        binned = self._store.copy_for_bin(self.key) if bins else {}
        was_kept, self._stored = self.is_kept, record_text(_write_programme(self.programme))
        self._store.keep({**binned, self.key: self._stored})
        if not was_kept:
            self._on_kept()

    def copy(self, id: str) -> "OpenProgramme":
        """Store the same games and books under another id, with nothing played."""
        title = with_suffix(self.programme.name, " (copy)")
        copy = OpenProgramme(self._store, id)
        copy.change(lambda _: replace(self.programme.afresh(), title=title))
        return copy


def programmes_in(store: Store) -> list[OpenProgramme]:
    """All that are stored, by name."""
    opened = (OpenProgramme(store, key.removeprefix(PROGRAMME)) for key in store.keys(PROGRAMME))
    return sorted((each for each in opened if each.is_kept), key=lambda each: each.programme.name.casefold())


def _write_programme(programme: Programme) -> dict[str, Any]:
    items = [vars(item) | {"game": write_record(KeptGame("", item.game))} for item in programme.items]
    return vars(programme) | {"items": items}


def _read_programme(record: Mapping[str, Any]) -> Programme:
    items, books = tuple(map(_read_item, record["items"])), index(record["books"])
    if not 0 < len({item.code for item in items}) == len(items) <= MOST_GAMES:
        raise TypeError("not a list of games")
    for item in items:  # Each raises if a part doesn't fit the game.
        item.cards(books)
        item.awards()
    title, day, at = (str(record[part]) for part in ("title", "day", "at"))
    return Programme(items, title, books, tuple(map(str, record["printed"])), day, at, bool(record["is_over"]))


def _read_item(record: Mapping[str, Any]) -> Item:
    stages = tuple(Stage(*map(str, stage)) for stage in record["stages"])
    wins = tuple(Win(str(key), index(card), index(call), str(name)) for key, card, call, name in record["wins"])
    if record["colour"] not in COLOURS or not 0 < len(stages) == len(dict(stages)):
        raise TypeError("not a game of a programme")
    game = read_record("", record["game"]).game
    return Item(game, str(record["code"]), record["colour"], stages, wins, str(record["source"]))
