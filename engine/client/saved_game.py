"""A game that is saved after every act, and that two tabs can share."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from engine.errors import BadSave, IllegalMove
from engine.saves import FORMAT, LONGEST_SAVE, read_document
from engine.storage.keys import BIN, FINISHED, GAME
from engine.storage.records import texts
from engine.storage.store import Changes, Store
from engine.table import Table
from engine.words import counted

MOVED_ON = "This game has moved on in another tab. Here it is as it stands now."
_TABS_REMEMBERED = 8


def is_under_way(store: Store, slot: str) -> bool:
    """Whether a slot has a game that isn't over. This tells without importing the game or replaying it."""
    return store.get(GAME + slot) is not None and store.get(FINISHED + slot) is None


class SavedGame:
    """The table in one slot of the store. `problem` says why a save that is there did not open.

    `tab` tells this tab's saves from another's. `on_moved` is called after each act, made here or in another tab.
    `on_replaced` is called when `table` has become another table, or None, and is told whether it is a new game.
    """

    def __init__(
        self,
        store: Store,
        game: str,
        slot: str,
        tab: str,
        on_moved: Callable[[], object] = lambda: None,
        on_replaced: Callable[[bool], object] = lambda new: None,
    ) -> None:
        self.table: Table | None = None
        self.settings: Mapping[str, str] | None = None
        """The settings that belong to this game alone. They are saved with it."""
        self.problem = ""
        self.store, self._game, self._slot, self._key = store, game, slot, GAME + slot
        self._on_moved, self._on_replaced = on_moved, on_replaced
        self._tab, self._writes = tab, dict[str, int]()
        self._act_starts: dict[int, int] = {}
        """For each act of several moves: by the number of moves made after it, the number made before it."""
        self._stored = self.store.get(self._key)
        if self._stored is not None:
            self._take_in(self._stored)

    @property
    def unfinished(self) -> bool:
        """Whether a new game would replace one that is still being played."""
        return self.table is not None and bool(self.table.to_act())

    def start(self, table: Table, settings: Mapping[str, str] | None = None, also: Changes | None = None) -> None:
        """Put a new game in the slot. `also` is what else changes in the store, in the same step."""
        self.catch_up()
        self.table, self.settings, self._act_starts = table, settings, {}
        self._save(table, also)
        self._on_replaced(True)

    def for_the_bin(self) -> Changes:
        """The changes that keep a copy of the game in the bin, if a new one would cut it short."""
        self.catch_up()
        return self.store.copy_for_bin(self._key) if self.table and self.table.history and self.unfinished else {}

    def play(self, moves: Iterable[tuple[int, str]]) -> str:
        """Make each seat's move, as one act and one save. Return the reason if one is refused: it ends the act."""
        if self.catch_up() or (table := self.table) is None:
            return MOVED_ON
        start, refusal = len(table.history), ""
        try:
            for seat, move in moves:
                table.play(seat, move)
        except IllegalMove as error:
            refusal = str(error)
        if len(table.history) > start:
            if len(table.history) > start + 1:
                self._act_starts[len(table.history)] = start
            self._save(table)
            self._on_moved()
        return refusal

    def go_back(self) -> str:
        """Take back the last act, or return the reason why not."""
        if self.catch_up() or (table := self.table) is None:
            return MOVED_ON
        if length := len(table.history):
            start = self._act_starts.pop(length, length - 1)
            self._act_starts = {end: each for end, each in self._act_starts.items() if end <= start}
            self.table = table.at(start)
            self._save(self.table)
            self._on_replaced(False)
        return ""

    def change_settings(self, settings: Mapping[str, str]) -> None:
        """Save other settings with the game."""
        if not self.catch_up() and self.table:
            self.settings = settings
            self._save(self.table)

    def catch_up(self) -> bool:
        """Take in what another tab has saved, and say whether there was anything."""
        stored = self.store.get(self._key)
        if stored == self._stored:
            return False
        ours, self._stored = self._stored, stored
        if stored is None:  # The storage was cleared: ours is now the only copy.
            return False
        table, told = self.table, len(self.table.log) if self.table else 0
        self._take_in(stored, ours)
        if table is None or self.table is not table:
            self._on_replaced(False)
        elif table.log[told:]:
            self._on_moved()
        return True

    def _take_in(self, text: str, in_place_of: str | None = None) -> None:
        """If the save only adds moves, they are played on the same `table`; otherwise `table` is a new one."""
        self.problem, self.settings, self._act_starts = "", None, {}
        try:
            save = read_document(text, "save", FORMAT, LONGEST_SAVE)
            if save.get("game", self._game) != self._game:
                raise BadSave("The save is of another game.")
            if not (self.table and _extends(self.table, save)):
                self.table = Table.loads(text)
        except BadSave as error:
            self.table = None
            self.problem = f"Your saved game didn't open. {error} If you start a new one, it goes to the bin."
            return
        with suppress(TypeError, LookupError, AttributeError):  # The game is whole without any of these parts.
            self.settings = texts(save["settings"])
        with suppress(TypeError, LookupError, ValueError):
            self._act_starts = {end: start for start, end in save["acts"] if type(start) is int and 0 <= start < end}
        with suppress(TypeError, LookupError, AttributeError):
            self._compare_writes(
                {tab: count for tab, count in save["writes"].items() if type(count) is int}, in_place_of
            )

    def _compare_writes(self, writes: dict[str, int], ours: str | None) -> None:
        """Two tabs that save at the same moment can't see each other, and one save wins. It counts each tab's acts."""
        forgotten = self._tab not in writes and len(writes) >= _TABS_REMEMBERED
        lost = self._writes.get(self._tab, 0) - writes.get(self._tab, 0)
        self._writes = writes
        if lost > 0 and not forgotten and ours not in self.store.items(self.store.keys(BIN + self._key)).values():
            self.store.warn(
                f"Another tab played at the same moment, so the last {counted(lost, 'move')} made here "
                f"{'was' if lost == 1 else 'were'} not kept. Play in one tab at a time."
            )

    def _save(self, table: Table, also: Changes | None = None) -> None:
        unopened = self.store.copy_for_bin(self._key) if self.problem else {}
        self.problem = ""
        count = self._writes.pop(self._tab, 0) + 1
        self._writes = dict([*self._writes.items(), (self._tab, count)][-_TABS_REMEMBERED:])
        ours: dict[str, object] = {"writes": self._writes}
        if self.settings is not None:
            ours["settings"] = self.settings
        if self._act_starts:
            ours["acts"] = [[start, end] for end, start in self._act_starts.items()]
        text = f"{table.dumps()[:-1]},{json.dumps(ours)[1:]}"  # One object, without encoding every move twice.
        mark = None if table.to_act() else "1"
        self.store.keep({**unopened, **(also or {}), self._key: text, FINISHED + self._slot: mark})
        self._stored = text


def _extends(table: Table, save: Mapping[str, Any]) -> bool:
    """Play the moves that a save of the same game adds to `table`, and say whether it was such a save."""
    ours = json.loads(table.dumps())
    made = len(ours["moves"])
    try:
        if {part: save[part] for part in ours} | {"moves": save["moves"][:made]} != ours:
            return False
        if save.get("edition") != ours.get("edition"):
            return False
        for seat, move in save["moves"][made:]:
            table.play(seat, move)
    except (ValueError, TypeError, LookupError):
        return False
    return True
