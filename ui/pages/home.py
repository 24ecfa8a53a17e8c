"""The home page: a tile for each game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import htpy as h
from htpy import Element

from engine.client.saved_game import is_under_way
from engine.links import Link
from ui.app.page import Page
from ui.app.routes import GUIDE
from ui.app.screen import Drawing
from ui.pages.device_advice import left_in_safari
from ui.widgets.controls import icon
from ui.widgets.layout import update_offer


class Tile(NamedTuple):
    """A way into a game. `game` names both its save and its picture."""

    game: str
    path: str
    title: str
    blurb: str
    sidelines: Mapping[str, str] = {}
    verb: str = "Play"


TILES = (
    Tile(
        "caller",
        "/bingo/caller",
        "Bingo caller",
        "Numbers or your own words, with cards to print and check.",
        {"/bingo/games": "My games", "/bingo/card": "Open my card"},
    ),
    Tile("gofish", "/gofish", "Go Fish", "Pass one screen around the family, or play the bots."),
    Tile(
        "cribbage",
        "/cribbage",
        "Cribbage",
        "Exact scoring, a strong opponent and a coach.",
        {"/cribbage/score": "Score a hand", "/cribbage/discard": "Best discard"},
    ),
    Tile("bingo", "/bingo/hall", "Bingo hall", "Buy cards with play money, and play for the pot."),
)
EXTRAS = (
    Tile("hanoi", "/hanoi", "Tower of Hanoi", "A little puzzle for one."),
    Tile("workshop", "/workshop", "Workshop", "Write a bot in Python.", verb="Open"),
)
TITLES = {tile.game: tile.title for tile in (*TILES, *EXTRAS)}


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
            h.div(".home-end")[
                [self._tile(tile, "tile extra") for tile in EXTRAS],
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
        resumes = is_under_way(self.page.store, tile.game)
        return h.article(class_=kind)[
            h.a(".tile-link", href=f"#{tile.path}")[
                h.span(".tile-art", data_art=tile.game),
                h.h2[tile.title],
                h.p[tile.blurb],
                h.span(class_=["tile-go", {"resumes": resumes}])["Continue" if resumes else tile.verb],
            ],
            h.div(".sidelines")[[h.a(href=f"#{path}")[label] for path, label in tile.sidelines.items()]],
        ]
