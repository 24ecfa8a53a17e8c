"""The caller's desk: one game and the way that it is called, both kept on the device.

The plain route has one place in the store. Each link with options has a place of its own, so that
opening one overwrites nothing and two callers on a page keep apart.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from zlib import crc32

from engine import BadSetup, Event, Table
from engine.bingo.caller import CallerView
from engine.options import Option, flag, number, read_options
from ui.caller.addresses import GAME_OPTIONS, table_in
from ui.app.links import Link
from ui.app.store import Store, texts
from ui.play.saved import SavedGame

if TYPE_CHECKING:
    from engine.bingo.tracking import Tracker

SLOT = "caller"
LONGEST_TITLE = 60
FASTEST, SLOWEST = 1, 120


def _line(label: str, longest: int) -> Option:
    def read(given: object) -> str:
        if len(text := " ".join(str(given).split())) > longest:
            raise ValueError(f"{label} can have at most {longest} characters.")
        return text

    return Option("", read)


SETTINGS = {
    "title": _line("A title", LONGEST_TITLE),
    "speed": number("The seconds between calls", FASTEST, SLOWEST, default=8),
    "manual": flag("Calling by hand"),
    "speak": flag("Speech"),
    "twice": flag("Saying it twice"),
    "chime": flag("The chime"),
    "language": _line("A language", 40),
    "voice": _line("A voice's name", 200),
}
_OF_THE_FRAME = {"embed": flag("Embedding"), "id": _line("An id", 200)}
LINK_OPTIONS = (*GAME_OPTIONS, *SETTINGS, *_OF_THE_FRAME)


class Desk:
    """`problem` says why the saved or linked game didn't open; `ignored`, why some of a link's settings didn't."""

    def __init__(self, store: Store, link: Link) -> None:
        self._store = store
        self._slot = f"{SLOT}/{crc32(str(link).encode()):08x}" if link.query else SLOT
        self.ignored: list[str] = []
        self._linked = self._read_settings(link.query)
        self.embedded: bool = self._linked["embed"]
        self.load_settings()
        self.saved = SavedGame(store, "caller", self._slot)
        self.problem = self.saved.problem
        self._unplayed = self.saved.table or self._linked_table(link.query)
        self._tracker: Tracker | None = None

    @property
    def table(self) -> Table:
        """The game. One that has only been looked at is not saved."""
        return self.saved.table or self._unplayed

    @property
    def view(self) -> CallerView:
        """The game as it stands."""
        view: CallerView = self.table.view(0)
        return view

    def play(self, move: str) -> list[Event]:
        """Make a move and save it, or raise `IllegalMove`."""
        if self.saved.table is None:
            self.saved.catch_up()
            self.saved.start(self.table)
        return self.saved.play(0, move)

    def tracker(self, view: CallerView) -> "Tracker":
        """The index of the cards in play. It is built once for a set."""
        from engine.bingo.cardset import CardSet  # Most games start with no cards.
        from engine.bingo.tracking import Tracker

        cards = CardSet.from_code(view.cards, view.variety)
        if not self._tracker or (self._tracker.cards.code, self._tracker.cards.variety) != (cards.code, cards.variety):
            self._tracker = Tracker(cards)
        return self._tracker

    def load_settings(self) -> None:
        """The link's settings, under any that have been changed since."""
        kept = self._store.load(f"calling/{self._slot}", lambda record: read_options(SETTINGS, texts(record["values"])))
        self.settings: dict[str, Any] = kept or {name: self._linked[name] for name in SETTINGS}

    def choose(self, name: str, value: object) -> None:
        """Change one of the `SETTINGS` and keep it, or raise `ValueError`."""
        self.settings[name] = SETTINGS[name].read(value)
        self._store.save(f"calling/{self._slot}", {"values": self.settings_query(changed_only=False)})

    def settings_query(self, *, changed_only: bool = True) -> dict[str, str]:
        """The settings as a link spells them."""
        return {
            name: str(int(value) if isinstance(value, bool) else value)
            for name, value in self.settings.items()
            if not changed_only or value != SETTINGS[name].default
        }

    def _read_settings(self, query: Mapping[str, str]) -> dict[str, Any]:
        declared = SETTINGS | _OF_THE_FRAME
        values = read_options(declared, {})
        for name, text in query.items():
            try:
                if name in declared:
                    values[name] = declared[name].read(text)
            except ValueError as error:
                self.ignored.append(str(error))
        return values

    def _linked_table(self, query: Mapping[str, str]) -> Table:
        try:
            return table_in(query)
        except BadSetup as error:
            self.problem = f"The link's game didn't open. {error}"
            with suppress(BadSetup):
                return table_in({name: text for name, text in query.items() if name != error.field})
        return table_in({})
