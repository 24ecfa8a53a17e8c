"""The names of a class, one for each card of a set."""

from collections.abc import Iterable

from engine.bingo.cards.sets import MOST_CARDS
from engine.errors import quoted

LONGEST_NAME = 60


def read_names(lines: Iterable[str]) -> tuple[str, ...]:
    r"""A tidy name from each line. A blank line stays, as a spare card, so that the names after it keep theirs.

    >>> read_names([" Ann\tLee ", "", "Bo", ""])
    ('Ann Lee', '', 'Bo')
    """
    names = [" ".join(line.split()) for line in lines]
    while names and not names[-1]:
        names.pop()
    if len(names) > MOST_CARDS:
        raise ValueError(f"A set can have at most {MOST_CARDS:,} cards, and there are {len(names):,} names.")
    for name in names:
        if len(name) > LONGEST_NAME:
            raise ValueError(f"A name can have {LONGEST_NAME} characters, not {quoted(name)}. Put one on each line.")
    return tuple(names)
