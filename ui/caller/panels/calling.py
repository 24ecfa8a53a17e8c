"""How the game is called: speed, speech, and a real cage."""

import htpy as h
from htpy import Node

from ui.caller.caller import CallerPanel
from ui.widgets.controls import button, icon


class Calling(CallerPanel):
    """Its fields are the desk's settings, which the screen keeps as they change."""

    title = "Speed and voice"

    def render(self) -> Node:
        """The voice's fields appear once speech is on."""
        form = self.form
        return [
            form.text("speed", "Seconds between automatic calls", inputmode="numeric"),
            form.switch("chime", "Chime at each call"),
            form.switch("speak", "Say each call aloud"),
            self._voice_fields() if self.desk.settings["speak"] else None,
            form.switch("manual", "I draw from a real cage", "You tap or type each ball. Undo takes one back."),
            h.div(".row.end")[button("Done", "close", kind="primary")],
        ]

    def _voice_fields(self) -> Node:
        form, voices = self.form, self.page.device.voices()
        if not voices:
            return h.p(".hint")["This device has no voices, so the calls are shown but not spoken."]
        languages = sorted({form["language"], *(voice.language for voice in voices)} - {""})
        names = {
            voice.name: voice.name + ("" if voice.local else " (sends the words online)")
            for voice in voices
            if voice.language.startswith(form["language"])
        }
        return [
            form.select("language", "Language", {"": "Automatic"} | {tag: tag for tag in languages}),
            form.select("voice", "Voice", {"": "Automatic"} | names),
            form.switch("twice", "Say it twice"),
            h.div(".row")[button([icon("sound"), "Try the voice"], "try-voice")],
        ]

    def changed(self, field: str) -> None:
        """A voice belongs to its language."""
        if field == "language":
            self.form.values["voice"] = ""
            self.desk.choose("voice", "")

    def on_try_voice(self, _: str) -> None:
        """Say a call."""
        self.screen.say(self.desk.view.variety.call(1))
