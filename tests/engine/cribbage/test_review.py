import pytest

from engine import IllegalMove, Table
from engine.cribbage.coach import hint
from engine.cribbage.review import STEPS, decisions, given_away, judge, margin, review
from engine.cribbage.study.puzzles import dealt_puzzle, is_right, worst
from engine.cribbage.view import Phase
from tests.engine.cribbage.helpers import dealt, finished, in_play, play

RICH, POOR = "5H 5C 5S JD KC 9S", "AH 2H 3H 4H 6H 7H"


@pytest.fixture(scope="module")
def careless():
    """A game between two who throw, play and count at random, and its decisions."""
    table = finished("easy", "easy", seed=6, by_hand=[0], muggins=True)
    return table, list(decisions(table))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_review_sets_each_decision_beside_the_best(players):
    table = finished("easy", *["expert"] * (players - 1), seed=3, target=61)
    judged = list(decisions(table))
    assert [(each.seat, each.made.move) for each in judged] == table.history
    summary = review(table, 0, judged)
    costs = sorted((each.made.cost for each in summary.decisions), reverse=True)
    assert [each.made.cost for each in summary.costliest] == costs[:3]
    assert -sum(costs) - 1e-9 <= summary.own_play <= -min(costs[0], summary.start or costs[0]) + 1e-9
    assert summary.their_play == 0
    assert summary.start + summary.cards + summary.own_play == pytest.approx(summary.result)
    assert [moment.number for moment in summary.series][1:-1] == [each.number for each in judged if each.seat == 0]
    assert review(table, 1, judged).costliest == ()
    assert given_away(judged, 1).total == 0


def test_a_review_does_its_own_judging_if_it_is_given_none():
    table = finished("easy", "easy", "easy", seed=3, target=61)
    assert review(table, 0) == review(table, 0, decisions(table))


def test_nobody_gives_away_more_chance_than_there_is(careless):
    table, judged = careless
    first, second = review(table, 0, judged), review(table, 1, judged)
    assert sum(each.made.cost for each in first.decisions) > first.start
    assert -first.start <= first.own_play < 0 < first.their_play <= second.start
    assert -1 <= first.cards <= 1
    assert (first.own_play, first.cards) == pytest.approx((-second.their_play, -second.cards))
    assert {first.series[-1].chance, second.series[-1].chance} == {0, 1}


def test_a_three_handed_game_ends_on_the_lead_over_the_best_other_side():
    table = finished("easy", "steady", "steady", seed=1)
    judged, scores = list(decisions(table)), table.outcome().scores
    assert len(set(scores)) == 3
    for seat in range(3):
        lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
        summary, split = review(table, seat, judged), margin(table, seat, judged)
        assert summary.result == summary.series[-1].lead == split.lead == lead
        assert split.own_play == -given_away(judged, seat).total
        assert split.cards + split.own_play + split.their_play == pytest.approx(lead)


@pytest.mark.parametrize("scores", [(0, 0), (10, 100), (100, 10)], ids=["even", "hopeless", "safe"])
def test_a_throw_that_gives_points_away_is_a_mistake_however_the_game_stands(scores, monkeypatch):
    monkeypatch.setattr(Table, "at", lambda *_: dealt(RICH, POOR, starter="QS", scores=scores))
    decision = judge(dealt(RICH, POOR, starter="QS", scores=scores), 0, "discard 5h 5c")
    assert decision.given_away > 3
    assert decision.is_mistake
    assert decision.is_serious


def test_a_card_that_wins_the_game_gives_nothing_away(monkeypatch):
    def position():
        table = in_play("7H 2C 3C 4C KS QS", "7D 8D 9C 10C KD QD", starter="AS", scores=(0, 119))
        play(table, "7H")
        return table

    monkeypatch.setattr(Table, "at", lambda *_: position())
    assert [judge(position(), 1, f"play {card}").is_mistake for card in ("7D", "8D", "10C")] == [False, False, True]


def test_another_move_is_judged_as_the_hint_was_and_changes_nothing(careless):
    table, judged = careless
    for made in judged[:14]:
        position = table.at(made.number)
        assert judge(position, made.seat, made.made.move) == made
        assert len(position.history) == made.number
        assert made.view.counting or made.best == hint(position.view(made.seat))[0]
    with pytest.raises(IllegalMove):
        judge(table.at(0), 0, "claim 3")


def test_a_count_gives_away_what_it_missed_and_what_muggins_took(careless):
    counts = [each for each in careless[1] if each.view.counting][:-1]
    errors = [int(each.made.move.split()[1]) - each.view.counting.hand.tally() for each in counts]
    assert min(errors) < 0 < max(errors)
    assert [each.given_away for each in counts] == [error if error > 0 else -2 * error for error in errors]


def test_the_quick_way_passes_over_only_forced_moves_and_other_seats(careless):
    table, judged = careless
    assert list(decisions(table, seats=[1], forced=False)) == [e for e in judged if e.seat == 1 and not e.is_forced]


def test_a_game_in_progress_cannot_be_reviewed():
    with pytest.raises(ValueError, match="finished game"):
        decisions(Table.start("cribbage"))


def test_the_worst_of_each_kind_become_puzzles(careless):
    judged = careless[1]
    puzzles = worst(judged, 0)
    assert [each.view.phase for each in puzzles] == [step for step in STEPS for _ in range(2)]
    for first in puzzles[::2]:
        same_kind = [each for each in judged if each.seat == 0 and each.view.phase is first.view.phase]
        assert first.given_away == max(each.given_away for each in same_kind)
    assert not any(map(is_right, puzzles))


@pytest.mark.parametrize("phase", STEPS)
def test_a_dealt_puzzle_has_right_and_wrong_answers(phase):
    puzzle = dealt_puzzle("demo", phase)
    assert puzzle.view.phase is phase
    moves = puzzle.table.moves(0)
    right = [move for move in moves if is_right(puzzle.judge(move))]
    assert 0 < len(right) <= len(moves) / 2
    assert not puzzle.view.counting or right == [f"claim {puzzle.view.counting.hand.tally()}"]


def test_an_overclaim_that_costs_nothing_still_gets_no_tick():
    decision = dealt_puzzle("demo", Phase.SHOW).judge("claim 29")
    assert (decision.given_away, decision.is_mistake) == (0, True)
