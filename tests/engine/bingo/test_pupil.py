"""Which card a link asks for, and the marks on it from day to day."""

from engine.bingo import CardSet
from engine.bingo.pupil.links import CardRequest
from engine.bingo.pupil.marks import Marks
from engine.links import Link
from tests.engine.stores import store_over

CARDS = CardSet.create(30, "pupils")
MONDAY, TUESDAY = "2026-12-28", "2026-12-29"


def request(store, **options):
    return CardRequest.of(store, Link("/bingo/card", options))


def opened(store, number, cards=CARDS, **options):
    return request(store, cards=cards.code, card=str(number), **options).open(store, cards, number)[0]


def mark_top_row(card, day):
    for ball in card.squares[:5]:
        card.change(day, lambda marks, ball=ball: marks.toggled(ball))


def test_a_link_with_no_options_opens_the_last_card_unless_two_pupils_share_the_device():
    opened(store := store_over(), 7)
    assert (request(store).number, request(store).is_settled(store)) == ("7", True)
    opened(store, 8)
    assert not request(store).is_settled(store)


def test_the_class_link_takes_the_title_of_the_last_card_but_never_its_number_or_name():
    opened(store := store_over(), 7, title="Week 1", name="Ann")
    assert request(store, cards=CARDS.code).query == {"cards": CARDS.code, "title": "Week 1"}
    other = CardSet.create(30, "another class").code
    assert request(store, cards=other).query == {"cards": other}


def test_marks_stay_with_a_card_when_its_set_grows():
    mark_top_row(opened(store := store_over(), 7), MONDAY)
    assert opened(store, 7, CARDS.resized(40)).winning_shape == set(range(5))


def test_an_earlier_days_marks_win_nothing_until_they_are_kept_and_can_be_brought_back_once_cleared():
    mark_top_row(card := opened(store_over(), 7), MONDAY)
    card.look(TUESDAY)
    assert card.is_left_over
    assert not card.winning_shape
    card.start_afresh(TUESDAY)
    assert not card.marks.balls
    card.change(TUESDAY, Marks.brought_back)
    assert card.winning_shape == set(range(5))


def test_a_chosen_pattern_holds_for_every_card_on_the_device_until_the_link_names_another():
    store = store_over()
    opened(store, 8)
    opened(store, 7).play_for(MONDAY, "corners")
    assert (opened(store, 8).pattern.key, opened(store, 8, pattern="two-lines").pattern.key) == ("corners", "two-lines")
