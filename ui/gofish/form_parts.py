"""The parts of the set-up form that the table's options have too."""

from functools import partial

import htpy as h
from htpy import Node

from engine.forms import Field
from engine.storage.preferences import ONLINE_VOICE
from ui.app.page import Page
from ui.app.screen import Strip
from ui.app.speech import Wish
from ui.widgets import forms
from ui.widgets.voices import missing_voice

WHAT_HELP_DOES = "With help, a hand points at what to tap, and the player taps the pond to draw."


def voice_wanted(page: Page) -> Wish:
    """A voice of the device's own or, if it has none, the online one that the family chose."""
    local = Wish("en")
    return local if page.speech.voice(local) else Wish("en", chosen=page.settings[ONLINE_VOICE])


def lack_of_a_voice(page: Page) -> Strip | None:
    """What to say if nothing can be spoken."""
    return missing_voice(page, voice_wanted(page), partial(page.settings.set, ONLINE_VOICE))


def speech_field(page: Page, field: Field) -> Node:
    """The switch for speech, which says so if it can have no effect."""
    lack = lack_of_a_voice(page) if field.on else None
    return [forms.switch(field, "Say everything aloud", lack and lack.words), lack and h.div(".row")[lack.remedy]]
