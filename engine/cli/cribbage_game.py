"""`parlor cribbage play`: a whole game, for people and bots at one keyboard."""

from argparse import Namespace

from engine import Event, Table
from engine.cli.arguments import options_in
from engine.cli.hot_seat import play_out
from engine.cli.prompts import ask
from engine.cribbage.deal import throw_size
from engine.cribbage.scoring import Cards
from engine.cribbage.view import CribbageView, Phase
from engine.seating import bot_level
from engine.words import counted

USUAL_PLAYERS = ("Player", "bot:expert")
_VERBS = {Phase.DISCARD: "discard", Phase.PLAY: "play", Phase.SHOW: "claim"}


def play(chosen: Namespace) -> None:
    """Play the game that the flags ask for."""
    players, options = chosen.players or USUAL_PLAYERS, options_in(chosen, "cribbage")
    if chosen.muggins:  # It means nothing unless somebody counts.
        options.setdefault("by_hand", [seat for seat, player in enumerate(players) if not bot_level(player.strip())])
    table = Table("cribbage", players, chosen.seed, options)
    play_out(table, _take_turn)
    print(f"\n{_scores(table, table.view(None))}")


def _take_turn(table: Table, seat: int) -> list[Event]:
    view: CribbageView = table.view(seat)
    print(f"\n{_scores(table, view)}")

    def make_move(answer: str) -> list[Event]:
        if answer.lower() in ("hint", "?"):
            raise ValueError(f"Try {table.suggest(seat).partition(' ')[2]}.")
        if answer.lower() == "quit":
            raise EOFError
        verb = _VERBS[view.phase]
        return table.play(seat, answer if answer.lower().startswith(verb) else f"{verb} {answer}")

    return ask(f"{_question(table, view)} (or hint, or quit):", make_move)


def _question(table: Table, view: CribbageView) -> str:
    if view.counting:
        return f"{view.counting.hand}\nCount your {'crib' if view.counting.is_crib else 'hand'}: its points"
    hand = f"Your hand: {_spelt(view.hand)}"
    if view.phase is Phase.DISCARD:
        whose = "your" if view.own_crib else f"{table.isolated_names[view.dealer]}'s"
        return f"{hand}\nThrow {counted(throw_size(view.players), 'card')} to {whose} crib"
    pile = _spelt(tuple(play.card for play in view.pile)) or "none"
    return f"Starter: {view.starter}. Pile: {pile}. Count: {view.count}\n{hand}\nPlay one of {_spelt(view.playable)}"


def _scores(table: Table, view: CribbageView) -> str:
    return "Score: " + ", ".join(
        f"{name} {score}" for name, score in zip(table.isolated_names, view.scores, strict=True)
    )


def _spelt(cards: Cards) -> str:
    return " ".join(map(str, cards))
