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


def test_a_pupil_plays_on_for_another_pattern_until_the_link_is_opened_again():
    tab = marked(CARDS, range(5)).press("open-pattern").press("choose", "two-lines")
    assert "Bingo!" not in tab.text + tab.reload().text
    assert "Bingo!" in tab.another_tab(link_to(CARD, cards=CARDS.code, card="5")).text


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
