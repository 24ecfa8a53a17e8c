"""A card of practice, what goes on the next, and the result that is handed in."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bingo import Entry
from engine.bingo.cards.codes import ALPHABET
from engine.bingo.library.game import BingoGame, CardShape
from engine.bingo.practice.progress import Practice, Tap
from engine.bingo.practice.results import Result, codes_in
from engine.storage.store import Store


def store_of(storage):
    return Store(storage, lambda: "2026-12-27T10:15:00", lambda: False, print, print)


def game_of(length, size=0, free=True):
    return BingoGame(entries=tuple(Entry(f"a{n}", f"c{n}") for n in range(length)), card=CardShape(0, size, free))


def practice_of(game, storage=None, seed="demo", ending=""):
    return Practice(store_of({} if storage is None else storage), game, seed, ending)


def miss(practice):
    return practice.tap(practice.round.waiting[-1])


def finish(practice, missing=()):
    """Fill the card. Each of the first calls in `missing` is missed once. Return those balls."""
    missed = [practice.round.waiting[place] for place in missing]
    while ball := practice.called:
        miss(practice) if ball in missed and ball not in practice.round.misses else practice.tap(ball)
    return missed


GAMES = [
    game_of(8),
    game_of(9, free=False),
    game_of(20),
    game_of(60),
    *(BingoGame(card=CardShape(n)) for n in (75, 90)),
]


@given(st.sampled_from(GAMES), st.lists(st.integers(0, 26), max_size=60))
def test_whatever_is_tapped_only_the_card_is_called_and_a_reload_changes_nothing(game, places):
    practice = practice_of(game, storage := {})
    balls = practice.round.balls
    assert len(set(balls)) == len(balls) == len(practice.round.waiting)
    for place in places:
        before, called = practice.round, practice.called
        tap = practice.tap(ball := balls[place % len(balls)])
        assert (tap is Tap.RIGHT) == (ball == called)
        assert set(practice.round.waiting) == set(before.waiting) - ({ball} & {called})
        assert max(map(practice.round.misses.count, balls)) <= 2
    assert practice_of(game, storage, "another", practice.ending).round == practice.round


def test_a_missed_call_comes_back_later_and_after_two_misses_its_answer_is_shown():
    practice = practice_of(game_of(30))
    first = practice.called
    assert miss(practice) is Tap.WRONG
    for _ in range(3):
        assert practice.called != first
        practice.tap(practice.called)
    assert (practice.called, practice.round.shows_answer) == (first, False)
    for _ in range(2):
        miss(practice)
        assert (practice.called, practice.round.shows_answer) == (first, True)
    assert practice.tap(first) is Tap.RIGHT
    assert practice.tap(first) is Tap.MARKED_ALREADY
    assert practice.round.misses == (first, first)


def test_either_answer_of_a_clue_is_right():
    practice = practice_of(BingoGame(entries=tuple(Entry(f"a{n}", "Big" if n % 2 else "big") for n in range(8))))
    assert {practice.tap(ball) for ball in range(1, 9)} == {Tap.RIGHT}
    assert practice.called == 0


def test_of_several_clues_one_serves_a_whole_card_and_another_the_next():
    game = BingoGame(entries=tuple(Entry(f"a{n}", f"x{n} | y{n}") for n in range(8)), several_clues=True)
    practice = practice_of(game)
    words = practice.words(ball := practice.called)
    finish(practice, [0])
    assert practice.words(ball) == words
    practice.new_card()
    assert practice.words(ball) != words


def test_later_cards_have_what_was_missed_and_then_what_was_never_met():
    practice = practice_of(game_of(22, 3), storage := {})
    first, missed = set(practice.round.balls), finish(practice, [0, 1])
    practice = practice_of(game_of(22, 3), storage)
    second = set(practice.round.balls)
    assert first & second == set(missed)
    finish(practice)
    practice.new_card()
    assert set(practice.round.balls) & (first | second) == set(missed), "a miss must be made good twice"


@pytest.mark.parametrize(("misses", "squares"), [(2, 9), (8, 9), (9, 16), (17, 25)])
def test_what_was_missed_is_called_first_on_the_smallest_card_that_holds_it(misses, squares):
    practice = practice_of(game_of(40), storage := {})
    missed, result = finish(practice, range(misses)), practice.result
    practice.practise_missed()
    assert set(practice.round.waiting[:misses]) == set(missed)
    practice = practice_of(game_of(40), storage)
    assert len(practice.round.squares) == practice.variety.width**2 == squares
    finish(practice)
    assert practice.result == result
    assert Result.read(result).missed == set(missed)


def test_a_result_holds_its_own_card_and_nothing_from_an_earlier_one():
    practice = practice_of(game_of(8))
    finish(practice, [0, 1, 2])
    first = practice.result
    practice.new_card()
    assert practice.result == first, "it may not have been copied yet"
    missed = finish(practice, [3])
    assert Result.read(practice.result).missed == set(missed)


def test_another_size_of_card_starts_afresh_and_another_list_keeps_apart():
    practice = practice_of(game_of(30), storage := {})
    missed = finish(practice, [0])
    assert practice_of(game_of(31), storage).round.misses == ()
    assert practice_of(game_of(30), storage, ending=practice.ending).round == practice.round
    smaller = practice_of(game_of(30, 3), storage)
    assert (len(smaller.round.waiting), smaller.result) == (8, practice.result)
    assert missed[0] in smaller.round.balls


@given(st.dictionaries(st.integers(1, 1000), st.booleans(), min_size=8, max_size=25))
def test_a_result_is_short_and_is_read_back(card):
    result = Result.of(game_of(8).entries, card, [ball for ball in card if card[ball]])
    assert Result.read(result.code) == result
    assert len(result.code) < 90


RESULT = Result(0xC0FFEE, frozenset(range(1, 25)), frozenset({3, 17}), 5)
CODE = RESULT.code


def test_a_result_keeps_its_spelling():
    assert CODE == "PARLOR(1RK6A62K5J63PJWFXW367M56WCKWAN6DXE2MJW2CF98EETCMN5)"


def test_two_pupils_who_did_alike_have_different_results():
    assert len({Result.of(game_of(8).entries, range(1, 9), ()).code for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "text",
    [
        f"Hi Miss (sorry it's late) {CODE}thanks!",
        CODE.lower(),
        CODE.replace("(", " （").replace(")", "）"),
        CODE.replace("RL", "R\nL"),
        f"> {CODE[:30]}\r\n> {CODE[30:]}\r\n",
        f"{CODE[:30]}=\n{CODE[30:]}",
        f'"Sam","{CODE}","10:15"',
        f"<p>**{CODE}**</p>",
        f"I like Parlor (the site). {CODE}",
    ],
)
def test_a_result_is_found_as_mail_and_chat_leave_it(text):
    assert [Result.read(code) for code, _, _ in codes_in(text)] == [RESULT]


def test_a_result_that_is_cut_short_does_not_swallow_the_next():
    found = list(codes_in(f"Ann: {CODE[:20]} {CODE}{CODE}\n\nBo - {CODE}"))
    assert [code == CODE for code, _, _ in found] == [False, True, True, True]
    assert [found[0][1:], found[3][1:]] == [(1, "Ann"), (3, "Bo")]


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("From: Bo\n\n", "From: Bo"),
        ("2026/12/30 10:15:22 AM GMT+1\tbo@school.example\tBo Jones\t", "AM GMT+1 bo@school.example Bo Jones"),
    ],
)
def test_a_result_is_known_by_the_last_words_before_it(before, words):
    assert next(codes_in(before + CODE))[2] == words


def test_no_slip_in_one_character_passes():
    for place in range(len("PARLOR("), len(CODE) - 1):
        for other in ALPHABET.replace(CODE[place], ""):
            with pytest.raises(ValueError, match="damaged"):
                Result.read(CODE[:place] + other + CODE[place + 1 :])
