"""The links between cribbage's screens."""

import htpy as h
from htpy import Element, Node

from engine.cribbage.links import DAILY, GAMES, LEARN, PLAY, TRAIN
from ui.widgets.controls import icon

_SCREENS = {
    PLAY: ("play", "Play"),
    LEARN: ("help", "Learn"),
    DAILY: ("day", "Daily"),
    TRAIN: ("target", "Train"),
    GAMES: ("log", "Games"),
}


def other_screens() -> Element:
    """All that cribbage has besides a game, for the set-up."""
    links = [h.a(href=f"#{path}")[icon(picture), label] for path, (picture, label) in _SCREENS.items() if path != PLAY]
    return h.nav(".crib-ways", aria_label="More cribbage")[links]


def screen_tools(*paths: str) -> list[Node]:
    """The links to some of cribbage's screens, for the bar at the top."""
    return [link_tool(path, *_SCREENS[path]) for path in paths]


def link_tool(path: str, picture: str, label: str) -> Element:
    """A link for the bar at the top."""
    return h.a(".tool", href=f"#{path}", title=label)[icon(picture), h.span(".tool-label")[label]]
