"""The screen of a game of cribbage: its set-up form, and then the table, which is imported when a game opens."""

from typing import TYPE_CHECKING

import htpy as h

from engine.client.client import PACE
from engine.client.setup import Setup
from engine.cribbage.playing.choices import BY_HAND, CHOICES, COUNTING, DEALER, MUGGINS, STEP, TARGET, WARN
from engine.lazy import OnUse
from ui.app.actions import action
from ui.app.page import Page
from ui.cribbage.how_to_play import how_to_play
from ui.cribbage.table.form_parts import badge, help_fields
from ui.play.card_parts import pace_field
from ui.play.screen import GameParts
from ui.play.setup_form import SetupFields
from ui.widgets import forms
from ui.widgets.controls import tool

if TYPE_CHECKING:
    from ui.cribbage.table import statistics, table
else:
    statistics, table = OnUse("ui.cribbage.table.statistics"), OnUse("ui.cribbage.table.table")


def fields(page: Page, setup: Setup) -> SetupFields:
    """The target, the counting and the pace; and folded away, the rest. CSS hides muggins until it applies."""
    dealers = {"cut": "Cut for it"} | {str(seat): f"Player {seat + 1}" for seat in setup.seats}
    return SetupFields(
        usual=[
            h.p(".hint")["Players 1 and 3 are partners against 2 and 4."] if len(setup.seats) == 4 else None,
            forms.segments(setup.field(TARGET), "Play to", {"121": "121", "61": "61"}),
            forms.segments(setup.field(COUNTING), "Counting", {"auto": "Count for me", BY_HAND: "I count by hand"}),
            forms.switch(setup.field(MUGGINS), "Muggins: the opponent takes what you miss or overclaim"),
            pace_field(setup.field(PACE)),
        ],
        rare=[
            help_fields(setup.field(STEP), setup.field(WARN)),
            forms.select(setup.field(DEALER), "First deal", dealers),
        ],
        badge=lambda seat: badge(seat, len(setup.seats)),
        tools=tool("chart", "Statistics", action(_statistics, page).spelled("")),
    )


def _statistics(page: Page) -> None:
    statistics.Statistics(page).statistics()


CRIBBAGE = GameParts(
    title="Cribbage",
    tagline="Fifteen two, fifteen four, and a pair is six.",
    choices=CHOICES,
    fields=fields,
    how_to_play=lambda options, _: how_to_play(TARGET.read(options)),
    table=lambda page, client, new_game: table.CribbageTable(page, client, new_game),
)
