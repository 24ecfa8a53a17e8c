"""How a person overrules the reader's guesses, and the notes that tell them when to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.words import listed

Columns = tuple[int, ...] | Literal["all"]
"""The answers' column, counted from 0, and then those that make up the clue. Or "all": every cell is an answer."""

_MOST_NAMED = 5


class Switches(NamedTuple):
    """What the person has settled. `None` leaves a matter to the reader. `read_word_list` explains most of them."""

    separator: str | None = None
    header: bool | None = None
    swap: bool = False
    columns: Columns | None = None
    html: bool = False
    wrapped: bool = False
    struck: frozenset[str] = frozenset()
    """The keys of rows to leave out."""
    restored: frozenset[str] = frozenset()
    """The keys of rows to keep, though they look like headings."""
    verbatim: bool = False
    """Whether accents and spaces stay as they were typed, and a line such as `#html:false` is only text."""


class Note(NamedTuple):
    """A sentence about a guess or an omission. For a doubt, `mend` is the switch and the value that it suggests."""

    sentence: str
    mend: tuple[str, str | bool] | None = None


def some_of(items: Sequence[object]) -> str:
    """The first few items as in a sentence, and how many more there are."""
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more:,} more"] if more > 0 else items)
