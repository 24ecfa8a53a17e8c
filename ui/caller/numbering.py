"""The fields that ask for a card's number, and for a number of cards."""

from htpy import Element

from engine.bingo.cardset import MOST_CARDS, CardSet
from engine.options import number
from ui.widgets.forms import Form

USUAL_COUNT = 30
NO_CODE = "Type the code."


def number_field(form: Form, label: str, hint: str | None = None) -> Element:
    """The field for the number on a card."""
    return form.text("card", label, hint, "grow", inputmode="numeric", data_focus=True)


def card_number(form: Form, cards: CardSet) -> int:
    """The card whose number was typed; or 0, with the reason beside the field."""
    return _read(form, "card", "A card's number", len(cards))


def count_field(form: Form) -> Element:
    """The field for the size of a set."""
    return form.text("count", "How many cards?", kind="grow", inputmode="numeric")


def card_count(form: Form) -> int:
    """The size of set that was typed; or 0, with the reason beside the field."""
    return _read(form, "count", "The number of cards", MOST_CARDS)


def _read(form: Form, field: str, label: str, most: int) -> int:
    digits = "".join(form[field].replace(",", "").split()).removeprefix("#")
    try:
        return int(number(label, 1, most, default=1).read(digits))
    except ValueError as error:
        form.errors[field] = str(error) if digits else f"Type a number from 1 to {most:,}."
        return 0
