import pickle
import random

import pytest

from engine import BadSetup
from engine.arena import Arena, BotFault, Share


def first(view, moves):
    return moves[0]


def at_random(view, moves):
    return random.choice(moves)


@pytest.mark.parametrize(("game", "count"), [("cribbage", 2), ("cribbage", 3), ("cribbage", 4), ("gofish", 3)])
def test_duplicate_deals_leave_no_luck_between_equal_bots(game, count):
    assert Arena(game, [first] * count).play_round("s") == pytest.approx([1 / count] * count)


def test_each_bot_has_each_seat_with_the_same_cards():
    played = list(Arena("gofish", ["easy", "steady", first]).tables("s"))
    assert [seating for _, seating in played] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
    assert len({table.at(0).view(0).hand for table, _ in played}) == 1


def test_two_bots_in_four_seats_are_partners():
    arena = Arena("cribbage", ["steady", "easy"], seats=4)
    assert [seating for _, seating in arena.tables("s")] == [[0, 1, 0, 1], [1, 0, 1, 0]]
    assert arena.play_round("s") == [1, 0]


def test_a_seed_repeats_a_random_bot_and_leaves_the_callers_numbers_alone():
    arena, before = Arena("gofish", [at_random, "easy"]), random.getstate()
    once, again = ([table.history for table, _ in arena.tables("s")] for _ in range(2))
    assert (once, random.getstate()) == (again, before)


def test_the_margin_is_taken_over_rounds():
    assert str(Share.of([1, 0.5, 0.5, 0] * 25)) == "50.0% ± 7.0"
    assert (Share.of([1]).margin, Share.of([1] * 100).margin) == (1, 0.03)


def test_a_game_that_never_ends_is_shared():
    arena = Arena("gofish", [first] * 4, {"rules": "full"})
    seed = next(seed for seed in arena.seeds(80, "s") if not next(arena.tables(seed))[0].outcome())
    assert arena.play_round(seed) == pytest.approx([0.25] * 4)


@pytest.mark.parametrize(
    ("bot", "what"),
    [
        (lambda view, moves: 1 / 0, "raised ZeroDivisionError"),
        (lambda view, moves: None, "made the illegal move None"),
        (lambda view, moves: "play 5H", "made the illegal move 'play 5H'"),
    ],
)
def test_a_fault_names_the_bot_and_the_seed_even_from_another_process(bot, what):
    with pytest.raises(BotFault) as caught:
        Arena("cribbage", ["easy", bot]).run(seed="s")
    assert str(pickle.loads(pickle.dumps(caught.value))).startswith(f"Bot 2, with the seed 's', {what}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hanoi", ["easy", "easy"]), "has no bots"),
        (("cribbage", ["easy"]), "two bots or more"),
        (("cribbage", ["easy"] * 5), "2 to 4 players"),
        (("cribbage", ["easy", "easy"], {}, 3), "same number of seats"),
        (("gofish", ["easy", "wise"]), "no “wise” bot"),
        (("gofish", ["easy", "easy"], {"rules": "odd"}), "odd"),
    ],
)
def test_a_wrong_arena_is_refused(arguments, cause):
    with pytest.raises(BadSetup, match=cause):
        Arena(*arguments)
