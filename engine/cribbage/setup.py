"""The options of a game of cribbage, and the cut for first deal."""

import re
from collections.abc import Iterator

from engine import chance
from engine.cards import ALL_CARDS
from engine.cribbage.events import CutForDeal
from engine.errors import BadSetup, quoted
from engine.options import Option, choice, flag

__all__: list[str] = []

SEATS = range(2, 5)
CUT = "cut"


def _read_seats(given: object) -> list[int]:
    text = ",".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    words = re.findall(r"[^\s,]+", text)
    if not set(words) <= {str(seat) for seat in range(SEATS[-1])}:
        raise ValueError(f"Name the seats that count by hand by their numbers, as in 0 or 0,2, not {quoted(given)}.")
    return sorted(set(map(int, words)))


OPTIONS = {
    "target": choice("The target", 121, 61),
    "dealer": Option(CUT, choice("The first dealer", CUT, *range(SEATS[-1])).read, (CUT, 0, 1)),
    "by_hand": Option([], _read_seats, ([], [0], [0, 1])),
    "muggins": flag("Muggins"),
}


def require_seat(seat: int, players: int, option: str) -> int:
    """The seat that an option names, if the table has it."""
    if seat >= players:
        raise BadSetup(f"There is no seat {seat}: with {players} players the seats are 0 to {players - 1}.", option)
    return seat


def cuts_for_deal(seed: str, players: int) -> Iterator[CutForDeal]:
    """Everyone cuts, and those who tie for lowest cut again, until one is lowest."""
    source = chance.stream(seed, "cut")
    seats = list(range(players))
    while len(seats) > 1:
        cuts = tuple(zip(seats, chance.sample(ALL_CARDS, len(seats), source), strict=True))
        lowest = min(card.rank for _, card in cuts)
        seats = [seat for seat, card in cuts if card.rank == lowest]
        yield CutForDeal(cuts, seats[0] if len(seats) == 1 else None)
