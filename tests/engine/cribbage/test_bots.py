import gzip
import subprocess
import sys
from statistics import fmean

import pytest

from engine import Table
from engine.cards import PlayingCard
from engine.cribbage.bots.habits import exactly, hand_shares
from engine.cribbage.bots.outlooks import AfterCut
from engine.cribbage.bots.win_chances import NEEDS, before_deal
from engine.cribbage.discards import analyse_discards, crib_mean
from engine.cribbage.moves import discard_move
from tests.engine.cribbage.helpers import dealt, finished, in_play, play
from tools.train.cribbage import BOT_TABLES, TABLES


def test_steady_throws_for_the_best_mean():
    table = Table.start("cribbage", seed=4)
    for seat in (0, 1):
        view = table.view(seat)
        sign = 1 if view.own_crib else -1
        throws = analyse_discards(view.hand, view.own_crib)
        best = max(throws, key=lambda throw: throw.mean + sign * crib_mean(throw.thrown, view.own_crib))
        assert table.suggest(seat, "steady") == discard_move(best.thrown)


@pytest.mark.parametrize(
    ("dealer_holds", "lead", "reply"),
    [
        ("7D 8D 9D 2D", "7H", {"play 7D", "play 8D"}),  # The most points.
        ("AD AC AS 9D", "4H", {"play 9D"}),  # Not five.
    ],
)
def test_steady_pegs_for_the_points_in_front_of_it(dealer_holds, lead, reply):
    table = in_play("7H 4H KH QH 2S 3S", f"{dealer_holds} 6C 6S", starter="5C")
    play(table, lead)
    assert table.suggest(1, "steady") in reply


def test_steady_does_not_leave_twenty_one():
    table = in_play("KH AH AC 3H 2S 3S", "QD 9D 9C 9S 6C 6S", starter="5C")
    play(table, "KH QD")
    assert table.suggest(0, "steady") == "play 3H"


def test_the_expert_keeps_a_perfect_hand_and_does_not_lead_a_five():
    table = dealt("5H 5C 5S JD KC 9S", "AH 2H 3H 4H 6H 7H", starter="QS")
    assert table.suggest(0) == "discard 9S KC"
    table = in_play("5H 4C JS QD KC 9S", "AH 2H 3H 4H 6H 7H", starter="8S")
    assert table.suggest(0) != "play 5H"


def test_the_expert_pegs_out_when_it_can():
    table = in_play("7H 4H KH QH 2S 3S", "7D 3D 9D 2D 6C 6S", starter="5C", scores=(60, 119))
    play(table, "7H")
    assert table.suggest(1) == "play 7D"


@pytest.mark.parametrize(("scores", "takes_the_pair"), [((40, 40), True), ((117, 115), False)])
def test_the_expert_risks_a_pair_royal_only_when_it_can_afford_to(scores, takes_the_pair):
    """In the second position the pone will count out for certain, and can lose only to six points of pegging."""
    table = in_play("4H 5H 5C JH 2S 3S", "9D KD 5D 2D 7C 7S", starter="QC", scores=scores)
    play(table, "4H 5D")
    assert table.suggest(0).startswith("play 5") == takes_the_pair


def test_a_dealer_who_must_peg_out_keeps_low_cards():
    hands = "7H 8H 9H 7S 6S 6C", "AD 2C 4S JD QD KD"
    assert dealt(*hands, starter="5C", scores=(40, 40)).suggest(1) == "discard 2C 4S"
    assert set(dealt(*hands, starter="5C", scores=(118, 118)).suggest(1).split()[1:]) <= {"JD", "QD", "KD"}


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_expert_beats_random_play(players):
    levels = ["expert", "easy", "expert" if players == 4 else "easy", "easy"][:players]
    assert fmean(0 in finished(*levels, seed=seed).outcome().winners for seed in range(12)) > 0.7


def test_the_first_dealer_is_rated_at_about_56_percent():
    assert before_deal(121, 121, is_dealer=True) == pytest.approx(0.56, abs=0.01)
    assert before_deal(121, 121, is_dealer=False) == pytest.approx(0.44, abs=0.01)


def test_a_point_never_hurts():
    for need in range(1, NEEDS - 1):
        for other in range(1, NEEDS):
            assert before_deal(need, other, True) >= before_deal(need + 1, other, True)
            assert before_deal(other, need, True) <= before_deal(other, need + 1, True)


def test_the_chances_respect_the_order_of_counting():
    unseen = hand_shares(False, (), PlayingCard.parse("KC"))
    as_pone, as_dealer = (AfterCut(is_dealer, 8, unseen, exactly(4)).chance(4, 4) for is_dealer in (False, True))
    assert as_pone == 1
    assert as_dealer < 0.2


def test_the_tables_are_small():
    assert sum(len(gzip.compress(table.read_bytes())) for table in [*TABLES.iterdir(), *BOT_TABLES.iterdir()]) < 600_000


def test_starting_a_game_loads_no_table_and_no_bot():
    script = """
import sys
from engine import Table
from engine.cards import PlayingCard
from engine.cribbage.hand import rank_points
Table.start("cribbage").view(0)
assert rank_points.cache_info().currsize == 0
assert not {"engine.cribbage.discards", "engine.cribbage.bots.expert", "numpy"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=TABLES.parents[2], check=False).returncode == 0
