"""The 75-ball card, the cage and the player."""

import random

import pytest

import engine.bingo
from engine.bingo import BingoBall, BingoCage, BingoCard, BingoNumber, BingoPlayer

ROWS = [[5 * row + column for column in range(5)] for row in range(5)]
TWELVE_LINES = [*ROWS, *map(list, zip(*ROWS, strict=True)), [0, 6, 12, 18, 24], [4, 8, 12, 16, 20]]
IN_ORDER = tuple(None if (row, column) == (2, 2) else 15 * column + row + 1 for row in range(5) for column in range(5))


def marked_at(squares):
    card = BingoCard(random.Random(1))
    for square in squares:
        card.mark(card.squares[square])
    return card


def test_the_package_has_no_name_but_those_that_it_lists():
    assert dir(engine.bingo) == engine.bingo.__all__
    assert not hasattr(engine.bingo, "Bingo")


def test_a_number_is_two_characters_wide_and_stays_marked():
    number = BingoNumber(7)
    assert (number.number, number.marked, str(number)) == (7, False, " 7")
    number.mark()
    assert (number.marked, str(number), number.number_text()) == (True, "XX", " 7")
    with pytest.raises(AttributeError):
        number.marked = False


def test_columns_keep_to_their_ranges_and_g_never_holds_45():
    cards = [BingoCard(random.Random(seed)) for seed in range(200)]
    for column, first in enumerate((1, 16, 31, 46, 61)):
        seen = {row[column].number for card in cards for row in card.rows if row[column]}
        assert seen == set(range(first, first + 15))
    assert all(card.rows[2][2] is None and len(set(card.squares)) == 25 for card in cards)


def test_a_source_decides_the_card():
    assert BingoCard(random.Random(1)) == BingoCard(random.Random(1)) != BingoCard() != BingoCard()


@pytest.mark.parametrize("line", TWELVE_LINES)
def test_each_line_wins_alone(line):
    assert marked_at(line).winning_lines() == (tuple(line),)
    assert not marked_at(line[1:]).is_bingo()


@pytest.mark.parametrize("start", [start for start in range(21) if start % 5])
def test_five_marks_that_wrap_over_the_end_of_a_row_do_not_win(start):
    assert not marked_at(range(start, start + 5)).is_bingo()


def test_marking_a_number_itself_counts():
    card = BingoCard()
    for number in card.rows[0]:
        number.mark()
    assert card.is_bingo()


def test_the_text_card_beside_its_unmarked_twin():
    card = BingoCard(squares=IN_ORDER)
    assert (card.mark(3), card.mark(15)) == (True, False)
    lines = card.side_by_side().splitlines()
    assert lines[0] == "+----+----+----+----+----+   +----+----+----+----+----+"
    assert lines[1] == "|  B |  I |  N |  G |  O |   |  B |  I |  N |  G |  O |"
    assert lines[7] == "| XX | 18 | XX | 48 | 63 |   |  3 | 18 | XX | 48 | 63 |"
    assert str(card).splitlines() == [line[:26] for line in lines]


def test_the_cage_gives_each_ball_once_until_it_is_reset():
    cage = BingoCage()
    drawn = [cage.draw() for _ in range(75)]
    assert sorted(ball.number for ball in drawn) == list(range(1, 76))
    assert cage.draw() is None
    cage.reset()
    assert len(cage) == 75
    assert list(cage) != drawn
    assert str(BingoBall(52)) == "52"


def test_a_player_pays_in_whole_dollars():
    player = BingoPlayer("Ada", "King", 50)
    assert (player.full_name, player.full_info) == ("Ada King", "Ada King ($50.00)")
    assert player.remove(48) == 48
    player.add(0.1 + 0.2)
    assert player.remove(4) == 2
    assert player.full_info == "Ada King ($0.30)"
    for change in (player.add, player.remove):
        with pytest.raises(ValueError, match="-1"):
            change(-1)


def test_a_player_marks_all_their_cards():
    player, winner = BingoPlayer("Ada", "King", 5), BingoCard(squares=IN_ORDER)
    player.add_cards([BingoCard(random.Random(1)), winner])
    for number in range(1, 6):
        assert not player.is_bingo()
        player.mark(number)
    assert player.winning_cards() == [winner]
    assert str(player).splitlines()[2].count("B") == 2
    player.discard_cards()
    assert str(player) == "Ada King ($5.00)"


def test_a_ball_marks_its_number():
    player = BingoPlayer("A")
    player.add_cards([BingoCard(squares=IN_ORDER)])
    assert player.mark(BingoBall(1))[0].rows[0][0].marked
