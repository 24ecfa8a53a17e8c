"""A game's several screens. Home's tile lists them, and so does the menu on each of them."""

from typing import NamedTuple


class Door(NamedTuple):
    """The way to one screen. `picture` names an icon."""

    path: str
    picture: str
    label: str


BINGO_DOORS = (Door("/bingo/games", "grid", "My games"), Door("/bingo/card", "check", "Open my card"))
GO_FISH_DOORS = (Door("/gofish?play=people&rules=little", "picture", "For the youngest"),)
CRIBBAGE_DOORS = (
    Door("/cribbage/learn", "help", "Learn"),
    Door("/cribbage/daily", "day", "Daily deal"),
    Door("/cribbage/train", "target", "Train"),
    Door("/cribbage/games", "log", "Past games"),
    Door("/cribbage/board", "flag", "Board for real cards"),
    Door("/cribbage/score", "check", "Score a hand"),
    Door("/cribbage/discard", "hint", "Best discard"),
)
_MENUS = {"cribbage": (Door("/cribbage", "play", "Play"), *CRIBBAGE_DOORS)}


def menu_at(path: str) -> tuple[Door, ...]:
    """What a route's menu lists; nothing if it has no menu."""
    return _MENUS.get(path.split("/")[1], ())
