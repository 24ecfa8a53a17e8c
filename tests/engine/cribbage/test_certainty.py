"""What is certain outranks what is estimated."""

import random
from copy import deepcopy
from pathlib import Path

import pytest

from engine import Table
from engine.cribbage.bots.certainty import Certainty, certainty_of
from engine.cribbage.coach import choice_of, hint, win_chance
from engine.cribbage.scoring import total
from engine.cribbage.view import Phase
from tests.engine.cribbage.helpers import dealt, in_play, play

every_size = pytest.mark.parametrize("players", [2, 3, 4])


def endgames(players, count):
    """Tables at each turn of the play, in deals that begin a few holes from home and are played at random."""
    dice = random.Random(players)
    for seed in range(count):
        table = Table.start("cribbage", list("ABCD"[:players]), seed)
        sides = [121 - dice.randint(1, 9) for _ in range(3)]
        table._state.board.scores = tuple(sides[:2] * 2 if players == 4 else sides[:players])
        while (due := table.to_act()) and (view := table.view(due[0])).deal == 1:
            if view.phase is Phase.PLAY:
                yield table, view
            table.play(due[0], dice.choice(table.moves(due[0])))


def wins_whatever_the_others_play(table, seat, mover, move):
    """A search with every card face up, in which the others all play against the seat."""
    table = deepcopy(table)
    table.play(mover, move)
    if table.outcome() or table.view(seat).deal > 1:
        return seat in table.view(seat).winners
    (mover,) = table.to_act()
    lines = (wins_whatever_the_others_play(table, seat, mover, move) for move in table.moves(mover))
    return any(lines) if mover == seat else all(lines)


def test_the_expert_pegs_out_in_a_game_where_it_once_did_not():
    table = Table.loads(Path(__file__).with_name("sure-win.json").read_text())
    assert table.suggest(0, "expert") == "play 5S"
    assert win_chance(table.view(0)) == 1


@every_size
def test_the_expert_never_passes_up_pegging_out(players):
    chances = 0
    for table, view in endgames(players, 40):
        need = view.target - view.scores[view.seat]
        if winning := {f"play {card}" for card in view.playable if total(view.scores_for(card)) >= need}:
            chances += 1
            assert table.suggest(view.seat) in winning
            assert hint(view)[0].move in winning
    assert chances >= 10


@every_size
def test_a_win_that_is_called_certain_cannot_be_lost(players):
    proofs = 0
    for table, view in endgames(players, 60):
        for card in view.playable:
            if certainty_of(view, card) is Certainty.SURE:
                proofs += 1
                assert wins_whatever_the_others_play(table, view.seat, view.seat, f"play {card}")
    assert proofs >= 3


def test_no_chance_lies_outside_0_to_1_and_only_a_certainty_reaches_1():
    for table, view in endgames(2, 15):
        for choice in hint(view):
            assert 0 <= choice.chance <= 1
            assert (choice.chance == 1) == bool(certainty_of(view, choice.cards[0]))
        assert 0 <= win_chance(table.view(1 - view.seat)) <= 1


def test_a_go_that_is_sure_to_come_is_a_certain_win():
    """The dealer has said go at 24, so either card takes the pone out, though neither scores."""
    table = in_play("KH 4C AS 2D 7S 8S", "QD 9D 9C JS 6C 6S", starter="3C", scores=(120, 120))
    play(table, "KH QD 4C")
    choice = choice_of(hint(table.view(0)), "play AS")
    assert choice.chance == 1
    assert "certain" in choice.reason


def test_a_pone_who_is_far_ahead_keeps_a_hand_that_is_sure_to_count_out():
    view = dealt("5H 5S JD KC 6D 7C", "AH 2H 3H 4H 6H 7H", starter="QS", scores=(111, 40)).view(0)
    best, *others = hint(view)
    assert (best.move, best.chance) == ("discard 6D 7C", 1)
    assert all(other.chance < 1 for other in others)
