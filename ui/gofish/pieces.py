"""The small things on a Go Fish table: faces, names, and tiles that stand for a rank."""

from collections.abc import Sequence

import htpy as h
from htpy import Attribute, Element

from engine.cards import RANK_SYMBOLS, rank_plural
from engine.words import counted, listed


def creature(seat: int) -> Element:
    """A seat's sea creature on its colour. The style sheet says which."""
    return h.span(".creature", data_seat=seat, aria_hidden="true")


def short_name(text: str) -> Element:
    """A name that gives way with an ellipsis where there is no room for all of it."""
    return h.bdi(".short-name")[text]


def tile(rank: int, kind: str = "", **more: Attribute) -> Element:
    """A rank with no suit. It is a picture of words that stand beside it."""
    return h.span(class_=f"rank-tile {kind}", aria_hidden="true", **more)[RANK_SYMBOLS[rank]]


def book_key(seat: int, number: int) -> str:
    """What a seat's book is known by as it flies from the middle of the table to its place."""
    return f"book-{seat}-{number}"


def books(seat: int, ranks: Sequence[int], word: str) -> Element:
    """A seat's books in a row. `word` is what a book is called."""
    label = counted(len(ranks), word) + (f": {listed(map(rank_plural, ranks))}" if ranks else "")
    tiles = [tile(rank, "book", data_fly=book_key(seat, number)) for number, rank in enumerate(ranks)]
    return h.span(".books", role="img", aria_label=label)[tiles]
