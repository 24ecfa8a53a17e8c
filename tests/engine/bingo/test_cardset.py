"""Sets of cards, their codes and their links."""

import base64
import copy
import itertools
import json
import random
import zlib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine import Table
from engine.bingo import BingoCard, CardSet, Entry, Words, check_card, pattern_for, read_word_list
from engine.bingo.cards.codes import ALPHABET, NUMBERS, read_code, write_code
from engine.bingo.cards.packed_lists import pack_list, unpack_list

NINE = [Entry("C#"), Entry("4", "2+2=?"), *map(Entry, ["50%", "3.5", "-4", "1,000", "שלום", "🐈", "<b>&"])]


def packed(document):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_printed_cards_check_for_ever():
    assert CardSet.from_code("8ADMM-KFHTX").squares(30)[:10] == (6, 29, 42, 58, 62, 7, 28, 35, 57, 67)
    assert CardSet.from_code("34DMM-KFHWC").squares(12)[:9] == (None, 11, 26, 33, None, None, 64, None, 83)
    assert CardSet.from_code("J789P-KFHW6", Words(NINE, 3)).squares(30) == (2, 4, 1, 5, None, 7, 9, 8, 6)


def test_links_open_for_ever():
    link = (
        "eNqrVkrLL8pNLFGyMtRRSs0rKcpMLVayilZyVlbSiVYyUdJRMtI2srVXitVRMjVQBXKN9UyBpC5IxlDH"
        "wMAASF9feX3O9anX5wKZH-ZP6ABSNkl2akqxtQCv4xsI"
    )
    assert list(unpack_list(link)) == NINE == list(unpack_list(pack_list(NINE)))


@pytest.mark.parametrize("options", [{}, {"balls": 90}, {"words": NINE[:8], "size": 3}])
def test_two_thousand_cards_all_differ(options):
    cards = CardSet.create(2000, "big", **options)
    assert len(set(cards)) == len(cards) == 2000


def test_word_cards_hold_different_words_while_the_list_allows_and_are_never_mirror_images():
    cards = CardSet.create(30, 1, words="abcdefghijk".replace("", " ").split(), size=3)
    assert len({frozenset(card.squares) for card in cards}) == 30
    squares = {card.squares for card in CardSet.create(1000, 1, words=NINE[:8], size=3)}
    assert squares.isdisjoint(card[::-1] for card in squares)


@pytest.mark.parametrize(("size", "free", "empty"), [(3, True, [4]), (3, False, []), (4, True, []), (5, True, [12])])
def test_the_free_centre(size, free, empty):
    card = CardSet.create(1, words=[f"w{n}" for n in range(25)], size=size, free=free).card(1)
    assert [square for square, ball in enumerate(card.squares) if ball is None] == empty
    assert str(card).count("w") == len(set(card.squares) - {None}) == size * size - len(empty)


def test_ninety_ball_tickets_come_in_proper_strips():
    tickets = list(CardSet.create(300, "strips", balls=90))
    for ticket in tickets:
        assert [sum(map(bool, row)) for row in ticket.rows] == [5, 5, 5]
        for place in range(9):
            column = [ball for ball in ticket.squares[place::9] if ball]
            assert column == sorted(column)
            assert {min(ball // 10, 8) for ball in column} == {place}
    for start in range(0, 300, 6):
        strip = [ball for ticket in tickets[start : start + 6] for ball in ticket.squares if ball]
        assert sorted(strip) == list(range(1, 91))


@pytest.mark.parametrize("balls", [75, 90])
def test_a_code_rebuilds_the_set_however_it_is_typed(balls):
    cards = CardSet.create(13, balls=balls)
    for typed in (cards.code, f" {cards.code.lower().replace('-', ' ')}\n", cards.code.replace("5", "S")):
        assert list(CardSet.from_code(typed)) == list(cards)
    assert list(cards.resized(20))[:13] == list(cards)


def test_each_card_is_a_fresh_bingo_card():
    cards = CardSet.create(2, "demo")
    cards.card(1).mark(cards.squares(1)[0])
    assert isinstance(cards.card(1), BingoCard)
    assert cards.card(1).marked_squares() == {12}
    assert cards.code == CardSet.create(2, "demo").code != CardSet.create(2, "other").code


def test_a_code_catches_every_slip_of_one_or_two_characters():
    code = CardSet.create(30, "demo").code.replace("-", "")
    assert set(ALPHABET).isdisjoint("0OQ1ILZSGBUV")
    for (first, second), pair in itertools.product(
        itertools.combinations(range(10), 2), itertools.product(ALPHABET, repeat=2)
    ):
        typed = code[:first] + pair[0] + code[first + 1 : second] + pair[1] + code[second + 1 :]
        if typed != code:
            with pytest.raises(ValueError) as refusal:
                read_code(typed)
            assert "slip" in str(refusal.value)


def test_cards_tell_nothing_of_the_calls_even_with_one_seed():
    hits = 0
    for seed in range(300):
        table = Table.start("caller", seed=seed)
        hits += table.play(0, "call")[0].ball in CardSet.create(1, seed).squares(1)
    assert hits / 300 == pytest.approx(24 / 75, abs=0.08)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: CardSet.create(0), "1 to 2,000"),
        (lambda: CardSet.create(2001), "1 to 2,000"),
        (lambda: CardSet.create(3).card(0), "numbered 1 to 3"),
        (lambda: CardSet.create(3).card(4), "numbered 1 to 3"),
        (lambda: CardSet.create(3, words=[]), "Add 24 more"),
        (lambda: CardSet.from_code("ACDEF"), "has 5"),
        (lambda: CardSet.from_code("ACDEF-0CDEF"), "never has “0”"),
        (lambda: CardSet.from_code(write_code(7)), "newer version"),
        (lambda: CardSet.from_code("J789P-KFHW6"), "Open their link"),
        (lambda: CardSet.from_code("J789P-KFHW6", Words(NINE[::-1], 3)), "another word list"),
        (lambda: CardSet.from_code("J789P-KFHW6", Words(NINE, 3, free=False)), "another word list"),
        (lambda: unpack_list(pack_list(NINE)[:-3]), "cut short"),
        (lambda: unpack_list("50%"), "damaged"),
        (lambda: unpack_list(packed({"format": 2})), "newer version"),
        (lambda: unpack_list(packed(b" " * 50_000_000)), "1 MB"),
        (lambda: unpack_list(packed(b"[" * 100_000)), "nested too deeply"),
        (lambda: unpack_list(packed({"format": 1, "entries": ["x" * 201]})), "too long"),
        (lambda: unpack_list(packed({"format": 1, "entries": ["\ud800"]})), "not text"),
        (lambda: unpack_list(packed({"format": 1, "entries": list(map(str, range(1001)))})), "1,000 entries"),
    ],
)
def test_refusals_name_the_cause(attempt, reason):
    with pytest.raises(ValueError, match=reason):
        attempt()


