import pytest

from engine import IllegalMove, Table, next_game
from engine.cribbage.pegboard.moves import NO_HAND_SCORES
from tests.engine.cribbage.test_scoring import HAND_FREQUENCIES


def board(*moves, players="AB", **options):
    table = Table.start("pegboard", list(players), **options)
    for move in moves:
        table.play(0, move)
    return table


def test_the_back_peg_leaps_over_the_front_one():
    view = board("peg 0 2", "peg 1 5", "peg 0 8", "hand 0 0", "crib 0 4").view(None)
    assert (view.scores, view.pegs) == ((14, 5), ((14, 10), (5, 0)))


@pytest.mark.parametrize(
    ("cards", "as_hand", "as_crib"),
    [("8S 7S 7C AD 7H", 18, 18), ("5H 5C 5S JD 5D", 29, 29), ("2H 4H 6H 8H 10S", 4, 0), ("2h 4h 6h 8h th", 5, 5)],
)
def test_five_cards_are_counted_with_the_starter_last(cards, as_hand, as_crib):
    table = board(f"hand 0 {cards}", f"crib 1 {cards}")
    assert Table.loads(table.dumps()).view(None).scores == (as_hand, as_crib)


@pytest.mark.parametrize("points", [19, 25, 26, 27, 30])
def test_a_score_that_no_hand_can_have_is_refused_only_as_a_hand(points):
    for verb in ("hand", "crib"):
        with pytest.raises(IllegalMove, match=f"No hand can score {points}"):
            board(f"{verb} 0 {points}")
    assert board(f"peg 0 {points}").view(None).scores == (points, 0)


def test_the_refused_scores_are_those_that_never_come_up_among_all_hands():
    assert tuple(points for points, hands in enumerate(HAND_FREQUENCIES.split()) if hands == "0") == NO_HAND_SCORES


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("peg 2 1", "tracks are 0 to 1"),
        ("peg -1 1", "no track"),
        ("peg 0 0", "from 1 to 121"),
        ("peg 0 122", "from 1 to 121"),
        ("peg 0 two", "from 1 to 121"),
        ("peg 0", "not a move"),
        ("deal 0 1", "not a move"),
        ("hand 0 -2", "No hand"),
        ("hand 0 5H 5C 5S JD", "five in all, not 4"),
        ("hand 0 5H 5H 5S JD 5D", "twice"),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        board(move)


@pytest.mark.parametrize(
    ("target", "loser", "ending"),
    [(121, 91, "to 91."), (121, 90, "B is skunked."), (121, 60, "B is double-skunked."), (61, 5, "to 5.")],
)
def test_the_game_ends_in_the_game_hole_and_names_a_skunk(target, loser, ending):
    table = board(f"peg 1 {loser}", f"peg 0 {target - 1}", "hand 0 12", target=target)
    assert (table.outcome().winners, table.outcome().scores) == ((0,), (target, loser))
    assert table.log[-1].describe(table.names).endswith(ending)


def test_the_crib_moves_only_when_it_is_passed_and_goes_to_the_lowest_score_next_game():
    table = board("crib 0 4", "peg 2 9", players="ABC", target=61)
    assert table.view(None).dealer == 0
    table.play(2, "deal 2")
    assert table.view(None).dealer == 2
    table.play(1, "peg 0 60")
    assert next_game(table).view(None).dealer == 1
