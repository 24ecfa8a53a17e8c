"""`parlor gofish`: people and bots at one keyboard."""

from argparse import Namespace

from engine import Event, Table
from engine.cards import RANK_SYMBOLS, parse_rank
from engine.cli.arguments import Commands, start
from engine.cli.hot_seat import play_out
from engine.cli.prompts import ask
from engine.errors import quoted
from engine.gofish.hints import hint
from engine.gofish.view import Ask, GoFishView
from engine.seating import seat_named
from engine.words import listed


def register(commands: Commands) -> None:
    """Add `parlor gofish`."""
    commands.add_game("gofish", "Go Fish for two to six people or bots.", _play)


def _play(chosen: Namespace) -> None:
    table = start("gofish", chosen, asking=True)
    play_out(table, _take_turn)
    _show_books(table, table.view(None))


def _take_turn(table: Table, seat: int) -> list[Event]:
    view: GoFishView = table.view(seat)
    print(f"\n{table.isolated_names[seat]}'s turn. Cards in the deck: {view.stock}")
    _show_books(table, view)
    print(f"Your hand: {' '.join(map(str, view.hand))}")
    targets = sorted({each.target for each in view.asks()})
    target = targets[0]
    if len(targets) > 1:
        target = ask("Ask whom (a number, a name, or hint)?", lambda answer: _read_target(table, seat, answer))

    def make_ask(answer: str) -> list[Event]:
        _offer_hint(table, seat, answer)
        return table.play(seat, str(Ask(target, parse_rank(answer))))

    return ask(f"Ask {table.isolated_names[target]} for which rank?", make_ask)


def _read_target(table: Table, seat: int, answer: str) -> int:
    by_number = {str(other + 1): other for other in range(len(table.names))}
    targets = sorted({each.target for each in table.view(seat).asks()})
    target = by_number.get(answer, seat_named(table.names, answer))
    if target is None or target not in targets:
        _offer_hint(table, seat, answer)
        choices = listed((f"{other + 1} ({table.isolated_names[other]})" for other in targets), "or")
        raise ValueError(f"{quoted(answer)} is not another player with cards. Choose {choices}.")
    return target


def _offer_hint(table: Table, seat: int, answer: str) -> None:
    if answer.lower() in ("hint", "?"):
        best, reason = hint(table, seat)
        raise ValueError(f"Ask {table.isolated_names[best.target]} for {RANK_SYMBOLS[best.rank]}. {reason}")


def _show_books(table: Table, view: GoFishView) -> None:
    for seat, name in enumerate(table.isolated_names):
        books = " ".join(RANK_SYMBOLS[rank] for rank in view.books[seat]) or "none"
        print(f"  {seat + 1}. {name}: {view.hand_sizes[seat]} in hand, {view.rules.book_word}s: {books}")
