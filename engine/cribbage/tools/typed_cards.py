"""Cards as they are typed into a row of places, some of which may be empty."""

import re
from collections.abc import Iterable

from engine.cards import PlayingCard, parse_cards

_GAP = "_"
"""Stands for a card that was taken out, so that those after it keep their places."""
_HALF_TYPED = re.compile(r"(10?|[2-9ATJQK♥♦♣♠]\ufe0f?)\s?$", re.IGNORECASE)

Slots = list[PlayingCard | None]


def spell_slots(slots: Iterable[PlayingCard | None]) -> str:
    """The text that `read_slots` reads, such as "5H _ JD"."""
    return " ".join(str(card or _GAP) for card in slots).rstrip(f" {_GAP}")


def read_slots(text: str, size: int, rule: str, *, finished: bool) -> Slots:
    """The `size` places that some text fills, or `ValueError`. `rule` says how many cards there should be.

    Until the text is `finished`, half a card at the end is no mistake.
    """
    try:
        slots = _places(text)
    except ValueError:
        if finished:
            raise
        slots = _places(_HALF_TYPED.sub("", text))
    while len(slots) > size and None in slots:  # A card that is typed at the end fills the first gap.
        if last := slots.pop():
            slots[slots.index(None)] = last
    if len(slots) > size:
        raise ValueError(f"{rule}, not {len(slots)}.")
    return [*slots, *[None] * (size - len(slots))]


def _places(text: str) -> Slots:
    parse_cards(text.replace(_GAP, " "))  # It refuses a card that is there twice.
    places = [card for piece in text.split(_GAP) for card in (None, *parse_cards(piece))]
    return places[1:]
