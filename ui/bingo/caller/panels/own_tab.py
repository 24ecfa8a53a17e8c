"""The way out of a frame that denies saving, printing or full screen."""

from collections.abc import Callable

from ui.app.page import Page
from ui.app.screen import Dialog
from ui.bingo.caller.game import CallerGame
from ui.bingo.copying import own_tab_offer


def own_tab(page: Page, running: CallerGame) -> Callable[[], Dialog]:
    """What draws the offer. Its link starts from the round as it is now."""
    running.renew_tab_id()

    def draw() -> Dialog:
        language = running.language
        reason = language.gettext("In its own tab the game can fill the screen, print and save. The calls come along.")
        offer = own_tab_offer(page, running.own_tab_link(), reason, language)
        return Dialog(language.gettext("Open in its own tab"), offer, language=language, makes_nothing=True)

    return draw
