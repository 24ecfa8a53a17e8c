"""The few choices that make one reading of a text, and the notes on what it leaves out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.words import listed

Columns = tuple[int, ...] | Literal["all"]
"""The answers' column, counted from 0, and then those that make up the clue. Or "all": every cell is an answer."""

_MOST_NAMED = 5


class Switches(NamedTuple):
    """A way to read a text. `None` leaves a choice to the reader. `read_word_list` explains most of them."""

    ending: str | None = None
    separator: str | None = None
    lines: str | None = None
    headings: str | None = None
    """How much a row at the top must look like a heading to be left out: one of `headings.BARS`."""
    asides: str | None = None
    """The same, for the rows further down."""
    bullets: str | None = None
    """What goes from the front of the rows: one of `numbering.BULLETS`."""
    columns: Columns | None = None
    html: bool | None = None
    header: bool | None = None
    swap: bool = False
    struck: frozenset[str] = frozenset()
    """The keys of rows to leave out."""
    restored: frozenset[str] = frozenset()
    """The keys of rows to keep, though they look like headings."""
    verbatim: bool = False
    """Whether accents and spaces stay as typed, and `#html:false`, `## ` and `{{c1::…}}` are only text."""


class Version(NamedTuple):
    """One text that a file may hold, such as its letters in one encoding. `cost` is as in `regularity`."""

    text: str
    cost: float = 0
    name: str = ""
    """What sets it apart from the first."""
    notes: tuple[str, ...] = ()


def some_of(items: Sequence[object]) -> str:
    """The first few items as in a sentence, and how many more there are."""
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more:,} more"] if more > 0 else items)
