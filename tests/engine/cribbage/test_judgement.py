"""The discard tool and the hint share one judgement."""

from statistics import fmean

import pytest

from engine import Table
from engine.cards import ALL_CARDS, PlayingCard
from engine.cribbage.bots.habits import crib_shares, hand_shares
from engine.cribbage.coach import hint
from engine.cribbage.judgement import judge_throws
from tests.engine.cribbage.helpers import cards


def mean(shares):
    return sum(points * share for points, share in enumerate(shares)) / sum(shares)


@pytest.mark.parametrize("scores", [(0, 0), (60, 85), (100, 96), (112, 118), (119, 110)])
def test_at_a_score_it_is_the_hint(scores):
    for seed in range(3):
        table = Table.start("cribbage", seed=seed)
        table._state.board.scores = scores
        view = table.view(0)
        ranked, choices = judge_throws(view.hand, view.own_crib, scores=scores), hint(view)
        assert choices[0].move == table.suggest(0)
        assert [(each.throw.thrown, each.points, each.chance) for each in ranked] == [
            (each.cards, each.points, each.chance) for each in choices
        ]
        assert choices[0].reason.endswith(ranked[0].remark)


@pytest.mark.parametrize("players", [3, 4])
def test_with_three_or_four_it_is_the_hint(players):
    for seed in range(10):
        view = Table.start("cribbage", list("ABCD"[:players]), seed).view(0)
        ranked = judge_throws(view.hand, view.own_crib, players)
        assert [(each.throw.thrown, each.points) for each in ranked] == [
            (each.cards, each.points) for each in hint(view)
        ]


def test_without_scores_it_ranks_by_hand_crib_and_pegging():
    dealt = cards("AD 2C 4S JD QD KD")
    ranked = judge_throws(dealt, own_crib=True)
    points = [each.throw.net + each.pegging for each in ranked]
    assert [each.points for each in ranked] == points == sorted(points, reverse=True)
    assert {each.chance for each in ranked} == {None}
    pegging = {each.throw.thrown: each.pegging for each in ranked}
    assert pegging[cards("QD KD")] > pegging[cards("AD 2C")]
    assert all(each.pegging < pegging[each.throw.thrown] for each in judge_throws(dealt, own_crib=False))


def test_it_says_why_where_the_score_changes_the_throw():
    dealt = cards("AD 2C 4S JD QD KD")
    usual, at_the_end = (judge_throws(dealt, True, scores=scores)[0] for scores in (None, (118, 118)))
    assert usual.throw != at_the_end.throw
    assert at_the_end.remark.startswith(f"Throwing {' '.join(map(str, usual.throw.thrown))} is better for points")
    assert "the pegging may settle the game" in at_the_end.remark


def test_a_game_to_61_is_the_second_half_of_one_to_121():
    dealt = cards("5H 5S 6D 7C JH KD")
    assert judge_throws(dealt, False, scores=(50, 41), target=61) == judge_throws(dealt, False, scores=(110, 101))


@pytest.mark.parametrize("kept", ["10S KS KC QC", "8S 8C 9S 9C", "AS 2C 3S 4C"])
def test_the_crib_is_valued_beside_the_kept_cards(kept):
    """The figure is checked against a sum over every starter and every throw of the opponent's."""
    thrown, kept = cards("JH QD"), cards(kept)
    crib = next(each.throw.crib for each in judge_throws(thrown + kept, True) if set(each.throw.thrown) == set(thrown))
    starters = [card for card in ALL_CARDS if card not in thrown + kept]
    assert crib == pytest.approx(fmean(mean(crib_shares(True, thrown, kept, card)) for card in starters), abs=0.15)


def test_the_cards_played_tell_of_the_hand():
    starter = PlayingCard.parse("KC")
    unread, fives, scattered = (mean(hand_shares(False, cards(text), starter)) for text in ("", "5H 5S", "2H 9S"))
    assert scattered < unread < fives - 4


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ({"scores": (121, 0)}, "from 0 to 120, not"),
        ({"scores": (0, -1)}, "from 0 to 120, not"),
        ({"scores": (1.5, 0)}, "whole number"),
        ({"scores": (61, 0), "target": 61}, "from 0 to 60"),
        ({"scores": (0, 0), "target": 100}, "121 or to 61"),
        ({"scores": (0, 0, 0)}, "game of two"),
    ],
)
def test_bad_scores_are_refused_with_the_reason(more, reason):
    with pytest.raises(ValueError, match=reason):
        judge_throws(cards("5H 5S 6D 7C JH KD"), True, **more)
