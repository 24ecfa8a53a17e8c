"""A pupil's card that knows when it has won, and the choices of paper."""

import pytest

from engine.bingo import CardSet
from tests.ui.caller.test_caller import caller
from tests.ui.driver import Driver
from tools.links import CARD, PRINT, link_to

CARDS, TICKETS = CardSet.create(30, "demo"), CardSet.create(6, "demo", balls=90)


def marked(cards, places, **query):
    tab = Driver(link_to(CARD, cards=cards.code, card="5", **query))
    for ball in filter(None, (cards.squares(5)[place] for place in places)):
        assert "Bingo!" not in tab.text
        tab.press("mark", ball)
    return tab


@pytest.mark.parametrize(
    ("cards", "pattern", "places"),
    [
        (CARDS, "line", range(10, 15)),
        (CARDS, "corners", [0, 1, 2, 3, 4, 20, 24]),
        (CARDS, "xx.../xx.../...../...../.....", [0, 1, 5, 6]),
        (TICKETS, "two-lines", range(18)),
    ],
)
def test_a_card_says_bingo_with_its_number_once_its_marks_make_the_pattern(cards, pattern, places):
    tab = marked(cards, places, pattern=pattern)
    assert "Bingo!Card 5" in tab.text
    assert "Bingo!Card 5" in tab.reload().text
    assert "Bingo!" not in tab.click(tab.find("class", "shape called")[0]).text


def test_five_marks_that_wrap_over_a_rows_end_are_no_bingo():
    assert "Bingo!" not in marked(CARDS, range(3, 8)).text


def playing_for_two_lines(**query):
    return marked(CARDS, range(5), **query).press("open-pattern").press("choose", "two-lines")


def opened(tab, day=27, number=5, **query):
    """The card, through the class's link, on a day of the month in which `tab` was opened on the 27th."""
    later = Driver(link_to(CARD, cards=CARDS.code, **query), tab.storage, clock=f"2026-12-{day}T09:00:00")
    return later.type("card", str(number)).press("start").settle()


def state_of(tab):
    """The pattern, how many squares are marked, and whether the card says that it has won."""
    return tab.find("id", "goal")[0]["title"], len(tab.find("aria-pressed", "true")), "Bingo!" in tab.text


@pytest.mark.parametrize("query", [{}, {"pattern": "corners"}])
def test_the_pattern_that_a_pupil_chose_outlasts_every_way_back_to_the_card(query):
    tab = playing_for_two_lines(**query)
    Driver(link_to(CARD, cards=TICKETS.code, card="1"), tab.storage).settle()
    own_link = link_to(CARD, cards=CARDS.resized(40).code, card="5", name="Ann", **query)
    for again in (
        tab,
        tab.reload(),
        opened(tab, **query),
        tab.another_tab(own_link),
        tab.another_tab(f"#{CARD}"),
    ):
        assert state_of(again.settle()) == ("Two lines", 5, False)


def test_a_link_for_another_pattern_goes_before_the_pupils_choice():
    assert state_of(opened(playing_for_two_lines(), pattern="corners")) == ("Four corners", 5, False)


def test_the_choice_serves_every_card_on_a_shared_tablet_and_another_tab():
    tab = marked(CARDS, range(5))
    opened(tab, number=6).press("open-pattern").press("choose", "two-lines")
    assert state_of(tab.catch_up()) == ("Two lines", 5, False)
    assert state_of(opened(tab, number=7)) == ("Two lines", 0, False)


def test_marks_from_an_earlier_day_offer_a_fresh_start_that_can_be_taken_back():
    tab = opened(playing_for_two_lines(), day=28)
    assert "from an earlier day" in tab.dialog
    assert state_of(tab.press("start-afresh")) == ("Any line", 0, False)
    tab = tab.press("mark", CARDS.squares(5)[24]).reload().settle()
    assert (tab.dialog, state_of(tab)) == ("", ("Any line", 1, False))
    assert state_of(tab.press("mark", CARDS.squares(5)[24]).press("bring-back")) == ("Two lines", 5, False)
    assert tab.reload().settle().dialog == ""


def test_an_earlier_days_marks_win_nothing_until_they_are_kept_and_are_then_asked_about_no_more():
    tab = opened(marked(CARDS, range(5)), day=28)
    assert state_of(tab) == state_of(tab.key("Escape").catch_up()) == ("Any line", 5, False)
    assert tab.dialog == ""
    tab = tab.reload().settle().press("keep-marks")
    assert (state_of(tab), tab.reload().settle().dialog) == (("Any line", 5, True), "")


