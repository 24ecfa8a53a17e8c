"""Plays any game with no secrets whose view can be printed. It needs no code of its own here."""

from argparse import Namespace
from functools import partial

from engine import Event, IllegalMove, Table
from engine.catalog import rules_of
from engine.cli.arguments import Commands, start
from engine.cli.prompts import ask, tell
from engine.seating import levels_of
from engine.words import listed


def register(commands: Commands, game: str) -> None:
    """Add `parlor <game>`, if the game's view has a `__str__`."""
    if "__str__" in vars(type(Table.start(game).view(None))):
        commands.add_game(game, f"{rules_of(game).title}.", partial(_play, game))


def _play(game: str, chosen: Namespace) -> None:
    table = start(game, chosen)
    while due := table.to_act():
        seat = due[0]
        if level := table.bots[seat]:
            tell(table, table.play(seat, table.suggest(seat, level)))
        else:
            print(f"\n{table.view(seat)}")
            tell(
                table,
                ask(f"Your move ({listed([*table.moves(seat), 'hint', 'quit'], 'or')}):", partial(_move, table, seat)),
            )
    print(f"\n{table.view(None)}")
    if outcome := table.outcome():
        print(f"Well done, {listed(table.isolated_names[seat] for seat in outcome.winners)}!")


def _move(table: Table, seat: int, answer: str) -> list[Event]:
    if answer.lower() in ("hint", "h", "?"):
        raise IllegalMove(f"Try “{table.suggest(seat, levels_of(rules_of(table.game))[-1])}”.")
    if answer.lower() in ("quit", "q"):
        raise EOFError
    return table.play(seat, answer)
