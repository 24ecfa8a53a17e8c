"""A card game at one keyboard: the bots move, and the screen is cleared between two people."""

from collections.abc import Callable

from engine import Event, Table
from engine.cli.prompts import clear_screen, tell
from engine.client.hot_seat import HotSeat


def play_out(table: Table, take_turn: Callable[[Table, int], list[Event]]) -> None:
    """Play to the end. `take_turn` asks a person for a move, and makes it."""
    people = [seat for seat, level in enumerate(table.bots) if level is None]
    hot_seat = HotSeat(len(people) > 1, people[0] if len(people) == 1 else None)
    seen = dict.fromkeys(people, len(table.log))
    tell(table, table.log)
    while due := table.to_act():
        holder, bots = hot_seat.holder, [seat for seat in due if seat not in people]
        hot_seat.hand_over([seat for seat in due if seat in people], bot_is_due=bool(bots), cards_are_down=False)
        if (next_up := hot_seat.covered_for) is not None:
            _pass_to(table, next_up, after=holder)
            hot_seat.allow_lifting()
            hot_seat.lift_cover()
            tell(table, table.log[seen[next_up] :])
        if (seat := hot_seat.viewer) is not None and seat in due:
            tell(table, take_turn(table, seat), seat)
            seen[seat] = len(table.log)
        else:
            tell(table, table.play(bots[0], table.suggest(bots[0], table.bots[bots[0]] or "")))


def _pass_to(table: Table, seat: int, after: int | None) -> None:
    if after is not None:
        input(f"\n{table.isolated_names[after]}, press Enter to hide your cards. ")
        clear_screen()
    input(f"Pass to {table.isolated_names[seat]}, who presses Enter. ")
