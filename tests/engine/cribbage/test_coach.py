import pytest

from engine.cribbage.coach import choice_of, hint, warning, win_chance
from tests.engine.cribbage.helpers import dealt, finished, in_play, play

every_size = pytest.mark.parametrize("players", [2, 3, 4])


@every_size
def test_a_hint_ranks_every_move_with_the_experts_first(players):
    for table, seat, _ in finished(*["easy"] * players, seed=1, target=61).positions():
        choices = hint(table.view(seat))
        assert choices[0].move == table.suggest(seat, "expert")
        assert sorted(choice.move for choice in choices) == sorted(table.moves(seat))
        costs = [choice.cost for choice in choices]
        assert costs == sorted(costs)
        assert costs[0] == 0
        assert all(choice.reason.endswith(".") and (choice.chance is None) == (players > 2) for choice in choices)


def test_there_is_no_hint_out_of_turn():
    table = in_play("KH 5H 5C QH 2S 3S", "KD 9D 8D 2D 6C 6S", starter="AC")
    for seat in (1, None):
        with pytest.raises(ValueError, match="not this player's turn"):
            hint(table.view(seat))
    with pytest.raises(ValueError, match="not one of the moves"):
        warning(table.view(0), "play KD")


def test_the_reason_for_a_play_names_its_points_risks_and_traps():
    table = in_play("4H 4C 5C QH 2S 3S", "JD 9D 8D 7D 6C 6S", starter="AC")
    choices = hint(table.view(0))
    assert choice_of(choices, "play 4H").reason == (
        "Makes the count 4. A four would give them 2, with 2 such cards unseen. "
        "If they play a four, your four scores 6 back."
    )
    assert "A five or ten-card would give them 2, with 18 such cards" in choice_of(choices, "play 5C").reason
    play(table, "QH JD 4H")
    assert choice_of(hint(table.view(1)), "play 7D").reason == "Pegs two for thirty-one."


def test_a_hint_says_when_the_score_changes_the_best_move():
    table = dealt("7H 8H 9H 7S 6S 6C", "AD 2C 4S JD QD KD", starter="5C", scores=(118, 118))
    best = hint(table.view(1))[0]
    assert "at this score" in best.reason


@pytest.mark.parametrize("scores", [(0, 0), (10, 100)], ids=["even", "hopeless"])
def test_only_a_costly_throw_brings_a_warning(scores):
    view = dealt("5H 5C 5S JD KC 9S", "AH 2H 3H 4H 6H 7H", starter="QS", scores=scores).view(0)
    assert warning(view, "discard KC 9S") is None
    assert warning(view, "discard 5H 5C").startswith("That throw")


def test_each_player_has_a_chance_at_every_moment():
    game = finished("steady", "steady", seed=2, by_hand=[0, 1])
    for table, _, _ in game.positions():
        assert all(0 <= win_chance(table.view(seat)) <= 1 for seat in (0, 1))
    assert [win_chance(game.view(seat)) for seat in (0, 1)] == [seat in game.outcome().winners for seat in (0, 1)]
    assert win_chance(game.view(None)) is None


def test_a_pone_who_is_about_to_count_out_has_won():
    table = in_play("KH KD QH QD AS 3S", "9H 9D 8H 2D 7C KC", starter="4C", scores=(116, 117), by_hand=[0])
    play(table, "KH 9H QH 2D KD 9D QD 8H")
    assert [win_chance(table.view(seat)) for seat in (0, 1)] == [1, 0]


def test_nothing_is_scored_back_after_a_reply_that_ends_the_game():
    view = in_play("4H 4C 5C QH 2S 3S", "JD 9D 8D 7D 6C 6S", starter="AC", scores=(100, 119)).view(0)
    assert choice_of(hint(view), "play 4H").reason.startswith(
        "Makes the count 4. A four would give them 2 and the game, with 2 such cards unseen."
    )
    assert not [choice for choice in hint(view) if "back" in choice.reason]


def test_a_reply_that_ends_the_game_is_told_from_one_that_only_scores():
    table = in_play("6H KH QH JH 2S 3S", "6D 6C 3D 2D KC KS", starter="AC", scores=(115, 100))
    play(table, "6H")
    assert choice_of(hint(table.view(1)), "play 6D").reason.startswith(
        "Pegs two for a pair. A three or six would give them up to 6, with 4 such cards unseen. "
        "A six would give them the game. If they play a three, your three scores 2 back."
    )


@pytest.mark.parametrize(
    ("hands", "played", "pegs"),
    [
        (("KH QH JH 9H 2S 3S", "6D AD 2D 8D KC KS"), "KH 6D QH AD", "Pegs one for the go"),
        (
            ("KH QH 2H 7H 2S 3S", "KD 9D 4D 8D KC KS"),
            "QH 9D KH 2H 4D 7H 8D",
            "Pegs one for the last card",
        ),
    ],
)
def test_a_card_that_nothing_can_follow_is_given_its_point(hands, played, pegs):
    table = in_play(*hands, starter="4C")
    play(table, played)
    assert hint(table.view(1))[0].reason == f"{pegs}."
    table._state.board.scores = (100, 120)
    assert hint(table.view(1))[0].reason.startswith(f"{pegs}, and wins the game.")
