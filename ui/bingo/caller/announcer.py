"""What the room hears: each call, spoken in the game's language."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from engine import Event
from engine.bingo.caller.game import Called, CallerView
from engine.bingo.caller.running_game import RunningGame
from engine.bingo.caller.settings import CHIME, NICKNAMES, SECOND_VOICE, TWICE, VOICE, Calling, Languages
from engine.bingo.cards.varieties import Ninety
from engine.lazy import OnUse
from engine.words import language_code
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Strip
from ui.app.speech import Wish
from ui.bingo.entries.presenter import Presenter, presenter_of
from ui.bingo.languages import language_of, tag_of
from ui.widgets.voices import missing_voice

if TYPE_CHECKING:
    from engine.bingo.caller import nicknames
else:
    nicknames = OnUse("engine.bingo.caller.nicknames")


@dataclass
class Announcer:
    """Tells the room of a round as it stands. Answers and clues are each said in a voice for their own language."""

    page: Page
    running: RunningGame

    @property
    def view(self) -> CallerView:
        """The round so far."""
        return self.running.view

    @property
    def language(self) -> Language:
        """The game's language."""
        return language_of(self.page, self.running.as_called.spoken)

    @property
    def speaks(self) -> bool:
        """Whether calls are said aloud."""
        return self.running.game.calling is not Calling.SHOWN

    @property
    def tags(self) -> list[str]:
        """The one or two languages that are spoken. That of the calls is first."""
        answers, clues = map(tag_of, self.running.as_called.spoken)
        return list(dict.fromkeys((clues, answers)))

    def tag_of_call(self, ball: int) -> str:
        """The language that a ball is called in: the clues', if it has a clue, or else the answers'."""
        entries = self.view.variety.entries
        return self.tags[0 if entries and entries[ball - 1].clue else -1]

    def presenter(self, called: int = 0) -> Presenter:
        """What draws and says the answers; or what is `called` for a ball."""
        tag = self.tag_of_call(called) if called else self.tags[-1]
        return presenter_of(self.page, self.view.variety, self.language._replace(tag=tag))

    def wish(self, tag: str) -> Wish:
        """The voice for a language. One that was chosen serves only its own, and a link's is never an online one."""
        settings, link = self.running.settings, self.running.link
        fitting = {voice.name for voice in self.page.speech.voices_for(tag)}
        chosen = [settings[each] for each in (VOICE, SECOND_VOICE) if not settings.is_from_link(each)]
        is_links_language = language_code(tag) == language_code(Languages.of(link.query).shown)
        linked = [settings[each] for each in (VOICE, SECOND_VOICE) if settings.is_from_link(each)]
        suggested = (name for name in linked if name in fitting or (is_links_language and len(self.tags) == 1))
        return Wish(tag, next(filter(fitting.__contains__, chosen), ""), next(suggested, ""))

    def choose_voice(self, tag: str, name: str) -> None:
        """Use a voice for a language, or with no name the best on the device. The other language keeps its own."""
        settings, fitting = self.running.settings, {voice.name for voice in self.page.speech.voices_for(tag)}
        others = [wish.chosen or wish.suggested for wish in map(self.wish, self.tags) if wish.tag != tag]
        names = [name, *(other for other in others if other not in fitting), ""]
        settings.put(dict(zip((VOICE, SECOND_VOICE), names, strict=False)))

    def missing_voice(self) -> Strip | None:
        """The strip for when something should be said aloud, and can't be."""
        strips = (
            missing_voice(self.page, self.wish(tag), partial(self.choose_voice, tag), self.language)
            for tag in self.tags
        )
        return next(filter(None, strips), None) if self.speaks else None

    def nickname(self, ball: int) -> str:
        """What is said before a ball's number in 90-ball bingo, if anything."""
        wanted = isinstance(self.view.variety, Ninety) and self.running.settings[NICKNAMES]
        return nicknames.in_use(self.page.store, self.language.tag)[ball] if wanted else ""

    def tell(self, move: str, event: Event) -> None:
        """Make known the move that has just been made."""
        if not isinstance(event, Called):
            self.page.announce(self._change(move) or event.describe(()))
            return
        self.page.announce(call := self._call(event.ball, event.words))
        if self.running.settings[CHIME]:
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
        self._say(self._call(ball, words), self.presenter(ball), 1)

    def _say(self, words: str, presenter: Presenter, most_times: int = 2) -> None:
        if self.speaks:
            self.page.speech.hush()
            for _ in range(most_times if self.running.settings[TWICE] else 1):
                self.page.speech.say(words, self.wish(presenter.language.tag))

    def _call(self, ball: int, words: str) -> str:
        return ", ".join(filter(None, (self.nickname(ball), self.presenter(ball).spoken(words))))

    def _change(self, move: str) -> str:
        """A sentence about a change that the class should know of."""
        language = self.language
        if move == "undo":
            return language.gettext("The last call is taken back.")
        if move.startswith("pattern"):
            return language.gettext("Now playing for: {pattern}.", pattern=language.gettext(self.view.pattern.name))
        return ""
