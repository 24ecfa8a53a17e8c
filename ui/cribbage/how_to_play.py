"""The rules in short, for the help dialog."""

import htpy as h
from htpy import Node

from ui.app.actions import action
from ui.app.page import Page
from ui.app.screen import Dialog
from ui.widgets.controls import tool


def _points_table(caption: str, rows: dict[str, str]) -> Node:
    body = [h.tr[h.td[what], h.td[points]] for what, points in rows.items()]
    return h.table(".figures.crib-rules")[h.thead[h.tr[h.th[caption], h.th["Points"]]], h.tbody[body]]


def how_to_play(target: int) -> Node:
    """The rules, for a game to `target`."""
    in_play = {
        "The count reaches 15 or 31": "2",
        "Two, three or four of a rank in a row": "2, 6, 12",
        "The last three or more cards make a run, in any order": "1 a card",
        "Nobody can play after you, short of 31": "1",
    }
    in_show = {
        "Each set of cards that adds up to 15": "2",
        "Each pair": "2",
        "Each run of three or more, ace low": "1 a card",
        "Four of one suit in hand; with the starter too (a crib needs all five)": "4; 5",
        "His nobs: the jack of the starter's suit": "1",
    }
    return [
        h.p[f"The first to peg {target} points wins, at that very moment. Aces count 1, and face cards 10."],
        h.h3["1. Throw to the crib"],
        h.p[
            "Keep four cards. The rest go to the crib, an extra hand for the dealer. Then a starter is cut: "
            "a jack gives the dealer 2, for his heels."
        ],
        h.h3["2. The play"],
        h.p[
            "Lay cards in turn, adding them up. The count can't pass 31: if no card of yours fits, you say go. "
            "When nobody can play, the count starts again."
        ],
        _points_table("In the play", in_play),
        h.h3["3. The show"],
        h.p["Each hand is counted with the starter: from the dealer's left, the dealer last, and then the crib."],
        _points_table("In the show", in_show),
        h.p[
            "To count by hand, type your total, or tap the cards of each combination and say what it is. "
            "You peg what you rightly claim. With muggins, the next player takes what you miss, "
            "and as many points as you claim too many."
        ],
        h.h3["Partners and skunks"],
        h.p[
            "Four play as partners across the table. In a game to 121, a loser on 90 or less is skunked, "
            "and on 60 or less double-skunked."
        ],
    ]


def help_tool(page: Page, target: int) -> Node:
    """The way to the rules, for the tables that have no set-up form: the lesson's and the daily deal's."""
    return tool("help", "How to play", action(_help, page, target).spelled(""))


def _help(page: Page, target: int) -> None:
    page.show(lambda: Dialog("How to play", h.div(".prose")[how_to_play(target)]))
