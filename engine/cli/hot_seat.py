"""A card game at one keyboard: the bots move, and the screen is cleared between two people."""

from collections.abc import Callable

from engine import Event, Table
from engine.cli.prompts import clear_screen, tell


def play_out(table: Table, take_turn: Callable[[Table, int], list[Event]]) -> None:
    """Play to the end. `take_turn` asks a person for a move, and makes it."""
    people = [seat for seat, level in enumerate(table.bots) if level is None]
    holder = people[0] if len(people) == 1 else None
    seen = dict.fromkeys(people, len(table.log))
    tell(table, table.log)
    while due := table.to_act():
        seat = holder if holder in due else due[0]
        if level := table.bots[seat]:
            tell(table, table.play(seat, table.suggest(seat, level)))
            continue
        if seat != holder:
            _pass_to(table, seat, after=holder)
            tell(table, table.log[seen[seat] :])
            holder = seat
        tell(table, take_turn(table, seat), seat)
        seen[seat] = len(table.log)


def _pass_to(table: Table, seat: int, after: int | None) -> None:
    if after is not None:
        input(f"\n{table.isolated_names[after]}, press Enter to hide your cards. ")
        clear_screen()
    input(f"Pass to {table.isolated_names[seat]}, who presses Enter. ")
