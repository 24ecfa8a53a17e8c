"""A short game, and a voice and words that suit any room."""

import re

from engine.bingo import CardSet, Thirty, forecast, mean_calls, pattern_for
from engine.bingo.caller.nicknames import TRADITIONAL
from tests.ui.caller.teaching import PETS, box, my_games, play
from tests.ui.driver import Driver
from tools.links import CALLER, CARD, PRINT, link_to

CARDS = CardSet.create(2000, "demo", balls=30)


def test_a_card_has_three_numbers_from_each_ten_and_its_code_keeps_its_meaning():
    cards = [CARDS.squares(number) for number in range(1, 2001)]
    assert len(set(cards)) == 2000
    assert {(place % 3, ball) for card in cards for place, ball in enumerate(card)} == {
        ((n - 1) // 10, n) for n in range(1, 31)
    }
    assert CardSet.from_code("K5NNM-KFHMJ").squares(2000) == (4, 12, 21, 7, 16, 22, 9, 19, 28)


def test_one_card_is_full_after_the_exact_mean_number_of_calls():
    """The last of 9 among 30 comes, on average, at 9 × 31 / 10."""
    full = pattern_for(Thirty(), "blackout")
    assert round(mean_calls(Thirty(), full), 9) == 27.9
    assert forecast(Thirty(), full, 30).mean < 22


def test_it_is_played_to_a_full_card_on_the_caller_and_on_a_phone():
    tab = my_games().press("play", "30").press("open-cards")
    assert "Full card: expect a winner" in tab.dialog
    phone = Driver(box(tab.press("make"), "card-link")).type("card", "7").press("start")
    balls = phone.offered("data-value")
    by_hand = Driver(link_to(CALLER, cards=tab.find("data-code")[0].text, manual="1"))
    for ball in balls:
        assert not phone.find("data-bingo")
        assert by_hand.press("open-check").type("card", "7").press("check").find("data-verdict", "not-yet")
        phone.press("mark", ball)
        by_hand.press("close").play(f"call {ball}")
    assert (len(balls), bool(phone.find("data-bingo"))) == (9, True)
    assert by_hand.press("open-check").type("card", "7").press("check").find("data-verdict", "won")


def test_a_line_is_played_for_only_if_it_is_chosen_and_then_the_links_say_so():
    tab = Driver(link_to(CALLER, balls="30", cards=CARDS.code)).press("open-pattern").press("choose", "line")
    phone = Driver(box(tab.press("open-cards"), "card-link") + "&card=1")
    assert phone.find("id", "goal")[0]["title"] == "Any line"
    assert Driver(link_to(CARD, cards=CARDS.code, card="1")).find("id", "goal")[0]["title"] == "Full card"


def test_it_prints_in_large_print():
    paper = Driver(link_to(PRINT, balls="30", large="1", count="3"))
    assert (len(paper.find("class", "print-page")), len(paper.find("data-variety", "30"))) == (3, 3)


def test_the_voices_speed_is_set_apart_from_the_gap_and_is_kept():
    tab = Driver(link_to(CALLER, speak="1"))
    assert tab.press("call").device.rate == 1
    tab.press("open-menu").press("open-voice").type("voice-speed", "60")
    assert (tab.value("speed"), tab.reload().press("call").device.rate) == ("8", 0.6)
    assert (
        Driver(box(tab.press("close").press("open-share").type("with", "page"), "embed-link")).press("call").device.rate
        == 0.6
    )


def test_no_panel_speaks_of_a_class_or_a_teacher():
    tab, seen = Driver(link_to(CALLER, cards=CARDS.resized(3).code)), []
    seen.append(tab.press("open-cards").type("names", "Ann").dialog)
    for whom in ("pupils", "practice", "colleague", "page"):
        seen.append(tab.press("close").press("open-share").type("with", whom).dialog)
    for panel in ("voice", "help", "pattern"):
        seen.append(tab.press("close").press("open-menu").press(f"open-{panel}").dialog)
    seen.append(Driver(f"#{PRINT}").text)
    assert re.findall(r"(?i)class(?!ic)|teacher|pupil", " ".join(seen)) == []


def test_a_real_cage_is_neither_offered_for_words_nor_carried_over_to_them():
    tab = Driver(f"#{CALLER}").press("open-menu").press("open-voice").type("manual", "1").press("close")
    assert play(PETS, tab=tab).press("call").find("data-call")
    assert "cage" not in tab.press("open-menu").press("open-voice").dialog
    assert "manual" not in box(tab.press("close").press("open-share").type("with", "page"), "embed-link")
    assert "ball" in my_games(tab).press("play", "90").press("confirm").offered("name")


def test_nobody_being_near_goes_unsaid():
    tab = Driver(link_to(CALLER, cards=CARDS.code)).press("call")
    assert "away" not in tab.press("open-check").text


def test_no_traditional_call_is_about_a_body_or_an_age():
    assert (
        re.findall(r"(?i)\b(legs?|thumb|fat|life|age|young|sweet|teens|old|pension)\b", " ".join(TRADITIONAL.values()))
        == []
    )
