import json
import random

import pytest

from engine import Outcome, Table, Tally, next_game
from engine.catalog import GAMES
from engine.cribbage.game import Cribbage
from engine.cribbage.match import Lifetime, Statistics, opposition, other_seat
from engine.cribbage.setup import seed_to_replay
from tests.playing import play_on, random_table


def finished(table):
    play_on(table, random.Random(1), moves=20_000)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_the_next_game_has_the_same_players_and_options_and_a_new_seed(game):
    table = finished(random_table(game, random.Random(1)))
    following = next_game(table)
    assert (following.game, following.players, following.history) == (game, table.players, [])
    assert following.seed not in (table.seed, next_game(table).seed)
    assert {name for name, value in table.options.items() if following.options[name] != value} <= {"first", "dealer"}


@pytest.mark.parametrize(("first", "then"), [(0, 1), (1, 2), (2, 0)])
def test_in_go_fish_the_first_turn_goes_round(first, then):
    assert next_game(finished(Table.start("gofish", list("ABC"), seed=1, first=first))).to_act() == (then,)


@pytest.mark.parametrize("players", ["AB", "ABC", "ABCD"])
@pytest.mark.parametrize("seed", [1, 2])
def test_in_cribbage_the_loser_deals_and_the_seed_alone_gives_the_same_cards(players, seed):
    table = finished(Table.start("cribbage", list(players), seed, target=61))
    following, scores = next_game(table), table.outcome().scores
    assert scores[following.view(None).dealer] == min(scores)
    assert Table.start("cribbage", list(players), following.seed, target=61).view(0) == following.view(0)


@pytest.mark.parametrize(("last", "then"), [(0, 1), (1, 3), (3, 1)])
def test_partners_who_lose_again_take_turns_to_deal(last, then):
    assert Cribbage.next_start({"dealer": last}, Outcome((0, 2), (61, 50, 61, 50))) == {"dealer": then}


@pytest.mark.parametrize("dealer", [0, 1, 2])
def test_a_seed_can_carry_the_first_dealer(dealer):
    table = Table.start("cribbage", list("ABC"), "demo", dealer=dealer)
    again = Table.start("cribbage", list("ABC"), seed_to_replay("demo", 3, dealer))
    assert (again.view(0).hand, again.view(0).dealer) == (table.view(0).hand, dealer)
    assert other_seat(again).view(0).hand == other_seat(table).view(0).hand


def test_a_game_still_going_has_no_next_and_counts_for_nobody():
    table = Table.start("gofish")
    assert Tally((2, 1)).after(table) == Tally((2, 1))
    with pytest.raises(ValueError, match="until this one is over"):
        next_game(table)


def test_a_shared_win_counts_for_each_winner():
    table = finished(Table.start("cribbage", list("ABCD"), seed=1, target=61))
    expected = {(0, 2): (2, 0, 2, 0), (1, 3): (0, 2, 0, 2)}[table.outcome().winners]
    assert Tally.start(4).after(table).after(table).wins == expected


@pytest.mark.parametrize("wins", [(1, -1), (1, True), (1, "2"), (1.0, 2), [1, 2], None])
def test_a_damaged_tally_is_refused(wins):
    with pytest.raises(ValueError, match="whole numbers"):
        Tally(wins)


def test_a_tally_counts_no_game_of_another_size():
    with pytest.raises(ValueError, match="for 3 players, not 2"):
        Tally.start(3).after(Table.start("gofish"))


def test_a_cribbage_lifetime_adds_games_and_takes_means():
    one = Statistics(deals=3, pegging_points=9, hands=2, hand_points=20, wins=1)
    two = Statistics(deals=1, pegging_points=1, hands=1, hand_points=4, cribs=1, crib_points=5)
    assert Lifetime().after(one).mean_crib is None
    both = Lifetime().after(one).after(two)
    assert (both.games, both.totals.wins, both.mean_hand, both.mean_crib, both.mean_pegging) == (2, 1, 8, 5, 2.5)
    assert Lifetime.from_counts(json.loads(json.dumps(both.counts()))) == both
    assert Lifetime.from_counts({"wins": 1}) == Lifetime(0, Statistics(wins=1))


@pytest.mark.parametrize(
    ("players", "against"),
    [
        (["A", "B"], "people"),
        (["A", "bot:expert", "bot:steady"], "expert"),
        (["A", "bot:easy", "bot:expert", "B"], "easy"),
        (["A", "B", "bot:expert", "C"], "people"),
    ],
)
def test_a_cribbage_game_counts_against_the_strongest_bot_of_another_side(players, against):
    assert opposition(Table.start("cribbage", players), 0) == against
