"""How a programme's game is announced: on the stage, on the display and in a player's book."""

import htpy as h
from htpy import Element

from engine.bingo.caller.scene import Billing
from ui.app.language import ENGLISH, Language


def game_number(billing: Billing, language: Language) -> str:
    """Such as "Game 3 of 8"."""
    return language.gettext("Game {number} of {total}", number=billing.number, total=billing.total)


def colour_name(colour: str, language: Language = ENGLISH) -> str:
    """What a sheet's colour is called. It is always written out, since not everyone can tell them apart."""
    return language.gettext(colour.capitalize())


def colour_chip(colour: str, language: Language = ENGLISH) -> Element:
    """A colour's name on that colour."""
    return h.span(".sheet-chip", data_sheet=colour)[colour_name(colour, language)]
