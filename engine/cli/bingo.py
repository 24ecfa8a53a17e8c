"""`parlor bingo`: the hall as text."""

import shutil
import textwrap
from argparse import Namespace

from engine import Table
from engine.bingo.cards.card import beside
from engine.bingo.hall.game import HOST, MOST_CARDS
from engine.bingo.hall.money import in_dollars
from engine.bingo.hall.view import HallView, Phase
from engine.cli.arguments import Commands, start
from engine.cli.prompts import agrees, ask, ask_number, tell
from engine.words import isolated

_DRAWS = dict.fromkeys(("", "1", "o", "one"), "draw") | dict.fromkeys(("b", "bingo", "u"), "draw until bingo")


def register(commands: Commands) -> None:
    """Add `parlor bingo`."""
    commands.add_game("bingo", "An evening in the bingo hall, for play money.", _play)


def _play(chosen: Namespace) -> None:
    table = start("bingo", chosen, asking=True)
    steps = {Phase.BUYING: _sell_cards, Phase.DRAWING: _draw, Phase.CHECKING: _pay}
    while (view := table.view(None)).phase is not Phase.OVER:
        steps[view.phase](table, view)
    print("\nFinal standings")
    for player in view.standings:
        print(f"{in_dollars(player.cents):>12}  {isolated(player.name)}")
    print(f"{in_dollars(view.house):>12}  (the house)")


def _sell_cards(table: Table, view: HallView) -> None:
    if view.round > 1 and not agrees("\nAnother round?"):
        tell(table, table.play(HOST, "end"))
        return
    print(f"\nRound {view.round}. Cards are $1 each; take 0 to sit out.")
    for seat in table.to_act():
        player = view.players[seat]
        question = f"{isolated(player.name)} ({in_dollars(player.cents)}), how many cards?"
        tell(table, table.play(seat, f"buy {ask_number(question, 'The number of cards', 0, MOST_CARDS)}"))


def _draw(table: Table, view: HallView) -> None:
    _show_figures(view)
    for player in view.players:
        if cards := [card.text() for card in player.cards]:
            print(f"\n{isolated(player.name)} ({in_dollars(player.cents)})")
            across = max(1, shutil.get_terminal_size().columns // (cards[0].index("\n") + 3))
            for first in range(0, len(cards), across):
                print(beside(cards[first : first + across]))
    events = table.play(HOST, ask("\nEnter for one ball, or b to draw until bingo:", _read_draw))
    print(textwrap.fill(" ".join(event.describe(table.isolated_names) for event in events)))


def _read_draw(answer: str) -> str:
    if answer.lower() not in _DRAWS:
        raise ValueError("Press Enter alone to draw one ball, or type b to draw until somebody has bingo.")
    return _DRAWS[answer.lower()]


def _pay(table: Table, view: HallView) -> None:
    _show_figures(view)
    for seat in view.winners:
        for card in view.players[seat].cards:
            if card.lines:
                print(f"\n{table.isolated_names[seat]}'s winning card, marked and unmarked\n{card.side_by_side()}")
    tell(table, table.play(HOST, "pay"))


def _show_figures(view: HallView) -> None:
    print(f"\nHouse {in_dollars(view.house)}   Pot {in_dollars(view.pot)}")
    print(textwrap.fill(f"Balls: {' '.join(map(str, view.balls)) or 'none yet'}"))
