"""How the game is called: speed, language, speech, and a real cage."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from engine.bingo.caller.settings import CHIME, LANGUAGE, LISTEN, MANUAL, NICKNAMES, SPEAK, SPEED, TWICE, VOICE
from engine.bingo.cards.varieties import Ninety
from engine.forms import Field
from engine.words import language_code
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.caller.panels.nicknames import NicknameEditor
from ui.bingo.languages import language_field
from ui.widgets import forms
from ui.widgets.controls import button, icon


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
            language_field(field(LANGUAGE), self.page.device),
            isinstance(self.game.view.variety, Ninety) and self._nickname_fields(),
            forms.switch(field(CHIME), "Chime at each call"),
            forms.switch(field(SPEAK), "Say each call aloud"),
            forms.switch(field(LISTEN), "Listening mode", "Each call is said aloud, and shown only when you ask."),
            self.game.announcer.speaks and self._voice_fields(),
            forms.switch(field(MANUAL), "I draw from a real cage", "You tap or type each ball. Undo takes one back."),
            h.div(".row.end")[button("Done", self.page.close, "primary")],
        ]
        return Dialog("Speed and voice", body)

    def _nickname_fields(self) -> Node:
        settings = self.game.settings
        english = language_code(settings[LANGUAGE]) == "en"
        hint = "“Two little ducks, 22”" if english else "The traditional ones are English, but you can write your own."
        return h.div(".row")[
            h.div(".grow")[forms.switch(settings.field(NICKNAMES), "Traditional calls", hint)],
            settings[NICKNAMES] and button("Edit the calls", self.edit_nicknames),
        ]

    def _voice_fields(self) -> Node:
        can_speak = self.page.speech.voice(self.game.announcer.wish) is not None
        return [
            self._choice_of_voice(),
            forms.switch(self.game.settings.field(TWICE), "Say it twice"),
            h.div(".row")[button([icon("sound"), "Try the voice"], self.try_voice, disabled=not can_speak)],
        ]

    def _choice_of_voice(self) -> Node:
        """It shows the voice that really speaks, which may not be the one that a link asked for."""
        settings, speech, wish = self.game.settings, self.page.speech, self.game.announcer.wish
        speaking = speech.voice(wish)
        if not (voices := [*speech.voices_for(wish.tag), *filter(None, [speaking])]):
            way_on = "Press “Show the answer” to read each out." if settings[LISTEN] else "They are shown all the same."
            lacking = f"This device has no voice for the language, so the calls can't be spoken. {way_on}"
            return h.p(".caller-note")[lacking if speech.is_mute(wish) else "Looking for voices…"]
        names = {voice.name: voice.name + ("" if voice.local else " (sends the words online)") for voice in voices}
        in_use = Field(VOICE.name, settings[VOICE] if speaking and speaking.name == settings[VOICE] else "")
        in_use.on_edit = lambda: settings.set(VOICE, in_use.text)
        hint = not speaking and "The only voices for the language are online. Nothing is said unless you choose one."
        return forms.select(in_use, "Voice", {"": "Automatic" if speaking else "None"} | names, hint)

    def try_voice(self) -> None:
        """Say a call."""
        self.game.announcer.say_again()

    def edit_nicknames(self) -> None:
        """Open the 90 calls, over this dialog."""
        self.page.show_over(NicknameEditor(self.page, self.game.announcer.language.tag).draw)
