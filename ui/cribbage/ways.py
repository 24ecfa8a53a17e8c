"""The links between cribbage's screens, and the download that several of them wait for."""

import htpy as h
from htpy import Element

from ui.widgets.controls import icon

PLAY, LEARN, DAILY = "/cribbage", "/cribbage/learn", "/cribbage/daily"
TRAIN, GAMES, REVIEW = "/cribbage/train", "/cribbage/games", "/cribbage/review"
EXPERT_TABLES = "cribbage-expert"
"""The zip that the expert and the coach think with. A table shows before it is here."""

_WAYS = {
    PLAY: ("play", "Play"),
    LEARN: ("help", "Learn"),
    DAILY: ("day", "Daily"),
    TRAIN: ("target", "Train"),
    GAMES: ("log", "Games"),
}


def ways() -> Element:
    """All that cribbage has besides a game, for the set-up."""
    links = [h.a(href=f"#{path}")[icon(picture), label] for path, (picture, label) in _WAYS.items() if path != PLAY]
    return h.nav(".crib-ways", aria_label="More cribbage")[links]


def way(path: str) -> Element:
    """The link to one of cribbage's screens, for the bar at the top."""
    return link_tool(path, *_WAYS[path])


def link_tool(path: str, picture: str, label: str) -> Element:
    """A link for the bar at the top."""
    return h.a(".tool", href=f"#{path}", title=label)[icon(picture), h.span(".tool-label")[label]]
