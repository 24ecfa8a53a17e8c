"""Go Fish: its set-up form, and the parts that make its screen."""

import htpy as h

from ui.app.page import Page
from ui.gofish.how_to_play import how_to_play
from ui.gofish.pieces import creature
from ui.gofish.settings import FIRST, PAIRS, RULES, SPEAK, speech_field
from ui.gofish.table import GoFishTable
from ui.play.card_parts import pace_field
from ui.play.card_play import seated
from ui.play.screen import GameParts
from ui.play.seat import OPEN_HANDS, PACE
from ui.play.setup import Choices, Setup
from ui.play.setup_form import SetupFields
from ui.widgets import forms


def fields(page: Page, setup: Setup) -> SetupFields:
    """The rules and what helps the youngest; and folded away, teaching, the pace and who starts."""
    length = "Until every card is down." if setup[RULES] == "full" else "Until the pond or a hand is empty."
    starters = {str(seat): f"Player {seat + 1}" for seat in setup.seats}
    return SetupFields(
        usual=[
            forms.segments(setup.field(RULES), "Game", {"quick": "Quick", "full": "Full"}, length),
            h.div[forms.switch(setup.field(PAIRS), "Collect pairs, not fours"), speech_field(setup.field(SPEAK))],
        ],
        rare=[
            forms.switch(
                setup.field(OPEN_HANDS), "Open hands", "Everyone sees every card. A new set-up starts with it off."
            ),
            pace_field(setup.field(PACE)),
            forms.select(setup.field(FIRST), "Who starts", starters),
        ],
        badge=creature,
    )


GO_FISH = GameParts(
    title="Go Fish",
    tagline="Ask, catch and collect. Pass one screen around, or take on the bots.",
    choices=Choices(
        "gofish", ("Player 1", "bot:steady"), [RULES, PAIRS, FIRST, PACE, SPEAK, OPEN_HANDS], seat_choices=[FIRST]
    ),
    fields=fields,
    how_to_play=how_to_play,
    play=seated(GoFishTable),
)
