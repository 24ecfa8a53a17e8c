"""The board's screen. It opens ready to peg, and its form is only for names and options."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from engine.client.setup import Setup
from engine.cribbage.pegboard.choices import CHOICES, DEALER, FACING, TARGET
from ui.app.page import Page
from ui.cribbage.how_to_play import how_to_play
from ui.cribbage.pegboard.table import PegboardTable, facing_field
from ui.play.screen import GameParts
from ui.play.setup_form import SetupFields
from ui.widgets import forms


def fields(page: Page, setup: Setup) -> SetupFields:
    """The target, the first crib, and which way the buttons face."""
    dealers = {str(seat): f"Player {seat + 1}" for seat in setup.seats}
    return SetupFields(
        usual=[
            forms.segments(setup.field(TARGET), "Play to", {"121": "121", "61": "61"}),
            forms.select(setup.field(DEALER), "First crib", dealers),
            facing_field(setup.field(FACING)),
        ],
        players_hint="Partners share a track, so give them one name.",
    )


def how_to_peg(options: Mapping[str, object], players: int) -> Node:
    """The board's buttons, and then the rules."""
    return [
        h.p["Play with your own cards, and keep the score here."],
        h.ul[
            h.li["Tap a number beside your name to peg it. ", h.b["More"], " has every other score."],
            h.li[h.b["Count it for me"], " takes your four cards and the starter, and calls the hand."],
            h.li["After each deal, tap ", h.b["Pass the crib"], "."],
            h.li[h.b["Undo"], " takes back a step at a time, even the winning one."],
        ],
        h.h3["The rules"],
        how_to_play(TARGET.read(options)),
    ]


PEGBOARD = GameParts(
    title="Cribbage board",
    tagline="Bring your own cards.",
    choices=CHOICES,
    fields=fields,
    how_to_play=how_to_peg,
    table=PegboardTable,
    opens_ready=True,
)
