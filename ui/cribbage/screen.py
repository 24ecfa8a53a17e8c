"""Cribbage: its set-up form, and the parts that make its screen."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import htpy as h

from engine.client.client import PACE
from engine.client.setup import Choices, Setup
from engine.lazy import OnUse
from ui.app.actions import action
from ui.app.page import Page
from ui.cribbage.how_to_play import how_to_play
from ui.cribbage.settings import BY_HAND, COUNTING, DEALER, MUGGINS, STEP, TARGET, WARN, WHO_COUNTS, help_fields
from ui.cribbage.table.seats import badge
from ui.cribbage.ways import ways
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
        ways=ways(),
    )


def _statistics(page: Page) -> None:
    statistics.Statistics(page).statistics()


def _with_counting(query: Mapping[str, str]) -> Mapping[str, str]:
    """A link that asks for muggins, or names who counts, means counting by hand."""
    return {COUNTING.name: BY_HAND, **query} if query.get("by_hand") or MUGGINS.read(query) else query


def _who_counts(setup: Setup) -> Mapping[str, object]:
    """The people all count by hand, or none does. A link may name the seats, until the form overrules it."""
    named = None if COUNTING.name in setup.edited else setup.linked.get("by_hand")
    people = [seat for seat in setup.seats if not setup.cell("bot", seat).text]
    return {"by_hand": (named or people) if setup[COUNTING] == BY_HAND else []}


CRIBBAGE = GameParts(
    title="Cribbage",
    tagline="Fifteen two, fifteen four, and a pair is six.",
    choices=Choices(
        "cribbage",
        ("Player 1", "bot:steady"),
        [TARGET, DEALER, MUGGINS, PACE, COUNTING, STEP, WARN],
        seat_choices=[DEALER, WHO_COUNTS],
        read_link=_with_counting,
        derive=_who_counts,
    ),
    fields=fields,
    how_to_play=lambda options, _: how_to_play(TARGET.read(options)),
    table=lambda page, client, new_game: table.CribbageTable(page, client, new_game),
)
