"""Some pieces are drawn from templates or kept as finished HTML. A person's own words go through them unchanged."""

import re

import pytest

from engine import IllegalMove
from engine.bingo import CardSet
from engine.bingo.practice.results import Result
from tests.direction import NAMES, escaped
from tests.ui.caller.teaching import PETS, make_cards, play
from tests.ui.driver import Driver
from tests.ui.markup import Markup
from tools.links import CALLER, CARD, PRACTICE, PRINT, cards_link, link_to

WORDS = '<q>&lt;"{0}'
CARDS = CardSet.create(2, "demo", words=[(f"{WORDS} {n}", f"{WORDS} {n}?") for n in range(9)], size=3)


def shows_as_text(tab):
    return WORDS in tab.text and not tab.find("tag", "q")


@pytest.mark.parametrize(
    ("path", "more"),
    [(CALLER, "&calls=1,2"), (CALLER, "&manual=1"), (CARD, "&card=1"), (PRINT, "&sheet=1"), (PRACTICE, "")],
)
def test_a_list_and_its_title(path, more):
    assert shows_as_text(Driver(cards_link(path, CARDS, WORDS) + more))


def test_a_list_in_the_recap_and_in_the_chart_and_the_words_around_a_result():
    tab = Driver(cards_link(CALLER, CARDS, WORDS) + "&calls=1,2")
    assert shows_as_text(tab.press("open-menu").press("open-recap"))
    result = Result.of(CARDS.variety.entries, [1, 2], [1]).code
    tab.press("close").press("open-share").type("with", "practice").go("Results")
    assert shows_as_text(tab.type("results", f"{result} {WORDS} {result}"))
    assert tab.find("data-missed")


def test_a_name_in_the_hall():
    tab = Driver(link_to("/bingo/hall", players=f"{WORDS},B")).press("start")
    assert shows_as_text(tab)
    assert shows_as_text(tab.play("buy 1").play("buy 1").play("draw"))


def test_a_name_in_the_log_of_cribbage():
    tab = Driver(link_to("/cribbage", players=f"{WORDS},bot:easy", seed="demo", pace="instant")).press("start").settle()
    while not tab.table.view(0).scores[0]:
        moves, actions = tab.offered("data-move"), tab.offered("data-action")
        (tab.play(moves[0]) if moves else tab.press("continue" if "continue" in actions else "select")).settle()
    assert shows_as_text(tab.press("log"))
    assert f"{WORDS}:" in tab.dialog


def assert_no_sentence_is_turned_round(tab):
    """A browser lays out `<bdi>` as if it were a pair of isolating characters."""
    page = Markup(re.sub("<bdi[^>]*>", "\u2068", tab.html).replace("</bdi>", "\u2069"))
    labels = [each[name] for each in page.elements for name in ("aria-label", "title") if name in each]
    for text in (page.text, tab.title, tab.announcement, *labels):
        assert escaped(text) == "", text


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("path", ["/gofish", "/bingo/hall", "/cribbage"])
def test_a_name_turns_no_sentence_round_at_a_table(path, name):
    tab = Driver(link_to(path, players=f"{name},Bo", seed="demo")).press("start")
    for _ in range(40):
        assert_no_sentence_is_turned_round(tab)
        moves, actions = tab.offered("data-move"), tab.offered("data-action")
        if tab.is_busy:
            tab.tick()
        elif moves:
            tab.play(moves[0])
        else:
            tab.press("continue" if "continue" in actions else "select")
    for dialog in {"log", "options"} & set(tab.offered("data-action")):
        assert_no_sentence_is_turned_round(tab.press(dialog))
        tab.press("close")


@pytest.mark.parametrize("name", NAMES)
def test_a_name_turns_no_sentence_round_on_the_form(name):
    tab = Driver(link_to("/gofish", players=f"{name},{name}"))
    assert "Two players are called" in tab.text
    assert_no_sentence_is_turned_round(tab.press("player", 0))


@pytest.mark.parametrize("title", ["کلمه\u200cها", "👩‍🏫"])
def test_a_notice_keeps_the_joiners_of_a_name(title):
    assert title in Driver(link_to("/hanoi", **{title: "1"})).notice


def test_cribbage_shows_the_initial_of_a_long_name_that_runs_right_to_left():
    tab = Driver(link_to("/cribbage", players=f"{'مريم' * 9},bot:easy", seed="demo")).press("start").settle()
    assert {each.text for each in tab.elements if "crib-face" in each.classes} == {"م", ""}
    assert_no_sentence_is_turned_round(tab)


@pytest.mark.parametrize("name", NAMES)
def test_a_pupil_and_a_title_turn_no_sentence_round_in_the_caller(name):
    tab = play(PETS, name, size="3", free="0")
    make_cards(tab, [name])
    assert escaped(tab.title) == ""
    assert escaped(tab.press("open-cards").find("name", "pupil")[0].text) == ""
    tab.press("close").press("open-check").type("card", "1").press("check")
    assert escaped(tab.announcement + tab.find("data-verdict")[0].text) == ""


def test_an_answer_turns_no_sentence_round_in_the_caller():
    table = play([f"{pet}\u202e" for pet in PETS], size="3", free="0").press("call").table.at(1)
    with pytest.raises(IllegalMove, match="called already") as refusal:
        table.play(0, f"call {table.view(0).calls[0]}")
    assert escaped(f"{refusal.value} {table.play(0, 'undo')[0].describe(table.names)}") == ""