def test_a_tablet_that_wakes_on_a_later_day_asks_too_but_play_goes_on_past_midnight():
    tab = marked(CARDS, range(4)).settle()
    tab.device.clock = "2026-12-28T00:00:10"
    assert state_of(tab.press("mark", CARDS.squares(5)[4]).hide().show()) == ("Any line", 5, True)
    tab.device.clock = "2026-12-29T09:00:00"
    assert "from an earlier day" in tab.hide().show().dialog


def test_an_answer_in_one_tab_ends_the_question_in_another():
    first = opened(marked(CARDS, range(5)), day=28)
    second = first.reload().settle()
    first.press("start-afresh").press("mark", CARDS.squares(5)[24])
    assert state_of(second.press("start-afresh")) == ("Any line", 1, False)
    third = opened(first, day=29)
    third.reload().settle().press("keep-marks")
    assert third.catch_up().dialog == ""


def test_an_empty_card_starts_a_new_day_with_the_links_pattern_unasked():
    tab = playing_for_two_lines().press("clear").press("confirm")
    assert state_of(tab) == ("Two lines", 0, False)
    for number in (6, 5):
        later = opened(tab, day=28, number=number)
        assert (later.dialog, state_of(later)) == ("", ("Any line", 0, False))


def test_a_fresh_start_on_a_shared_tablet_keeps_the_pattern_that_was_chosen_today():
    tab = marked(CARDS, range(5))
    opened(tab, day=28, number=6).press("open-pattern").press("choose", "corners")
    assert state_of(opened(tab, day=28).press("start-afresh")) == ("Four corners", 0, False)


def test_cleared_marks_can_be_brought_back():
    tab = marked(CARDS, range(5)).press("clear").press("confirm").reload()
    assert state_of(tab.press("bring-back")) == ("Any line", 5, True)


def test_marks_with_no_date_open_as_they_are_and_count_as_that_days():
    storage = {f"marks/{CARDS.code}/5": f'{{"format": 1, "balls": {list(CARDS.squares(5)[:5])}}}'}
    tab = opened(Driver(storage=storage), day=28)
    assert (tab.dialog, state_of(tab)) == ("", ("Any line", 5, True))
    assert "from an earlier day" in opened(tab, day=29).dialog


def test_a_marked_card_has_a_still_that_names_its_day():
    assert 'data-day="2026-12-27"' in marked(CARDS, range(3)).settle().still.html


def test_the_pupils_link_carries_the_pattern_and_the_language():
    tab = caller(cards=CARDS.code, pattern="corners", language="de").press("open-cards")
    card = Driver(tab.find("id", "card-link")[0].text).type("card", "5").press("start")
    assert (card.language, card.find("id", "goal")[0]["title"]) == ("de", "Vier Ecken")


def paper(tab):
    [pages] = tab.find("data-design")
    return pages["data-design"], tab.find("data-per-page")[0]["data-per-page"], "data-landscape" in pages


def test_large_print_has_fewer_cards_to_a_page_and_turns_tickets_sideways():
    assert paper(Driver(link_to(PRINT, cards=CARDS.code)).type("large", "1")) == ("large", "1", False)
    tab = Driver(link_to(PRINT, cards=TICKETS.code, design="party"))
    assert paper(tab.type("large", "1")) == ("large", "2", True)
    assert paper(Driver(tab.type("per", "4").address)) == ("large", "4", True)
    assert paper(tab.type("large", "0")) == ("party", "6", False)


def test_the_design_is_offered_again_unless_a_link_names_another():
    tab = Driver(f"#{PRINT}").type("design", "garden")
    assert tab.storage == {"paper": '{"format": 1, "values": {"design": "garden", "large": "0"}}'}
    assert paper(tab.another_tab(link_to(PRINT, cards=TICKETS.code)))[0] == "garden"
    assert paper(tab.another_tab(link_to(PRINT, design="plain")))[0] == "plain"


@pytest.mark.parametrize("query", [{"design": "neon"}, {"design": "neon", "large": "1"}, {"landscape": "sideways"}])
def test_a_choice_of_paper_that_makes_no_sense_is_named_and_can_be_mended(query):
    tab, name = Driver(link_to(PRINT, **query)), next(iter(query))
    assert (list(tab.errors), "print" in tab.offered("data-action")) == ([name], False)
    assert "print" in tab.type(name, "plain" if name == "design" else "1").offered("data-action")
