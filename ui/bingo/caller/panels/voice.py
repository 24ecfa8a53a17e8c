"""How the game is called: speed, language, speech, and a real cage."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import (
    CHIME,
    LISTEN,
    MANUAL,
    NICKNAMES,
    SECOND_VOICE,
    SPEAK,
    SPEED,
    TWICE,
    VOICE,
    VOICE_SPEED,
    Calling,
    Languages,
)
from engine.bingo.cards.varieties import Ninety
from engine.forms import Field, Setting, spelled
from engine.words import language_code
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.nicknames import NicknameEditor
from ui.bingo.languages import language_fields, what_follows
from ui.widgets import forms
from ui.widgets.controls import button, icon

_VOICE_SPEEDS = {"60": "Very slow", "80": "Slow", "100": "Usual", "125": "Fast"}


@dataclass
class SpeedAndVoice:
    """The game's settings, which take effect as they are changed."""

    page: Page
    game: CallerGame

    def draw(self) -> Dialog:
        """The voice's fields appear once speech is on."""
        field = self.game.settings.field
        body = [
            forms.text(field(SPEED), "Seconds between automatic calls", inputmode="numeric"),
            self._languages(),
            isinstance(self.game.view.variety, Ninety) and self._nickname_fields(),
            forms.switch(field(CHIME), "Chime at each call"),
            forms.switch(self._switch(SPEAK, Calling.SPOKEN, Calling.SHOWN), "Say each call aloud"),
            forms.switch(
                self._switch(LISTEN, Calling.BY_EAR, Calling.SPOKEN),
                "Listening mode",
                "Each call is said aloud, and shown only when you ask.",
            ),
            self.game.announcer.speaks and self._voice_fields(),
            self.game.may_be_by_hand
            and forms.switch(
                field(MANUAL), "I draw from a real cage", "You tap or type each ball. Undo takes one back."
            ),
            h.div(".row.end")[button("Done", self.page.close, "primary")],
        ]
        return Dialog("Speed and voice", body)

    def _languages(self) -> Node:
        def choose(languages: Languages) -> None:
            self.game.choose(lambda game: replace(game, languages=languages))

        game = self.game.game
        labels = ["Language of the answers", "Language of the clues"] if game.has_clues else ["Language of the game"]
        fields = language_fields(game.languages, choose, self.page.device, labels)
        return h.div(".field")[h.div(".caller-pair")[fields], h.p(".hint")[what_follows(game.spoken)]]

    def _switch(self, setting: Setting[bool], on: Calling, off: Calling) -> Field:
        def switched() -> None:
            self.game.choose(lambda game: replace(game, calling=on if field.on else off))

        field = Field(setting.name, spelled(setting.read(self.game.game.calling.as_query())), switched)
        return field

    def _nickname_fields(self) -> Node:
        settings = self.game.settings
        english = language_code(self.game.language.tag) == "en"
        hint = "“Two little ducks, 22”" if english else "The traditional ones are English, but you can write your own."
        return h.div(".row")[
            h.div(".grow")[forms.switch(settings.field(NICKNAMES), "Traditional calls", hint)],
            settings[NICKNAMES] and button("Edit the calls", self.edit_nicknames),
        ]

    def _voice_fields(self) -> Node:
        announcer = self.game.announcer
        can_speak = self.page.speech.voice(announcer.wish(announcer.tags[0])) is not None
        labels = ["Voice of the clues", "Voice of the answers"] if len(announcer.tags) > 1 else ["Voice"]
        return [
            [self._choice_of_voice(*each) for each in zip(announcer.tags, labels, (VOICE, SECOND_VOICE), strict=False)],
            forms.segments(self.game.settings.field(VOICE_SPEED), "The voice's speed", self._voice_speeds()),
            forms.switch(self.game.settings.field(TWICE), "Say it twice"),
            h.div(".row")[button([icon("sound"), "Try the voice"], self.try_voice, disabled=not can_speak)],
        ]

    def _voice_speeds(self) -> dict[str, str]:
        """A link may name any other."""
        chosen = str(self.game.settings[VOICE_SPEED])
        return _VOICE_SPEEDS | {chosen: _VOICE_SPEEDS.get(chosen, "As in the link")}

    def _choice_of_voice(self, tag: str, label: str, setting: Setting[str]) -> Node:
        """It shows the voice that really speaks, which may not be the one that a link asked for."""
        announcer, speech = self.game.announcer, self.page.speech
        speaking = speech.voice(wish := announcer.wish(tag))
        if not (voices := [*speech.voices_for(tag), *filter(None, [speaking])]):
            by_ear = self.game.game.calling is Calling.BY_EAR
            way_on = "Press “Show the answer” to read each out." if by_ear else "They are shown all the same."
            language = self.page.device.language_name(tag)
            lacking = f"This device has no voice for {language}, so those words can't be spoken. {way_on}"
            return h.p(".caller-note")[lacking if speech.is_mute(wish) else "Looking for voices…"]
        names = {voice.name: voice.name + ("" if voice.local else " (sends the words online)") for voice in voices}
        is_wished_for = speaking and speaking.name in (wish.chosen, wish.suggested)
        in_use = Field(setting.name, speaking.name if speaking and is_wished_for else "")
        in_use.on_edit = lambda: announcer.choose_voice(tag, in_use.text)
        hint = not speaking and "The only voices for the language are online. Nothing is said unless you choose one."
        return forms.select(in_use, label, {"": "Automatic" if speaking else "None"} | names, hint)

    def try_voice(self) -> None:
        """Say a call."""
        self.game.announcer.say_again()

    def edit_nicknames(self) -> None:
        """Open the 90 calls, over this dialog."""
        self.page.show_over(NicknameEditor(self.page, self.game.announcer.language.tag).draw)
