"""Questions at the terminal. A wrong answer is explained and asked again."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine import Event, Table
from engine.catalog import rules_of
from engine.options import number
from engine.seating import read_player

Answer = TypeVar("Answer")

_CLEAR_SCREEN_AND_SCROLLBACK = "\033[H\033[2J\033[3J"


def ask(question: str, read: Callable[[str], Answer]) -> Answer:
    """Ask until `read` takes the answer. It refuses one by raising `ValueError` with a sentence."""
    while True:
        try:
            return read(input(f"{question} ").strip())
        except ValueError as refusal:
            print(refusal)


def ask_number(question: str, noun: str, least: int, most: int) -> int:
    """A whole number from `least` to `most`."""
    answer: int = ask(f"{question} ({least}-{most})", number(noun, least, most, default=least).read)
    return answer


def agrees(question: str) -> bool:
    """Yes or no; Enter alone is yes."""

    def read(answer: str) -> bool:
        if answer.lower() not in ("", "y", "yes", "n", "no", "q", "quit"):
            raise ValueError("Answer y or n.")
        return answer.lower() in ("", "y", "yes")

    return ask(f"{question} [Y/n]", read)


def ask_players(game: str) -> list[str]:
    """How many play, and who."""
    rules = rules_of(game)
    count = ask_number("How many players?", "The number of players", rules.seats[0], rules.seats[-1])
    bots = " (or bot:easy, bot:steady, bot:expert)" if rules.bots else ""
    players: list[str] = []
    for seat in range(1, count + 1):
        players.append(ask(f"Name of player {seat}{bots}:", lambda name: read_player(rules, name, players)))
    return players


def tell(table: Table, events: Iterable[Event], seat: int | None = None) -> None:
    """Print events as `seat` may know them."""
    for event in events:
        if seen := event.seen_by(seat):
            print(seen.describe(table.isolated_names))


def clear_screen() -> None:
    """Leave nothing for the next player to see, or to scroll back to."""
    print(_CLEAR_SCREEN_AND_SCROLLBACK, end="", flush=True)
