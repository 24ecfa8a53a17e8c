"""Which screen each route shows. A screen's code is imported only when somebody opens it."""

from importlib import import_module

from ui.app.screen import Screen

ROUTES = {
    "/": "ui.pages.home:Home",
    "/about": "ui.pages.about:About",
    "/settings": "ui.pages.settings:Settings",
    "/bingo/caller": "ui.caller.caller:CallerScreen",
    "/bingo/card": "ui.caller.card:CardScreen",
    "/bingo/hall": "ui.hall.screen:HallScreen",
    "/bingo/print": "ui.caller.printing:PrintScreen",
    "/cribbage": "ui.cribbage.screen:CribbageScreen",
    "/cribbage/discard": "ui.cribbage.discard:DiscardScreen",
    "/cribbage/score": "ui.cribbage.score:ScoreScreen",
    "/gofish": "ui.gofish.screen:GoFishScreen",
    "/hanoi": "ui.hanoi.screen:HanoiScreen",
}
_UNKNOWN = "ui.pages.trouble:NotFound"


def screen_for(path: str) -> type[Screen]:
    """The class of the screen at `path`."""
    module, _, name = ROUTES.get(path, _UNKNOWN).partition(":")
    screen: type[Screen] = getattr(import_module(module), name)
    return screen
