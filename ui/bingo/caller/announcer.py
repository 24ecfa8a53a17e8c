"""What the room hears: each call, spoken in the game's language."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from engine import Event
from engine.bingo.caller.game import Called, CallerView
from engine.bingo.caller.settings import CHIME, LANGUAGE, LISTEN, NICKNAMES, SPEAK, TWICE, VOICE
from engine.bingo.cards.varieties import Ninety
from engine.lazy import OnUse
from engine.storage.settings import Settings
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Strip
from ui.app.speech import Wish
from ui.bingo.entries.presenter import presenter_of
from ui.bingo.languages import language_of
from ui.widgets.voices import missing_voice

if TYPE_CHECKING:
    from engine.bingo.caller import nicknames
else:
    nicknames = OnUse("engine.bingo.caller.nicknames")


@dataclass
class Announcer:
    """Tells the room of a game as it stands in `view`."""

    page: Page
    settings: Settings
    view: CallerView

    @property
    def language(self) -> Language:
        """The game's language."""
        return language_of(self.page, self.settings[LANGUAGE])

    @property
    def speaks(self) -> bool:
        """Whether calls are said aloud."""
        return self.settings[SPEAK] or self.settings[LISTEN]

    @property
    def wish(self) -> Wish:
        """The voice that is wanted. Whoever wrote a link can't choose an online one for whoever opens it."""
        tag, name = self.language.tag, self.settings[VOICE]
        return Wish(tag, suggested=name) if self.settings.is_from_link(VOICE) else Wish(tag, chosen=name)

    def missing_voice(self) -> Strip | None:
        """The strip for when calls should be said aloud, and can't be."""
        use = partial(self.settings.set, VOICE)
        return missing_voice(self.page, self.wish, use, self.language) if self.speaks else None

    def nickname(self, ball: int) -> str:
        """What is said before a ball's number in 90-ball bingo, if anything."""
        wanted = isinstance(self.view.variety, Ninety) and self.settings[NICKNAMES]
        return nicknames.in_use(self.page.store, self.language.tag)[ball] if wanted else ""

    def tell(self, move: str, event: Event) -> None:
        """Make known the move that has just been made."""
        if not isinstance(event, Called):
            self.page.announce(self._change(move) or event.describe(()))
            return
        self.page.announce(call := self._call(event.ball, event.words))
        if self.settings[CHIME]:
            self.page.device.sound("chime")
        self._say(call)

    def tell_answer(self) -> None:
        """Make known the answer to the latest call."""
        self.page.announce(answer := self._spoken(self.view.variety.label(self.view.calls[-1])))
        self._say(answer)

    def say_again(self) -> None:
        """Speak the latest call once more. Before the first, speak a sample."""
        ball = self.view.calls[-1] if self.view.calls else 1
        self._say(self._call(ball, self.view.words(ball) if self.view.calls else self.view.variety.call(ball)), 1)

    def _say(self, words: str, most_times: int = 2) -> None:
        if self.speaks:
            self.page.speech.hush()
            for _ in range(most_times if self.settings[TWICE] else 1):
                self.page.speech.say(words, self.wish)

    def _call(self, ball: int, words: str) -> str:
        return ", ".join(filter(None, (self.nickname(ball), self._spoken(words))))

    def _spoken(self, words: str) -> str:
        return presenter_of(self.page, self.view.variety, self.language).spoken(words)

    def _change(self, move: str) -> str:
        """A sentence about a change that the class should know of."""
        language = self.language
        if move == "undo":
            return language.gettext("The last call is taken back.")
        if move.startswith("pattern"):
            return language.gettext("Now playing for: {pattern}.", pattern=language.gettext(self.view.pattern.name))
        return ""
