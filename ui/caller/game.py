"""The game that is being called, which the screen and its dialogs share.

Links whose options differ have different slots, so that opening one overwrites nothing and two callers keep apart.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from engine import BadSetup, Event, Table
from engine.bingo.caller import CallerView
from engine.bingo.cardset import CardSet
from engine.bingo.tracking import Tracker
from engine.bingo.variety import Variety, WrongLetter
from engine.errors import quoted
from engine.storage.keys import GAME
from engine.words import isolated
from ui.app.fields import DRAFT, Form, spelled
from ui.app.language import ENGLISH, Language
from ui.app.links import Link, open_slot
from ui.app.page import Page
from ui.app.settings import Owner, Record, Setting, Settings
from ui.caller.announcer import Announcer
from ui.caller.links import CALLER_OPTIONS, caller_link, linked_game
from ui.caller.settings import CHOICES, LANGUAGE, LISTEN, SETTINGS, VOICE
from ui.play.host import Host
from ui.play.saved import SavedGame

_CALLING = "calling/"
_FORMS = ("new-game", "cards", "code", "check", "names", "embed", "ball")


class CallerGame:
    """A saved game and its settings. Each move is told to the room."""

    def __init__(self, page: Page, link: Link) -> None:
        self._page, self.query = page, link.query
        self._slot = open_slot(page.store, link, "caller", CALLER_OPTIONS, _keys_of)
        self.place = Record(page.store, _CALLING + self._slot)
        self.on_chosen: Callable[[str], object] = lambda _: None
        """Told the name of each choice that is changed in play: one of `CHOICES`, "pattern", "skip" or "cards"."""
        self.settings = Settings(SETTINGS, {Owner.NEXT_GAME: self.place}, link.query, self._setting_changed)
        self.saved = SavedGame(page, "caller", self._slot)
        self.saved.on_moved, self.saved.on_replaced = self._moved, self._take_table
        self._take_table()

    def _take_table(self) -> None:
        self.problem = self.saved.problem
        """Why the saved or linked game didn't open."""
        self.saved.table = self.saved.table or self._linked_table()  # Its first move will save it.
        self.host = Host[CallerView](self._page, self.saved, self.saved.table)
        self.view = self.host.view
        self.renew_tab_id()
        self.revealed = False
        """Whether the answer to the latest clue has been shown."""

    @property
    def tracker(self) -> Tracker | None:
        """The index of the cards in play, if any are."""
        return _tracker(self.view.cards, self.view.variety) if self.view.cards else None

    @property
    def announcer(self) -> Announcer:
        """What tells the room of the game as it stands."""
        return Announcer(self._page, self.settings, self.view)

    @property
    def language(self) -> Language:
        """The language of all that the class sees and hears."""
        return self.announcer.language

    @property
    def is_unseen(self) -> bool:
        """Whether the latest call is only to be heard."""
        return self.settings[LISTEN] and not self.revealed

    def form(self, name: str, about: str = "") -> Form:
        """A form whose draft belongs to this link."""
        return Form(self._page.store, f"{self._slot}/{name}", about)

    def choices(self, *, defaults: bool = False) -> dict[str, str]:
        """Its `CHOICES` as a link spells them: those that differ from their defaults, or all."""
        values = {each: self.settings[each] for each in CHOICES}
        return {each.name: spelled(value) for each, value in values.items() if defaults or value != each.option.default}

    def own_tab_link(self) -> Link:
        """The game so far, with its settings. Its `id` is this game's alone, so the tab resumes no other."""
        so_far = {"calls": ",".join(map(str, self.view.calls)), "id": self.tab_id}
        return caller_link(self.view, self.view.pattern.key, self.settings.as_query() | so_far)

    def renew_tab_id(self) -> None:
        """Have the next tab start from this game as it stands, whatever was played in the last one."""
        self.tab_id = os.urandom(4).hex()

    def begin(self, table: Table) -> None:
        """Put a new game in place of this one."""
        self.saved.start(table)
        self._take_table()
        self._page.announce("A new game is ready.")

    def attempt(self, move: str) -> str:
        """Make a move and tell the room; or return the reason why not."""
        if refusal := self.host.attempt(move):
            return refusal
        self.announcer.tell(move, self.host.events[-1])
        if (verb := move.partition(" ")[0]) in ("pattern", "skip", "cards"):
            self.on_chosen(verb)
        return ""

    def play(self, move: str) -> bool:
        """Make a move, and say whether it was allowed. A refusal becomes a notice."""
        if refusal := self.attempt(move):
            translated = self.language.catalog and self._why_not(move)
            self._page.notify(translated or refusal, language=self.language if translated else ENGLISH)
        return not refusal

    def reveal(self) -> None:
        """Show and say the answer to the clue."""
        self.revealed = True
        self.announcer.tell_answer()

    def _why_not(self, move: str) -> str:
        """Why a call was refused, in the class's language. The engine says it only in English."""
        view, language, (verb, _, typed) = self.view, self.language, move.partition(" ")
        if move == "call" and not view.waiting:
            return language.gettext("All {total} called", total=len(view.calls))
        if verb != "call" or not typed:
            return ""
        try:
            ball = view.variety.read_ball(typed)
        except WrongLetter as slip:
            return language.gettext(
                "{ball} is under {letter}, not {given}. Check the ball.",
                ball=slip.ball,
                letter=slip.letter,
                given=slip.given,
            )
        except ValueError:
            most = len(view.variety.balls)
            return language.gettext("{typed} is not a number from 1 to {most:,}.", typed=quoted(typed), most=most)
        if ball in view.calls:
            return language.gettext("{ball} has been called already.", ball=isolated(view.variety.label(ball)))
        return ""

    def _moved(self, events: Sequence[Event]) -> None:
        before, self.view = self.view, self.host.view
        self.revealed &= self.view.calls == before.calls

    def _setting_changed(self, setting: Setting[object]) -> None:
        if setting is LANGUAGE:  # A voice belongs to its language.
            self.settings.set(VOICE, "")
        if setting in CHOICES:
            self.on_chosen(setting.name)

    def _linked_table(self) -> Table:
        try:
            return linked_game(self.query)
        except BadSetup as error:
            self.problem = f"The link's game didn't open. {error}"
            with suppress(BadSetup):
                return linked_game({name: text for name, text in self.query.items() if name != error.field})
        return linked_game({})


def _keys_of(slot: str) -> list[str]:
    """All that may be stored for a slot. If the store were listed instead, any new key would void the still."""
    return [GAME + slot, _CALLING + slot, *(f"{DRAFT}{slot}/{form}" for form in _FORMS)]


@lru_cache(maxsize=1)
def _tracker(code: str, variety: Variety) -> Tracker:
    return Tracker(CardSet.from_code(code, variety))
