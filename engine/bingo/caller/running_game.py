"""The game that is being called at one link, with its settings."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from engine.bingo.caller.game import CallerView
from engine.bingo.caller.links import caller_link, linked_game
from engine.bingo.caller.settings import CHOICES, LANGUAGE, LISTEN, SETTINGS, VOICE
from engine.bingo.caller.slots import DRAFTS, slot_of
from engine.bingo.cards.sets import CardSet
from engine.bingo.cards.varieties import Variety
from engine.bingo.winning.tracking import Tracker
from engine.client.saved_game import SavedGame
from engine.errors import BadSetup
from engine.forms import Owner, spelled
from engine.links import Link
from engine.storage.drafts import Draft
from engine.storage.keys import CALLING
from engine.storage.settings import Settings, SettingsRecord
from engine.storage.store import Store
from engine.table import Table


class RunningGame:
    """The saved game of a link, or else the game that the link describes. `new_id` makes an id for a tab."""

    def __init__(self, store: Store, link: Link, new_id: Callable[[], str]) -> None:
        self._store, self._new_id, self.query = store, new_id, link.query
        self._slot = slot_of(store, link)
        self.place = SettingsRecord(store, CALLING + self._slot)
        self.on_chosen: Callable[[str], object] = lambda _: None
        """Told the name of each choice that is changed in play: one of `CHOICES`, "pattern", "skip" or "cards"."""
        self.settings = Settings(SETTINGS, {Owner.NEXT_GAME: self.place}, link.query, self._setting_changed)
        self.saved = SavedGame(store, "caller", self._slot, new_id(), self._moved, lambda new: self._take_table())
        self._take_table()

    def _take_table(self) -> None:
        self.problem = self.saved.problem
        """Why the saved or linked game didn't open."""
        self.table = self.saved.table = self.saved.table or self._linked_table()  # Its first move will save it.
        self.view: CallerView = self.table.view(None)
        self.renew_tab_id()
        self.revealed = False
        """Whether the answer to the latest clue has been shown."""

    @property
    def tracker(self) -> Tracker | None:
        """The index of the cards in play, if any are."""
        return _tracker(self.view.cards, self.view.variety) if self.view.cards else None

    @property
    def is_unseen(self) -> bool:
        """Whether the latest call is only to be heard."""
        return self.settings[LISTEN] and not self.revealed

    def draft(self, name: str, about: str = "") -> Draft:
        """A form that belongs to this link."""
        assert name in DRAFTS, f"{name} must be among the drafts that a slot is found by"
        return Draft(self._store, f"{self._slot}/{name}", about)

    def choices(self, *, defaults: bool = False) -> dict[str, str]:
        """Its `CHOICES` as a link spells them: those that differ from their defaults, or all."""
        values = {each: self.settings[each] for each in CHOICES}
        return {each.name: spelled(value) for each, value in values.items() if defaults or value != each.option.default}

    def own_tab_link(self) -> Link:
        """The game so far, with its settings. Its `id` is this game's alone, so the tab resumes no other."""
        so_far = {"calls": ",".join(map(str, self.view.calls)), "id": self._tab_id}
        return caller_link(self.view, self.view.pattern.key, self.settings.as_query() | so_far)

    def renew_tab_id(self) -> None:
        """Have the next tab start from this game as it stands, whatever was played in the last one."""
        self._tab_id = self._new_id()

    def attempt(self, move: str) -> str:
        """Make a move, or return the reason why not."""
        refusal = self.saved.play([(0, move)])
        if not refusal and (verb := move.partition(" ")[0]) in ("pattern", "skip", "cards"):
            self.on_chosen(verb)
        return refusal

    def _moved(self) -> None:
        before, self.view = self.view, self.table.view(None)
        self.revealed &= self.view.calls == before.calls

    def _setting_changed(self, name: str) -> None:
        if name == LANGUAGE.name:  # A voice belongs to its language.
            self.settings.set(VOICE, "")
        if any(name == each.name for each in CHOICES):
            self.on_chosen(name)

    def _linked_table(self) -> Table:
        try:
            return linked_game(self.query)
        except BadSetup as error:
            self.problem = f"The link's game didn't open. {error}"
            with suppress(BadSetup):
                return linked_game({name: text for name, text in self.query.items() if name != error.field})
        return linked_game({})


@lru_cache(maxsize=1)
def _tracker(code: str, variety: Variety) -> Tracker:
    return Tracker(CardSet.from_code(code, variety))
