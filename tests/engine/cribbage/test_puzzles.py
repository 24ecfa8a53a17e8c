"""Which puzzle training sets next."""

import pytest

from engine.cribbage.playing.past_games import PastGames
from engine.cribbage.review import STEPS
from engine.cribbage.study.training import REST, Training
from tests.engine.cribbage.helpers import run_out, short_game
from tests.engine.stores import NOW, store_over


def training_with(storage, person=""):
    return Training(store_over(storage), person, lambda: "demo")


def storage_with(*games):
    past = PastGames(store_over(storage := {}))
    for game in games:
        past.add_once(game, NOW)
    return storage


def next_puzzle(training):
    training.next()
    while not training.attempt:
        run_out(training.judging) if training.judging else training.find_puzzle()
    return training


def solve(training):
    training.attempt.try_(training.attempt.puzzle.table.suggest(training.attempt.puzzle.seat))
    return training


def slips_in(storage):
    return [slip for game in PastGames(store_over(storage)).newest_first() for slip in game.slips]


@pytest.fixture(scope="module")
def judged():
    next_puzzle(training_with(storage := storage_with(short_game())))
    return storage


def test_with_no_games_it_deals_each_kind_in_turn():
    training = training_with({})
    assert [solve(next_puzzle(training)).attempt.view.phase for _ in STEPS] == list(STEPS)
    assert (training.right, training.tried, training.source) == (3, 3, None)


def test_slips_come_worst_first_and_go_once_they_are_right(judged):
    training, slips = training_with(storage := dict(judged)), slips_in(judged)
    met = [solve(next_puzzle(training)).source.slip for _ in slips]
    assert met == sorted(slips, key=lambda slip: -slip.tenths)
    assert (slips_in(storage), training.left, next_puzzle(training).source) == ([], 0, None)


def test_a_missed_slip_rests_and_then_comes_first_but_last_on_another_day(judged):
    training = next_puzzle(training_with(storage := dict(judged)))
    missed = training.source.slip._replace(misses=1)
    training.attempt.try_(training.source.made.made.move)
    assert (missed in slips_in(storage), training.right, training.left) == (True, 0, len(slips_in(judged)))
    assert next_puzzle(training_with(dict(storage))).source.slip != missed
    assert missed not in [solve(next_puzzle(training)).source.slip for _ in range(REST)]
    assert next_puzzle(training).source.slip == missed


def test_only_one_new_game_is_judged_before_a_puzzle():
    next_puzzle(training_with(storage := storage_with(short_game(), short_game(seed="other"))))
    assert sorted(game.given is None for game in PastGames(store_over(storage)).newest_first()) == [False, True]


def test_it_never_guesses_whose_mistakes_to_set(judged):
    (training := training_with(storage_with(short_game("Ann,Bo")))).find_puzzle()
    assert (training.must_ask_who, training.people, training.judging) == (True, ["Ann", "Bo"], None)
    assert next_puzzle(training_with(dict(judged), "Bo")).source is None
