"""The voice of a game. Its answers and its clues are each drawn and said in their own language."""

from dataclasses import dataclass
from functools import partial

from engine.bingo.caller.settings import SECOND_VOICE, TWICE, VOICE, VOICE_SPEED, Languages
from engine.bingo.cards.varieties import Variety
from engine.links import Link
from engine.storage.settings import Settings
from engine.words import language_code
from ui.app.language import Language
from ui.app.page import Page
from ui.app.screen import Strip
from ui.app.speech import Wish
from ui.bingo.entries.presenter import Presenter, presenter_of
from ui.bingo.languages import language_of, tag_of
from ui.widgets.voices import missing_voice


@dataclass
class Sides:
    """The two sides of a list, its answers and its clues, each with its language."""

    page: Page
    variety: Variety
    languages: Languages

    @property
    def language(self) -> Language:
        """The game's language."""
        return language_of(self.page, self.languages)

    @property
    def tags(self) -> list[str]:
        """The one or two languages that are spoken. That of the calls is first."""
        answers, clues = map(tag_of, self.languages)
        return list(dict.fromkeys((clues, answers)))

    def tag_of_call(self, ball: int) -> str:
        """The language that a ball is called in: the clues', if it has a clue, or else the answers'."""
        return self.tags[0 if self.variety.has_clue(ball) else -1]

    def presenter(self, called: int = 0) -> Presenter:
        """What draws and says the answers; or what is `called` for a ball."""
        tag = self.tag_of_call(called) if called else self.tags[-1]
        return presenter_of(self.page, self.variety, self.language._replace(tag=tag))


@dataclass
class Reader(Sides):
    """Reads a list to a room or to one pupil. The `settings` hold the voices that were chosen, or that `link` names."""

    settings: Settings
    link: Link

    def wish(self, tag: str) -> Wish:
        """The voice for a language. One that was chosen serves only its own, and a link's is never an online one."""
        settings = self.settings
        fitting = {voice.name for voice in self.page.speech.voices_for(tag)}
        chosen = [settings[each] for each in (VOICE, SECOND_VOICE) if not settings.is_from_link(each)]
        is_links_language = language_code(tag) == language_code(Languages.of(self.link.query).shown)
        linked = [settings[each] for each in (VOICE, SECOND_VOICE) if settings.is_from_link(each)]
        suggested = (name for name in linked if name in fitting or (is_links_language and len(self.tags) == 1))
        return Wish(tag, next(filter(fitting.__contains__, chosen), ""), next(suggested, ""))

    def choose_voice(self, tag: str, name: str) -> None:
        """Use a voice for a language, or with no name the best on the device. The other language keeps its own."""
        fitting = {voice.name for voice in self.page.speech.voices_for(tag)}
        others = [wish.chosen or wish.suggested for wish in map(self.wish, self.tags) if wish.tag != tag]
        names = [name, *(other for other in others if other not in fitting), ""]
        self.settings.put(dict(zip((VOICE, SECOND_VOICE), names, strict=False)))

    def missing_voice(self, tags: list[str]) -> Strip | None:
        """The strip for when one of these languages can't be spoken."""
        strips = (
            missing_voice(self.page, self.wish(tag), partial(self.choose_voice, tag), self.language) for tag in tags
        )
        return next(filter(None, strips), None)

    def say(self, words: str, tag: str, *, may_repeat: bool = True) -> None:
        """Say some words after whatever is being said; twice, if that is the setting."""
        for _ in range(2 if may_repeat and self.settings[TWICE] else 1):
            self.page.speech.say(words, self.wish(tag)._replace(rate=self.settings[VOICE_SPEED] / 100))
