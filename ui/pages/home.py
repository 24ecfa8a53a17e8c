"""The home page: a tile for each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h
from htpy import Element

from engine.client.saved_game import is_under_way
from engine.links import Link
from ui.app.doors import BINGO_DOORS, CRIBBAGE_DOORS, GO_FISH_DOORS, Door
from ui.app.page import Page
from ui.app.routes import GUIDE
from ui.app.screen import Drawing
from ui.pages.device_advice import left_in_safari
from ui.widgets.controls import icon
from ui.widgets.layout import update_offer


class Tile(NamedTuple):
    """A way into a game. `game` names both its save and its picture. `ways` has a label for each value of `play`."""

    game: str
    path: str
    title: str
    blurb: str
    doors: Sequence[Door] = ()
    ways: Mapping[str, str] = {}
    verb: str = "Play"


_BOT_OR_PEOPLE = {"bot": "Play a bot", "people": "Play together"}
TILES = (
    Tile(
        "caller",
        "/bingo/caller",
        "Bingo caller",
        "Numbers or your own words, with cards to print and check.",
        BINGO_DOORS,
    ),
    Tile(
        "gofish",
        "/gofish",
        "Go Fish",
        "Pass one screen around the family, or play the bots.",
        GO_FISH_DOORS,
        _BOT_OR_PEOPLE,
    ),
    Tile(
        "cribbage",
        "/cribbage",
        "Cribbage",
        "Exact scoring, a strong opponent and a coach.",
        CRIBBAGE_DOORS,
        _BOT_OR_PEOPLE,
    ),
)
EXTRAS = (
    Tile("bingo", "/bingo/hall", "Bingo hall", "Bingo for play money."),
    Tile("hanoi", "/hanoi", "Tower of Hanoi", "A little puzzle for one."),
    Tile("workshop", "/workshop", "Workshop", "Write a bot in Python.", verb="Open"),
)
TITLES = {tile.game: tile.title for tile in (*TILES, *EXTRAS)} | {"pegboard": "Cribbage board"}


def ways_in(tile: Tile, *, resumes: bool) -> Element:
    """A tile's buttons. A tap anywhere else on the tile is a tap on the first."""
    links = {label: Link(tile.path, {"play": who}) for who, label in tile.ways.items()}
    if resumes or not links:
        links = {"Continue" if resumes else tile.verb: Link(tile.path)} | links
    return h.div(class_=["tile-ways", {"resumes": resumes}], data_slot=tile.game)[
        [h.a(href=str(link), aria_label=f"{tile.title}: {label}")[label] for label, link in links.items()]
    ]


@dataclass
class Home:
    """All the games, with "Continue" on those that are under way."""

    page: Page
    link: Link

    def draw(self) -> Drawing:
        """The name, the tiles and the small print."""
        ready = self.page.device.offline_ready
        body = h.div(".home")[
            h.header(".masthead")[
                h.h1["Parlor"], h.p["Games for the kitchen table and the classroom."], update_offer(self.page)
            ],
            left_in_safari(self.page),
            h.div(".tiles")[[self._tile(tile, "tile") for tile in TILES]],
            h.div(".extras")[[self._tile(tile, "tile extra") for tile in EXTRAS]],
            h.div(".home-end")[
                h.nav(aria_label="More")[
                    h.a(".tool", href=GUIDE)[icon("log"), "Teacher's guide"],
                    h.a(".tool", href="#/settings")[icon("settings"), "Settings"],
                    h.a(".tool", href="#/about")[icon("help"), "About"],
                ],
                h.p(".offline", role="status")[[icon("check"), "Ready to play offline"] if ready else None],
            ],
        ]
        return Drawing(body, bare=True)

    def _tile(self, tile: Tile, kind: str) -> Element:
        doors = [h.a(href=f"#{door.path}")[icon(door.picture), door.label] for door in tile.doors]
        return h.article(class_=kind, id=f"tile-{tile.game}")[
            h.div(".tile-face")[
                h.span(".tile-art", data_art=tile.game),
                h.h2[tile.title],
                h.p[tile.blurb],
                ways_in(tile, resumes=is_under_way(self.page.store, tile.game)),
            ],
            h.nav(".tile-doors", aria_label=f"More: {tile.title}")[doors] if doors else None,
        ]
