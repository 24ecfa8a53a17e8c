"""The caller and its patterns."""

import pytest

from engine import BadSetup, IllegalMove, Table
from engine.bingo import CardSet, Ninety, SeventyFive, Words, pattern_for
from engine.bingo.ready_made import letters
from engine.bingo.winning.patterns import patterns_for

VARIETIES = [SeventyFive(), Ninety(), *(Words(letters(), size, free) for size in (3, 4, 5) for free in (True, False))]


def caller(*moves, **options):
    table = Table.start("caller", seed="demo", **options)
    for move in moves:
        table.play(0, move)
    return table


def call_all(table):
    while "call" in table.moves(0):
        table.play(0, "call")
    return table.view(0).calls


@pytest.mark.parametrize(("options", "balls"), [({}, 75), ({"balls": 90}, 90), ({"words": letters()}, 26)])
def test_each_ball_is_called_once(options, balls):
    table = caller(**options)
    assert sorted(call_all(table)) == list(range(1, balls + 1))
    with pytest.raises(IllegalMove, match="nothing left"):
        table.play(0, "call")


def test_a_seed_calls_the_same_balls_for_ever():
    assert call_all(caller())[:6] == (9, 39, 69, 7, 2, 3)


def test_a_clue_is_called_without_its_answer():
    table = caller(words="\n".join(f"{n * n}\t{n} squared" for n in range(1, 9)), size=3)
    assert [event.describe(table.names) for event in table.play(0, "call 7")] == ["7 squared"]
    assert Table.loads(table.dumps()).view(0).variety.label(7) == "49"


def test_a_real_cage_with_undo():
    table = caller("call 52", "call 7", "undo", "call 8")
    assert table.view(0).calls == (52, 8)
    assert sorted(call_all(table)) == list(range(1, 76))


def test_undo_is_no_way_to_draw_again():
    assert caller("call", "call", "undo", "call").view(0) == caller("call", "call").view(0)


@pytest.mark.parametrize(("pattern", "letters"), [("x", "BIGO"), ("corners", "BO"), ("any-t", "BINGO")])
def test_skipping_drops_n_for_an_x_but_not_for_a_t_that_may_be_rotated(pattern, letters):
    calls = call_all(caller(pattern=pattern, skip=True))
    assert sorted(calls) == [ball for ball in range(1, 76) if "BINGO"[(ball - 1) // 15] in letters]


def test_the_next_pattern_keeps_the_calls_and_mixes_skipped_columns_back_in():
    table = caller(*["call"] * 20, pattern="corners", skip=True)
    before = table.view(0)
    table.play(0, f"pattern {before.next_pattern.key}")
    calls = call_all(table)
    assert (calls[:20], len(calls), table.view(0).next_pattern) == (before.calls, 75, None)
    assert any(ball <= 15 or ball > 60 for ball in calls[20:40])


def test_ninety_ball_has_three_stages():
    table, names = caller(balls=90), ["One line"]
    while stage := table.view(0).next_pattern:
        table.play(0, f"pattern {stage.key}")
        names.append(table.view(0).pattern.name)
    assert names == ["One line", "Two lines", "Full house"]


def test_cards_are_put_in_play_by_their_code():
    code = CardSet.create(30).code
    assert caller(f"cards {code.lower().replace('-', ' ')}").view(0).cards == code
    assert caller("cards none", cards=code).view(0).cards == ""


@pytest.mark.parametrize("typed", ["52", "G 52", "g52", "G-52", "g - 52"])
def test_a_ball_may_be_called_with_its_letter(typed):
    assert caller(f"call {typed}").history == [(0, "call 52")]


def test_only_the_75_balls_have_letters():
    with pytest.raises(IllegalMove, match="no ball “G 52”"):
        caller("call G 52", balls=90)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("call 76", "no ball “76”"),
        ("call 52", "52 has been called"),
        ("call B 53", "53 is under G, not B"),
        ("call o15", "15 is under B, not O"),
        ("call B 76", "no ball “B 76”"),
        ("call BG 53", "no ball “BG 53”"),
        ("call G", "no ball “G”"),
        ("pattern full-house", "no pattern"),
        ("pattern ...../...../..x../...../.....", "isn't free"),
        ("pattern ...../...../...../...../.....:slide", "isn't free"),
        (f"cards {CardSet.create(6, 1, balls=90).code}", "for 90-ball bingo, and this is 75-ball"),
        ("shout", "not a move"),
    ],
)
def test_refusals(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        caller("call 52", move)


@pytest.mark.parametrize(
    ("options", "field", "reason"),
    [
        ({"words": list("abcdefghij")}, "words", "needs 24 entries and the list has 10. Add 14 more"),
        ({"words": list("abcdefgh"), "size": 3, "free": False}, "words", "Add 1 more"),
        ({"words": ["a", "a"]}, "words", "twice"),
        ({"words": [["a", 1]]}, "words", "Entry 1"),
        ({"words": 5}, "words", "must be a list"),
        ({"words": letters(), "size": 3, "pattern": "heart"}, "pattern", "3×3"),
        ({"cards": "22222-22223"}, "cards", "slip"),
        ({"balls": 80}, "balls", "75, 90 or 30"),
    ],
)
def test_bad_options_name_their_field(options, field, reason):
    with pytest.raises(BadSetup, match=reason) as refusal:
        caller(**options)
    assert refusal.value.field == field


@pytest.mark.parametrize("variety", VARIETIES)
def test_every_named_pattern_fits_its_card_and_differs_from_the_others(variety):
    patterns = [pattern_for(variety, key) for key in patterns_for(variety)]
    squares = set(range(variety.height * variety.width))
    assert all(shape <= squares and shape - variety.free for pattern in patterns for shape in pattern.shapes)
    assert len({frozenset(pattern.shapes) for pattern in patterns}) == len(patterns)


def test_there_are_more_than_thirty_named_patterns():
    assert len(patterns_for(SeventyFive())) > 30


@pytest.mark.parametrize(
    ("key", "shapes"),
    [("line", 12), ("two-lines", 66), ("three-lines", 220), ("stamp", 4), ("block", 16), ("six-pack", 24), ("t", 1)],
)
def test_how_many_ways_there_are_to_win(key, shapes):
    assert len(pattern_for(SeventyFive(), key).shapes) == shapes


def test_a_drawn_pattern_turns_and_slides_without_wrapping():
    words = Words(letters(), 3)
    assert pattern_for(words, "xx./.../...:turn").shapes == ({0, 1}, {2, 5}, {7, 8}, {3, 6})
    assert pattern_for(words, "xx./.../...:slide").shapes == ({0, 1}, {1, 2}, {3, 4}, {4, 5}, {6, 7}, {7, 8})


def test_a_call_by_hand_that_is_undone_goes_back_to_its_place_in_the_cage():
    order = call_all(caller())
    assert call_all(caller("call", f"call {order[40]}", f"call {order[9]}", "undo", "undo", "undo")) == order


def test_a_call_from_a_skipped_column_that_is_undone_stays_skipped():
    table = caller("call 40", "undo", pattern="corners", skip=True)
    assert sorted(call_all(table)) == [*range(1, 16), *range(61, 76)]
