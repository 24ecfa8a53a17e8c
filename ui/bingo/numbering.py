"""The fields that ask for a card's number, and for a number of cards; and how long a game lasts."""

from htpy import Element, Node

from engine.bingo.cards.sets import MOST_CARDS, CardSet
from engine.errors import quoted
from engine.forms import Field
from engine.options import whole_number
from engine.words import counted
from ui.app.language import ENGLISH, Language
from ui.widgets import forms


def number_field(field: Field, label: str, hint: Node = None) -> Element:
    """The field for the number on a card."""
    return forms.text(field, label, hint, "grow", inputmode="numeric", data_focus=True)


def card_number(field: Field, cards: CardSet, language: Language) -> int:
    """The card whose number was typed; or 0, with the reason beside the field."""
    return number_up_to(field, len(cards), language)


def count_field(field: Field) -> Element:
    """The field for the size of a set."""
    return forms.text(field, "How many cards?", kind="grow", inputmode="numeric")


def card_count(field: Field) -> int:
    """The size of set that was typed; or 0, with the reason beside the field."""
    return number_up_to(field, MOST_CARDS)


def duration(calls: float, speed: int) -> str:
    """How long so many calls take."""
    return f"{counted(max(1, round(calls * speed / 60)), 'minute')} at {counted(speed, 'second')} a call"


def number_up_to(field: Field, most: int, language: Language = ENGLISH) -> int:
    """The number from 1 on that was typed; or 0, with the reason beside the field."""
    digits = "".join(field.text.replace(",", "").split()).removeprefix("#")
    if 1 <= (number := whole_number(digits) or 0) <= most:
        return number
    if digits:
        field.error = language.gettext("{typed} is not a number from 1 to {most:,}.", typed=quoted(digits), most=most)
    else:
        field.error = language.gettext("Type a number from 1 to {most:,}.", most=most)
    return 0
