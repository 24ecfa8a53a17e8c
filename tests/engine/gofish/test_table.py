import pytest

from engine import BadSetup, IllegalMove, Table
from engine.gofish.events import Asked, Dealt, Drew
from tests.engine.gofish.rigging import play_out


@pytest.fixture
def table():
    return Table.start("gofish", ["A", "B"], seed="demo")


def test_a_seed_always_deals_the_same_hands(table):
    assert [" ".join(map(str, table.view(seat).hand)) for seat in (0, 1)] == ["AD 3C 3H 10C KS", "5H 6C 8D JC JH"]
    assert (table.view(0).stock, table.view(0).books, table.to_act()) == (42, ((), ()), (0,))


def test_the_moves_are_each_rank_held_of_each_other_player(table):
    assert table.moves(0) == ["ask 1 A", "ask 1 3", "ask 1 10", "ask 1 K"]
    assert table.moves(1) == table.view(1).asks() == table.view(None).asks() == []


def test_a_move_is_saved_in_one_spelling(table):
    table.play(0, f" {table.moves(0)[-1].swapcase()} ")
    assert table.history == [(0, "ask 1 K")]


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, "ask 0 Q", "not B's turn"),
        (0, "ask 0 Q", "can't ask yourself"),
        (0, "ask 2 Q", "no seat “2”"),
        (0, "ask 1 11", "“11” is not a rank"),
        (0, "ask B Q", "as in “ask 1 Q”"),
        (0, "fish", "not a Go Fish move"),
    ],
)
def test_a_refusal_names_its_cause(table, seat, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        table.play(seat, move)


@pytest.mark.parametrize("players", ["A", "ABCDEFG"])
def test_two_to_six_may_play(players):
    with pytest.raises(BadSetup, match="2 to 6 players"):
        Table.start("gofish", list(players))


def test_the_history_in_a_view_is_public_and_whole(table):
    history = play_out(table).view(0).history
    assert history == table.view(1).history == tuple(table.events(None))
    assert sum(isinstance(event, Asked) for event in history) == len(table.history)
    assert not any(event.cards for event in history if isinstance(event, Dealt))
    assert all(bool(event.card) == event.lucky for event in history if isinstance(event, Drew))


@pytest.mark.parametrize(("pairs", "books"), [(False, 13), (True, 26)])
def test_a_full_game_ends_with_every_book_down(pairs, books):
    table = play_out(Table.start("gofish", list("ABCD"), seed=1, rules="full", pairs=pairs))
    view, outcome = table.view(None), table.outcome()
    assert outcome.scores == tuple(map(len, view.books))
    assert (sum(outcome.scores), view.stock, view.hand_sizes, view.turn) == (books, 0, (0, 0, 0, 0), None)
    assert outcome.winners == tuple(seat for seat in range(4) if outcome.scores[seat] == max(outcome.scores))


def test_another_seat_can_start_with_the_same_deal(table):
    other = Table.start("gofish", ["A", "B"], seed="demo", first=1)
    assert (other.to_act(), other.view(0).hand) == ((1,), table.view(0).hand)
    with pytest.raises(BadSetup, match="Player 3 can't start: only 2 are playing"):
        Table.start("gofish", ["A", "B"], first=2)
