"""The options of a game of cribbage, and who deals first."""

import re
from collections.abc import Iterator

from engine import chance
from engine.cards import ALL_CARDS
from engine.cribbage.events import CutForDeal
from engine.errors import BadSetup, quoted
from engine.options import Option, choice, flag

SEATS = range(2, 5)
CUT = "cut"
_SEED_WITH_DEALER = re.compile(r"(.*)~dealer([1-4])")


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


def cut_dealer(seed: str, players: int) -> int:
    """Who deals first if the players cut for it."""
    return next(cut.dealer for cut in cuts_for_deal(seed, players) if cut.dealer is not None)


def split_seed(seed: str, players: int) -> tuple[str, int | str]:
    """The part of a seed that shuffles, and the seat that an ending such as "~dealer2" names, or else `CUT`."""
    parts = _SEED_WITH_DEALER.fullmatch(seed)
    return (parts[1], int(parts[2]) - 1) if parts and int(parts[2]) <= players else (seed, CUT)


def seed_to_replay(seed: str, players: int, first_dealer: int) -> str:
    """The seed that, with no option, gives each seat the cards that it had. Cards go by place after the dealer."""
    shuffle, _ = split_seed(seed, players)
    return shuffle if cut_dealer(shuffle, players) == first_dealer else f"{shuffle}~dealer{first_dealer + 1}"
