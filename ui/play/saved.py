"""A game that is saved after every move, and that two tabs can share."""

from engine import BadSave, Event, IllegalMove, Table
from engine.saves import read_save
from ui.app.store import Store

GAME = "game/"
FINISHED = "finished/"


def under_way(store: Store, slot: str) -> bool:
    """Whether there is a game to continue. It is answered without importing or replaying the game."""
    return store.get(GAME + slot) is not None and store.get(FINISHED + slot) is None


class SavedGame:
    """The table in one slot of the store. `problem` says why a save that is there did not open."""

    def __init__(self, store: Store, game: str, slot: str = "") -> None:
        self.table: Table | None = None
        self.problem = ""
        self._store, self._game, self._slot = store, game, slot or game
        self._key = GAME + self._slot
        self._stored = store.stored(self._key)
        self._open(store.get(self._key))

    @property
    def unfinished(self) -> bool:
        """Whether a new game would replace one that is still being played."""
        return self.table is not None and bool(self.table.to_act())

    def start(self, table: Table) -> None:
        """Put a new game in the slot. A save that didn't open is set aside, not lost."""
        self.catch_up()
        if self.problem:
            self._store.set_aside(self._key)
        self.table, self.problem = table, ""
        self._save(table)

    def play(self, seat: int, move: str) -> list[Event]:
        """Make a move and save it. It is refused if another tab has moved since we last looked."""
        if self.catch_up() or self.table is None:
            raise IllegalMove("This game has moved on in another tab. Here it is as it stands now.")
        events = self.table.play(seat, move)
        self._save(self.table)
        return events

    def catch_up(self) -> bool:
        """Take in what another tab has saved, and say whether there was anything.

        If it only added moves, they are played on the same `table`; otherwise `table` is a new one.
        """
        stored = self._store.stored(self._key)
        if stored == self._stored:
            return False
        self._stored = stored
        if stored is None:  # The storage was cleared: ours is now the only copy.
            return False
        if not self._extend(stored):
            self._open(stored)
        return True

    def _extend(self, text: str) -> bool:
        if (table := self.table) is None:
            return False
        try:
            save, ours = read_save(text), read_save(table.dumps())
            if save._replace(moves=save.moves[: len(ours.moves)]) != ours:
                return False
            for seat, move in save.moves[len(ours.moves) :]:
                table.play(seat, move)
        except (BadSave, IllegalMove):
            return False
        return True

    def _open(self, text: str | None) -> None:
        self.table, self.problem = None, ""
        if text is None:
            return
        try:
            if read_save(text).game != self._game:
                raise BadSave("The save is of another game.")
            self.table = Table.loads(text)
        except BadSave as error:
            self.problem = f"Your saved game didn't open. {error} It is kept, and you can start a new one."

    def _save(self, table: Table) -> None:
        text = table.dumps()
        if self._store.put(self._key, text):
            self._stored = text
        if table.to_act():
            self._store.remove(FINISHED + self._slot)
        else:
            self._store.put(FINISHED + self._slot, "1")
