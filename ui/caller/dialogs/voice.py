"""How the game is called: speed, language, speech, and a real cage."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from engine.bingo.variety import Ninety
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.dialogs.language import language_field
from ui.caller.dialogs.nicknames import NicknameEditor
from ui.caller.game import CallerGame
from ui.caller.languages import code_of
from ui.caller.settings import CHIME, LANGUAGE, LISTEN, MANUAL, NICKNAMES, SPEAK, SPEED, TWICE, VOICE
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
        english = code_of(settings[LANGUAGE]) == "en"
        hint = "“Two little ducks, 22”" if english else "The traditional ones are English, but you can write your own."
        return h.div(".row")[
            h.div(".grow")[forms.switch(settings.field(NICKNAMES), "Traditional calls", hint)],
            settings[NICKNAMES] and button("Edit the calls", self.edit_nicknames),
        ]

    def _voice_fields(self) -> Node:
        settings, voices = self.game.settings, self.page.device.voices()
        if not voices:
            way_on = (
                "Press “Show the answer” to read each call out." if settings[LISTEN] else "They are shown all the same."
            )
            return h.p(".caller-note")[f"This device has no voices, so the calls can't be spoken. {way_on}"]
        names = {
            voice.name: voice.name + ("" if voice.local else " (sends the words online)")
            for voice in voices
            if code_of(voice.language) == code_of(settings[LANGUAGE]) or voice.name == settings[VOICE]
        }
        lacking = "This device has no voice for the language, so the calls may sound wrong."
        return [
            forms.select(settings.field(VOICE), "Voice", {"": "Automatic"} | names, None if names else lacking),
            forms.switch(settings.field(TWICE), "Say it twice"),
            h.div(".row")[button([icon("sound"), "Try the voice"], self.try_voice)],
        ]

    def try_voice(self) -> None:
        """Say a call."""
        self.game.announcer.say_again()

    def edit_nicknames(self) -> None:
        """Open the 90 calls, over this dialog."""
        self.page.dialogs.append(NicknameEditor(self.page, self.game.announcer.language.tag).draw)
