"""What a screen that speaks shows when the device has no voice of its own, and the choice of an online one."""

from collections.abc import Callable

import htpy as h

from ui.app.actions import action
from ui.app.language import ENGLISH, Language
from ui.app.page import Page
from ui.app.screen import Dialog, Strip
from ui.app.speech import Wish
from ui.widgets.controls import button

_ABOUT = (
    "These voices work over the internet. If you choose one, your browser sends everything that is said, "
    "names too, to the company that makes the voice."
)


def missing_voice(page: Page, wish: Wish, use: Callable[[str], object], language: Language = ENGLISH) -> Strip | None:
    """Say so if nothing can be spoken. `use` is handed the name of the online voice that the person chooses."""
    if not page.speech.is_mute(wish):
        return None
    choose = action(_choose_voice, page, wish.tag, use).spelled("")
    offer = button(language.gettext("Choose a voice"), choose) if page.speech.voices_for(wish.tag) else None
    words = language.gettext("This device has no voice of its own for this language, so nothing is said aloud.")
    return Strip(wish, words, offer, language)


async def _choose_voice(page: Page, tag: str, use: Callable[[str], object]) -> None:
    def draw(answer: Callable[[str], None]) -> Dialog:
        names = dict.fromkeys(voice.name for voice in page.speech.voices_for(tag))
        voices = [button(name, action(answer, name).named("use-voice", name)) for name in names]
        cancel = h.div(".row.end")[button("Cancel", page.close, data_focus=True)]
        return Dialog("Use an online voice?", [h.p[_ABOUT], voices, cancel])

    if name := await page.ask(draw):
        use(name)
