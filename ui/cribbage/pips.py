"""Cards in small print, as "5♥", for tables and sentences."""

import re
from collections.abc import Iterable

import htpy as h
from htpy import Node
from markupsafe import Markup

from engine.cards import RANK_SYMBOLS, PlayingCard, Suit, parse_cards
from ui.widgets.caching import cached_html

_SYMBOLS = dict(zip(Suit, "♥♦♣♠", strict=True))
_CARD = "(?:10|[2-9AJQK])[HDCS]"
_AS_TEXT = "\ufe0e"  # Or a phone draws the suit as an emoji.


def pips(cards: Iterable[PlayingCard]) -> Markup:
    """The cards side by side."""
    return Markup('<span class="crib-pips">{}</span>').format(Markup().join(map(_pip, cards)))


def with_pips(sentence: str) -> Node:
    """One of the engine's sentences, with each "5H 10S" in it drawn as cards. It must hold nobody's name."""
    pieces = re.split(rf"\b({_CARD}(?: {_CARD})*)\b", sentence)
    return [pips(parse_cards(piece)) if place % 2 else piece for place, piece in enumerate(pieces)]


@cached_html
def _pip(card: PlayingCard) -> Node:
    text = RANK_SYMBOLS[card.rank] + _SYMBOLS[card.suit] + _AS_TEXT
    return h.span(data_suit=card.suit, role="img", aria_label=card.name)[text]
