"""The small things on a Go Fish table: faces, names, cards, and tiles that stand for a rank."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from htpy import Attribute, Element, Node

from engine.cards import RANK_SYMBOLS, PlayingCard
from engine.gofish.decks import Naming
from engine.words import counted, listed
from ui.widgets.caching import cached_html
from ui.widgets.cards import face
from ui.widgets.controls import short_name


@cached_html
def creature(seat: int, face_name: str) -> Element:
    """A face, on a seat's colour."""
    return h.span(".creature", data_seat=seat, data_face=face_name, aria_hidden="true")


@cached_html
def pointer() -> Element:
    """The hand that points at what to tap next. It goes inside that thing."""
    return h.span("#pointer.pointer", aria_hidden="true")


def book_key(seat: int, number: int) -> str:
    """What a seat's book is known by as it flies from the middle of the table to its place."""
    return f"book-{seat}-{number}"


@dataclass(frozen=True)
class Pieces:
    """Draws the pieces of one game, with its players' `names` and `faces`. `word` is what a book is called."""

    names: Sequence[str]
    faces: Sequence[str]
    deck: Naming
    word: str

    def creature(self, seat: int) -> Node:
        """A seat's face."""
        return creature(seat, self.faces[seat])

    def name(self, seat: int) -> Node:
        """A seat's name."""
        return short_name(self.names[seat])

    def card(self, card: PlayingCard, kind: str = "", **more: Attribute) -> Node:
        """A face-up card."""
        return _card(self.deck, card, kind, **more)

    def tile(self, rank: int) -> Node:
        """A rank with no suit. It is a picture of words that stand beside it."""
        return _tile(self.deck, rank)

    def books(self, seat: int, ranks: Sequence[int]) -> Node:
        """A seat's books in a row."""
        return _books(self.deck, seat, tuple(ranks), self.word)


@cached_html
def _card(deck: Naming, card: PlayingCard, kind: str, **more: Attribute) -> Node:
    if deck.suits:
        return face(card, kind, **more)
    name = deck.one[card.rank]
    return h.span(
        class_=f"card sea {kind}", role="img", aria_label=name, data_card=str(card), data_creature=name, **more
    )


@cached_html
def _tile(deck: Naming, rank: int, kind: str = "", **more: Attribute) -> Element:
    picture = None if deck.suits else deck.one[rank]
    tile = h.span(class_=f"rank-tile {kind}", aria_hidden="true", data_creature=picture, **more)
    return tile if picture else tile[RANK_SYMBOLS[rank]]


@cached_html
def _books(deck: Naming, seat: int, ranks: tuple[int, ...], word: str) -> Element:
    label = counted(len(ranks), word) + (f": {listed(deck.several[rank] for rank in ranks)}" if ranks else "")
    tiles = [_tile(deck, rank, "book", data_fly=book_key(seat, number)) for number, rank in enumerate(ranks)]
    return h.span(class_=["books", {"of-creatures": not deck.suits}], role="img", aria_label=label)[tiles]
