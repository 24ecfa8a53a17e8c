import random
from collections import Counter
from statistics import fmean

import pytest

from engine.cards import ALL_CARDS
from engine.cribbage.discards import analyse_discards, crib_mean
from engine.cribbage.scoring import show_scores, total
from tests.engine.cribbage.helpers import cards

_dice = random.Random(1)
DEALS = [
    cards("2H 4H 9H JH JS 5D"),
    cards("5H 5C 5S 5D JD JH"),
    cards("AS 3S 7S JS KS"),
    *(_dice.sample(ALL_CARDS, size) for size in (5, 6, 6, 6)),
]


@pytest.mark.parametrize("dealt", DEALS, ids=str)
def test_every_throw_is_exact_over_all_starters(dealt):
    throws = analyse_discards(dealt, own_crib=True)
    assert len({throw.thrown for throw in throws}) == {5: 5, 6: 15}[len(dealt)]
    for throw in throws:
        assert sorted(throw.thrown + throw.kept) == sorted(dealt)
        scores = [total(show_scores(throw.kept, starter)) for starter in ALL_CARDS if starter not in dealt]
        assert (throw.least, throw.mean, throw.most) == (min(scores), pytest.approx(fmean(scores)), max(scores))
        assert Counter(dict(enumerate(throw.spread))) == Counter(scores)


@pytest.mark.parametrize(("own_crib", "sign"), [(True, 1), (False, -1)])
def test_throws_are_ranked_by_the_hand_with_or_against_the_crib(own_crib, sign):
    throws = analyse_discards(DEALS[0], own_crib)
    nets = [throw.mean + sign * throw.crib for throw in throws]
    assert [throw.net for throw in throws] == nets == sorted(nets, reverse=True)


@pytest.mark.parametrize(
    ("thrown", "own", "opponents"),
    [
        ("5H 5S", 8.79, 9.37),
        ("2H 3S", 7.00, 7.33),
        ("7H 8S", 6.53, 7.63),
        ("AH KS", 3.41, 4.30),
        ("10H KS", 2.84, 3.88),
    ],
)
def test_the_crib_agrees_with_schells_figures(thrown, own, opponents):
    assert crib_mean(cards(thrown), own_crib=True) == pytest.approx(own, abs=0.3)
    assert crib_mean(cards(thrown), own_crib=False) == pytest.approx(opponents, abs=0.3)


def test_a_flush_and_nobs_count_in_the_crib():
    assert crib_mean(cards("2H 9H"), True) > crib_mean(cards("2H 9S"), True)
    assert crib_mean(cards("AH JS"), True) > crib_mean(cards("AH QS"), True) + 0.15


@pytest.mark.parametrize("players", [3, 4])
def test_with_one_card_to_throw_a_five_is_best_for_the_crib(players):
    throws = analyse_discards(cards("2H 5S 8D JC KH"), False, players)
    assert max(throws, key=lambda throw: throw.crib).thrown == cards("5S")


@pytest.mark.parametrize(
    ("dealt", "players", "reason"),
    [
        (ALL_CARDS[:4], None, "six cards for two players and five for three or four, not 4"),
        (ALL_CARDS[:6], 3, "not 6"),
        (ALL_CARDS[:5], 5, "2 to 4 players"),
        (ALL_CARDS[:5] + ALL_CARDS[:1], None, "ace of hearts is there twice"),
    ],
)
def test_a_bad_deal_is_refused_with_its_reason(dealt, players, reason):
    with pytest.raises(ValueError, match=reason):
        analyse_discards(dealt, True, players)