@pytest.mark.slow
@settings(max_examples=200)
@given(st.text() | st.text(ALPHABET, min_size=10, max_size=10) | st.integers(0, NUMBERS - 1).map(write_code))
def test_any_code_is_refused_or_gives_cards(code):
    try:
        cards = CardSet.from_code(code)
    except ValueError as refusal:
        assert "code" in str(refusal)
    else:
        assert read_code(cards.code) == read_code(code)
        assert any(cards.squares(1))


JSON = st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=6)
LISTS = JSON | st.lists(st.text() | st.tuples(st.text(), st.text()), min_size=1, max_size=4)


@settings(max_examples=200)
@given(st.text() | st.binary().map(packed) | LISTS.map(lambda entries: packed({"format": 1, "entries": entries})))
@example(packed({"format": 1, "entries": [" cat ", ["dog", "It\u200b barks"]]}))
def test_any_link_is_refused_or_gives_entries(link):
    try:
        entries = unpack_list(link)
    except ValueError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert unpack_list(pack_list(entries)) == entries


def test_a_link_with_a_changed_character_never_gives_other_words():
    link, dice = pack_list(NINE), random.Random(1)
    for place in range(len(link) - 1):
        other = dice.choice([character for character in "AQgw" if character != link[place]])
        with pytest.raises(ValueError, match="damaged"):
            unpack_list(link[:place] + other + link[place + 1 :])


@pytest.mark.parametrize("words", [NINE, dict(NINE), iter(NINE), read_word_list("x")._replace(entries=tuple(NINE))])
def test_words_in_any_form_keep_their_clues(words):
    assert CardSet.create(3, "s", words=copy.copy(words), size=3) == CardSet.create(3, "s", words=NINE, size=3)
    assert Table.start("caller", words=copy.copy(words), size=3).view(0).variety.entries == tuple(NINE)
    assert unpack_list(pack_list(words)) == tuple(NINE)


def test_answers_alone_are_never_taken_apart():
    assert unpack_list(pack_list(["ox", "cat"])) == (Entry("ox"), Entry("cat"))
    assert Words("a,b,c,d,e,f,g,h", 3).answers == Words(set("abcdefgh"), 3).answers == tuple("abcdefgh")


@pytest.mark.parametrize("options", [{"size": 3}, {"free": False}])
def test_number_cards_refuse_what_they_would_ignore(options):
    with pytest.raises(ValueError, match="Only word cards"):
        CardSet.create(3, **options)


def test_a_set_is_a_value():
    cards = CardSet.create(3, "s")
    assert {cards} == {copy.deepcopy(cards), CardSet.from_code(cards.code)} != {cards.resized(4)}


def test_a_card_is_checked_like_its_squares():
    cards = CardSet.create(1, "s")
    assert check_card(cards.card(1), pattern_for(cards.variety, "line"), cards.squares(1)[:5]).won_on == 5
