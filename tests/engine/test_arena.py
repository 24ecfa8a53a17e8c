import pickle
import random
import sys
from subprocess import PIPE, run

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
    share = Share.of([1, 0.5, 0.5, 0] * 25)
    assert (str(share), round(share.margin, 2)) == ("50.0% (43.1% to 56.9%)", 0.07)


def test_the_interval_of_wins_and_losses_is_agresti_and_coulls():
    share, padded = Share.of([1] * 7 + [0] * 13), 9 / 24
    reach = 1.96 * (padded * (1 - padded) / 24) ** 0.5
    assert (share.won, share.low, share.high) == pytest.approx((0.35, padded - reach, padded + reach))


@pytest.mark.parametrize("rounds", [1, 2, 10, 1000])
def test_the_interval_holds_the_share_and_stays_between_none_and_all(rounds):
    for sample in (0, 0.25, 0.5, 1):
        share = Share.of([sample] * rounds)
        assert 0 <= share.low <= share.won <= share.high <= 1
        assert share.low < share.high
    assert str(Share.of([1] * 10)) == "100.0% (67.4% to 100.0%)"


@pytest.mark.parametrize("chance", [0.5, 0.8, 0.97])
def test_the_interval_holds_the_true_share_about_19_times_in_20(chance):
    source = random.Random(chance)
    runs = ([sum(source.random() < chance for _ in range(2)) / 2 for _ in range(20)] for _ in range(2000))
    assert sum(share.low <= chance <= share.high for share in map(Share.of, runs)) > 0.93 * 2000


def test_a_set_of_cards_has_the_same_order_in_every_python():
    script = "from engine.cards import ALL_CARDS; print(set(ALL_CARDS[::5]))"
    runs = [run([sys.executable, "-c", script], env={"PYTHONHASHSEED": seed}, stdout=PIPE, check=True) for seed in "12"]
    assert runs[0].stdout == runs[1].stdout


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
