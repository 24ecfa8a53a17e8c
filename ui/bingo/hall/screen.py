"""The bingo hall: its set-up form, and its rules in short."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from engine.bingo.hall.game import MOST_CARDS, BingoHall
from engine.client.setup import Choices, Setup
from engine.forms import Setting
from ui.app.page import Page
from ui.bingo.hall.table import HallTable
from ui.play.screen import GameParts
from ui.play.setup_form import SetupFields
from ui.widgets import forms

HOUSE = Setting[str]("house", BingoHall.options["house"])


def fields(page: Page, setup: Setup) -> SetupFields:
    """The money that each player starts with, and the house's."""

    def money(seat: int) -> Node:
        label: Node = [h.span(".visually-hidden")[f"Player {seat + 1} "], "Starts with"]
        return forms.text(setup.cell("dollars", seat), label, kind="money", inputmode="decimal")

    return SetupFields(rare=forms.text(setup.field(HOUSE), "The house starts with", inputmode="decimal"), cells=money)


def how_to_play(options: Mapping[str, object], players: int) -> Node:
    """A round, step by step."""
    return [
        h.ol[
            h.li[f"Each player buys up to {MOST_CARDS} cards at $1, or sits out. Half goes to the pot."],
            h.li["Draw one ball at a time, or until somebody has bingo. The cards mark themselves."],
            h.li["Any row, column or diagonal wins. The centre is free."],
            h.li["Check the winning card and pay out. Several winners share the pot."],
        ],
        h.p["The evening ends when you say so, or when nobody plays. It is all play money."],
    ]


HALL = GameParts(
    title="Bingo hall",
    tagline="An evening of bingo for play money.",
    choices=Choices("bingo", ("Player 1", "Player 2"), [HOUSE], columns={"dollars": "$50"}),
    fields=fields,
    how_to_play=how_to_play,
    table=HallTable,
)
