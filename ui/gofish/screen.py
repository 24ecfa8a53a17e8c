"""Go Fish: its set-up form, and the parts that make its screen."""

import htpy as h

from engine.client.client import OPEN_HANDS, PACE
from engine.client.setup import Setup
from engine.gofish.choices import CHOICES, DECK, FIRST, PAIRS, RULES, SPEAK
from ui.app.page import Page
from ui.gofish.form_parts import speech_field
from ui.gofish.how_to_play import how_to_play
from ui.gofish.players import PlayerChoices
from ui.gofish.table import GoFishTable
from ui.play.card_parts import pace_field
from ui.play.screen import GameParts
from ui.play.setup_form import SetupFields
from ui.widgets import forms

_LENGTHS = {
    "little": "For the youngest: pairs, from 24 cards.",
    "quick": "Until the pond or a hand is empty.",
    "full": "Until every card is down.",
}


def fields(page: Page, setup: Setup) -> SetupFields:
    """The rules and what helps the youngest; and folded away, teaching, the pace and who starts."""
    rules = setup[RULES]
    starters = {str(seat): f"Player {seat + 1}" for seat in setup.seats}
    pairs = None if rules == "little" else forms.switch(setup.field(PAIRS), "Collect pairs, not fours")
    return SetupFields(
        usual=[
            forms.segments(setup.field(RULES), "Game", {name: name.title() for name in _LENGTHS}, _LENGTHS[rules]),
            forms.segments(setup.field(DECK), "Deck", {"sea": "Sea creatures", "cards": "Playing cards"}),
            h.div[pairs, speech_field(page, setup.field(SPEAK))],
        ],
        rare=[
            forms.switch(
                setup.field(OPEN_HANDS), "Open hands", "Everyone sees every card. A new set-up starts with it off."
            ),
            pace_field(setup.field(PACE)),
            forms.select(setup.field(FIRST), "Who starts", starters),
        ],
        badge=PlayerChoices(page, setup).badge,
        players_hint="Tap a face to change it, or to help a small child.",
    )


GO_FISH = GameParts(
    title="Go Fish",
    tagline="Ask, catch and collect. Pass one screen around, or take on the bots.",
    choices=CHOICES,
    fields=fields,
    how_to_play=how_to_play,
    table=GoFishTable,
)
