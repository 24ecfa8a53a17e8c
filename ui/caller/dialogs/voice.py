"""How the game is called: speed, speech, and a real cage."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from ui.app.page import Page
from ui.app.screen import Dialog
from ui.caller.game import CallerGame
from ui.caller.settings import CHIME, LANGUAGE, MANUAL, SPEAK, SPEED, TWICE, VOICE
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
            forms.switch(field(CHIME), "Chime at each call"),
            forms.switch(field(SPEAK), "Say each call aloud"),
            self._voice_fields() if self.game.settings[SPEAK] else None,
            forms.switch(field(MANUAL), "I draw from a real cage", "You tap or type each ball. Undo takes one back."),
            h.div(".row.end")[button("Done", self.page.close, "primary")],
        ]
        return Dialog("Speed and voice", body)

    def _voice_fields(self) -> Node:
        field, language, voices = self.game.settings.field, self.game.settings[LANGUAGE], self.page.device.voices()
        if not voices:
            return h.p(".hint")["This device has no voices, so the calls are shown but not spoken."]
        languages = sorted({language, *(voice.language for voice in voices)} - {""})
        names = {
            voice.name: voice.name + ("" if voice.local else " (sends the words online)")
            for voice in voices
            if voice.language.startswith(language)
        }
        return [
            forms.select(field(LANGUAGE), "Language", {"": "Automatic"} | {tag: tag for tag in languages}),
            forms.select(field(VOICE), "Voice", {"": "Automatic"} | names),
            forms.switch(field(TWICE), "Say it twice"),
            h.div(".row")[button([icon("sound"), "Try the voice"], self.try_voice)],
        ]

    def try_voice(self) -> None:
        """Say a call."""
        self.game.say(self.game.view.variety.call(1))
