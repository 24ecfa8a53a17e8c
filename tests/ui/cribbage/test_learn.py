import random
from collections import Counter

import pytest

from engine import Table
from engine.cards import parse_cards
from engine.cribbage.events import Shown
from tests.engine.cribbage.fact_check import Facts
from tests.ui.cribbage.playing import cards, is_over, play_until, start, step
from tests.ui.driver import Driver

LESSON = "#/cribbage/learn?pace=instant"
PROGRESS_1 = '{"format": 1, "step": 2, "moves": 0, "found": [0]}'


def begun(storage=None):
    return Driver(LESSON, storage).press("start").settle()


def tap(tab, text):
    for card in text.split():
        tab.press("select", card)
    return tab


def said(tab):
    return tab.find("id", "status")[0].text


def after_the_warm_up():
    tab = begun()
    for answer in ("5C JH", "AD 4C JH", "4C 4D", "4D 5C 6H"):
        tap(tab, answer).press("continue")
    return tab


def at_the_throw():
    return after_the_warm_up().press("continue")


def test_the_crib_is_explained_before_the_first_throw_is_asked_for():
    for tab in (first := after_the_warm_up(), first.reload()):
        assert "The crib is an extra hand that the dealer counts" in said(tab)
        assert "select" not in tab.offered("data-action")
    assert "select" in first.press("continue").reload().offered("data-action")


def test_the_coach_adds_up_what_is_tapped_and_waits_for_a_fifteen():
    tab = tap(begun(), "6H JH")
    assert "6 + 10 = 16: too many" in said(tab)
    assert "fifteen two" in said(tap(tab, "5C").press("unselect", "6H"))
    assert cards(tab, "lit") == ["5C", "JH"]


def test_a_throw_is_weighed_before_it_is_made():
    tab = at_the_throw()
    assert "hold 4 points. You could keep 12" in said(tap(tab, "4C 6H"))
    assert tab.press("hint").offered("data-move") == ["discard AD JH"]
    assert "No four hold more" in said(tab)


def test_the_public_hooks_lead_through_every_subject_and_a_reload_loses_nothing():
    tab, topics = begun(), []
    while not is_over(tab):
        topics.append(said(tab).split(" Watch")[0])
        if "Show me" in tab.text and len(topics) < 45 and not tab.is_busy and not cards(tab, "chosen"):
            assert Driver(LESSON, dict(tab.storage)).text == tab.text
        tab.press("hint") if "hint" in tab.offered("data-action") and not tab.offered("data-move") else step(tab)
    subjects = ["Fifteens", "Pairs", "Runs", "The crib", "The throw", "The play", "The show"]
    firsts = [next(place for place, words in enumerate(topics) if words.startswith(each)) for each in subjects]
    assert firsts == sorted(firsts)
    assert sum("The card turned up is the starter" in words for words in topics) == 1
    log = lesson_of(tab).log
    assert {each.verdict.is_right for each in log if isinstance(each, Shown) and each.seat == 0} == {True}
    assert is_over(tab.reload())
    assert "Fifteens" in said(tab.press("start-again").settle())


def test_a_hand_is_pegged_only_once_every_combination_is_found():
    tab = play_until(at_the_throw().press("hint"), lambda tab: "Count your hand" in said(tab))
    assert tab.offered("data-move") == []
    assert "You have counted those" in said(tap(tap(tab, "4C 5C 6H"), "4C 5C 6H"))
    tab = play_until(tab.reload(), lambda tab: tab.offered("data-move"))
    assert tab.offered("data-move") == ["claim 14"]


def test_the_lesson_leaves_a_game_under_way_alone():
    storage = start().settle().storage
    before = dict(storage)
    tap(begun(storage), "5C JH")
    assert storage.items() >= before.items()


@pytest.mark.parametrize(("record", "words"), [(PROGRESS_1, "A pair is worth 2"), ('{"format": 1}', "Tap two cards")])
def test_the_first_format_of_the_progress_is_read_and_a_damaged_one_blocks_nothing(record, words):
    tab = begun()
    tab.storage["cribbage/lesson"] = record
    assert words in said(tab.reload())


def test_the_learner_and_the_bot_have_names_for_the_eye_and_the_ear():
    tab = Driver(LESSON).press("start")
    assert "Learner deals" in tab.announcement
    assert "Pip throws" in tab.settle().announcement
    assert "Player 1" not in tab.text


def lesson_of(tab):
    return Table.loads(tab.storage["game/cribbage/lesson"])


def throw_at_random(tab, dice):
    for card in dice.sample(tab.find("data-action", "select"), 2):
        tab.press("select", card["data-value"])
    return tab


def test_a_flush_is_counted_in_the_cards_that_are_kept():
    tab = play_until(at_the_throw(), lambda tab: {"5H", "9H", "10H", "JH"} <= {*cards(tab)} and not tab.is_busy)
    tap(tab, " ".join(card for card in cards(tab) if card not in ("5H", "9H", "10H", "JH")))
    assert "The four that you keep hold 11 points. No four hold more." in said(tab)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_what_the_screen_says_of_each_throw_and_play_is_true(seed):
    tab, dice, claims = at_the_throw(), random.Random(seed), Counter()
    while not is_over(tab.settle()):
        if "hint" in tab.offered("data-action"):
            throw_at_random(tab, dice)
        if not (moves := [move for move in tab.offered("data-move") if not move.startswith("claim")]):
            step(tab)
            continue
        chosen = parse_cards(" ".join(cards(tab, "chosen")))
        claims += Facts(lesson_of(tab), chosen).check(said(tab).split(" ", 2)[2])
        tab.play(dice.choice(moves))
    assert claims.total() > 20
