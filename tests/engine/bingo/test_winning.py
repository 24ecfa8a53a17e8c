"""Checking a card, tracking a set, and the odds."""

import itertools
import random
import statistics

import pytest

from engine.bingo import (
    CardSet,
    Ninety,
    SeventyFive,
    Tracker,
    Words,
    chances,
    check_card,
    forecast,
    mean_calls,
    pattern_for,
)
from engine.bingo.ready_made import letters
from engine.bingo.winning.patterns import patterns_for

BALLS = SeventyFive()
LINE = pattern_for(BALLS, "line")
CARD = tuple(None if (row, column) == (2, 2) else 15 * column + row + 1 for row in range(5) for column in range(5))


def test_a_winner_shows_the_shape_that_it_completed_first():
    verdict = check_card(CARD, LINE, [1, 2, 4, 5, 18, 75, 63, 48, 3, 70])
    assert (verdict.won_on, verdict.lacks) == (9, ())
    verdict = check_card(CARD, LINE, [3, 18, 48, 63, 1, 2, 4, 5])
    assert (verdict.won_on, verdict.shape) == (4, {10, 11, 12, 13, 14})


def test_a_card_that_has_not_won_shows_what_it_lacks():
    verdict = check_card(CARD, pattern_for(BALLS, "corners"), [1, 65, 33, 2])
    assert (verdict.won_on, verdict.lacks, verdict.covered) == (None, (61, 5), {0, 5, 12, 24})


@pytest.mark.parametrize("variety", [BALLS, Ninety(), Words(letters(), 3), Words(letters(), 4)])
def test_the_tracker_agrees_with_checking_each_card(variety):
    dice, cards = random.Random(1), CardSet.of(variety, 24, "track")
    tracker = Tracker(cards)
    for key, share in itertools.product(patterns_for(variety), (0, 0.5, 0.85)):
        pattern, calls = pattern_for(variety, key), dice.sample(variety.balls, int(share * len(variety.balls)))
        lacks = {n: len(check_card(cards.squares(n), pattern, calls).lacks) for n in range(1, 25)}
        expected = [tuple(n for n in lacks if lacks[n] == away) for away in (0, 1)]
        assert list(tracker.standing(pattern, calls)) == expected


def test_one_card_has_the_published_chances():
    within = chances(BALLS, LINE)
    assert [round(within[calls], 6) for calls in (19, 20, 25)] == [0.017993, 0.022874, 0.063961]
    assert [round(within[call] - within[call - 1], 8) for call in (4, 10, 18)] == [0.00000329, 0.00033478, 0.00330168]


@pytest.mark.parametrize(
    ("variety", "key", "mean"),
    [
        (BALLS, "line", 41.3686),
        (BALLS, "corners", 60.8),
        (BALLS, "x", 67.5556),
        (BALLS, "blackout", 72.96),
        (Ninety(), "line", 64.6307),
        (Ninety(), "two-lines", 77.5568),
        (Ninety(), "full-house", 85.3125),
    ],
)
def test_the_mean_calls_for_one_card(variety, key, mean):
    assert round(mean_calls(variety, pattern_for(variety, key)), 4) == mean


def test_skipping_columns_shortens_the_game():
    assert mean_calls(BALLS, pattern_for(BALLS, "corners"), skip=True) == pytest.approx(4 * 31 / 5)


@pytest.mark.parametrize("key", ["two-lines", "six-pack", "x../.../.x.:turn:slide"])
def test_the_chances_agree_with_counting_every_set_of_calls(key):
    words = Words(letters()[:10], 3)
    pattern, squares = pattern_for(words, key), CardSet.of(words, 1).squares(1)
    counted = [
        statistics.mean(
            not check_card(squares, pattern, calls).lacks for calls in itertools.combinations(words.balls, n)
        )
        for n in range(11)
    ]
    assert chances(words, pattern) == pytest.approx(counted)


def test_thirty_cards_first_win_at_about_twenty_calls():
    likely = forecast(BALLS, LINE, 30)
    assert likely.mean == pytest.approx(20.4, abs=0.3)
    assert likely.early < likely.mean < likely.late
