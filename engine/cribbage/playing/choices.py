"""What can be chosen for a game of cribbage, and what follows from a link or from the form without being said."""

from collections.abc import Mapping

from engine.client.client import PACE
from engine.client.setup import Choices, Setup
from engine.cribbage.setup import OPTIONS
from engine.forms import Owner, Setting
from engine.options import choice, flag

BY_HAND = "hand"

TARGET = Setting[int]("target", OPTIONS["target"])
DEALER = Setting[int | str]("dealer", OPTIONS["dealer"], Owner.THIS_GAME)
"""Not offered again, or the next seed to be typed would put its cards in other seats."""
WHO_COUNTS = Setting[list[int]]("by_hand", OPTIONS["by_hand"], Owner.THIS_GAME)
"""Only a link names them."""
MUGGINS = Setting[bool]("muggins", OPTIONS["muggins"])
COUNTING = Setting[str]("counting", choice("Counting", "auto", BY_HAND))
STEP = Setting[bool]("step", flag("Stepping through the show"))
WARN = Setting[bool]("warn", flag("The warning"))


def _with_counting(query: Mapping[str, str]) -> Mapping[str, str]:
    """A link that asks for muggins, or names who counts, means counting by hand."""
    return {COUNTING.name: BY_HAND, **query} if query.get(WHO_COUNTS.name) or MUGGINS.read(query) else query


def _who_counts(setup: Setup) -> Mapping[str, object]:
    """The people all count by hand, or none does. A link may name the seats, until the form overrules it."""
    named = None if COUNTING.name in setup.edited else setup.linked.get(WHO_COUNTS.name)
    people = [seat for seat in setup.seats if not setup.cell("bot", seat).text]
    return {WHO_COUNTS.name: (named or people) if setup[COUNTING] == BY_HAND else []}


CHOICES = Choices(
    "cribbage",
    ("Player 1", "bot:steady"),
    [TARGET, DEALER, MUGGINS, PACE, COUNTING, STEP, WARN],
    seat_choices=[DEALER, WHO_COUNTS],
    read_link=_with_counting,
    derive=_who_counts,
)
