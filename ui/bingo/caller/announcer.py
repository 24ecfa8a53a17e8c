"""What the room hears: each call, spoken in the game's language."""

from typing import TYPE_CHECKING

from engine import Event
from engine.bingo.caller.game import Called
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.caller.settings import CHIME, NICKNAMES, Calling
from engine.bingo.cards.varieties import Ninety
from engine.lazy import OnUse
from ui.app.page import Page
from ui.bingo.entries.presenter import Presenter
from ui.bingo.entries.reader import Reader

if TYPE_CHECKING:
    from engine.bingo.caller import nicknames
else:
    nicknames = OnUse("engine.bingo.caller.nicknames")


class Announcer(Reader):
    """Tells the room of a round as it stands."""

    def __init__(self, page: Page, running: RunningGame) -> None:
        super().__init__(page, running.view.variety, running.as_called.spoken, running.settings, running.link)
        self.view = running.view
        self.speaks = running.game.calling is not Calling.SHOWN
        """Whether calls are said aloud."""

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
        self._say(call, self.presenter(event.ball))

    def tell_answer(self) -> None:
        """Make known the answer to the latest call."""
        presenter = self.presenter()
        self.page.announce(answer := presenter.spoken(self.view.variety.label(self.view.calls[-1])))
        self._say(answer, presenter)

    def say_again(self) -> None:
        """Speak the latest call once more. Before the first, speak a sample."""
        ball = self.view.calls[-1] if self.view.calls else 1
        words = self.view.words(ball) if self.view.calls else self.view.variety.call(ball)
        self._say(self._call(ball, words), self.presenter(ball), may_repeat=False)

    def _say(self, words: str, presenter: Presenter, *, may_repeat: bool = True) -> None:
        if self.speaks:
            self.page.speech.hush()
            self.say(words, presenter.language.tag, may_repeat=may_repeat)

    def _call(self, ball: int, words: str) -> str:
        return ", ".join(filter(None, (self.nickname(ball), self.presenter(ball).spoken(words))))

    def _change(self, move: str) -> str:
        """A sentence about a change that the class should know of."""
        language = self.language
        if move == "undo":
            return language.gettext("The last call is taken back.")
        if move.startswith("hard"):
            return language.gettext("Marked as hard.")
        if move.startswith("easy"):
            return language.gettext("No longer marked as hard.")
        if move.startswith("pattern"):
            return language.gettext("Now playing for: {pattern}.", pattern=language.gettext(self.view.pattern.name))
        return ""
