"""The first release's links, embed snippets, card codes and exported lists mean what they meant."""

import json
from urllib.parse import parse_qsl

import pytest

from engine import Table
from engine.bingo import CardSet, Words, read_word_list
from tests.released.samples import (
    CALLING,
    CARDS_NUMBER_7,
    ENTRIES,
    FOLDER,
    HANDED_OUT,
    TITLE,
    VOICES,
    WORDS,
    balls_on,
    calling_panel,
    cards_on,
    rows_of,
    shows,
)
from tests.ui.driver import Driver
from tests.ui.markup import Markup

TYPED_LINKS = rows_of("typed-links")
CODE = "6HCDD-PJDHJ"
# The options that no save holds, and that show in the field of the same name.
ON_THE_FORM = {"pace", "speak", "open", "counting", "step", "warn", "crib", "mode", "per"}
IN_THE_CALLERS_PANEL = {"speed", "speak", "twice", "chime", "manual"}


def opened(link):
    tab = Driver(link, voices=VOICES)
    assert (tab.notice, tab.errors, tab.dialog) == ("", {}, "")
    return tab


def address_in(snippet):
    [iframe] = Markup(snippet).elements
    return iframe["src"]


@pytest.mark.parametrize("sample", TYPED_LINKS, ids=lambda sample: sample["link"][:50])
def test_a_link_written_by_hand_gives_the_same_screen_and_game(sample):
    tab = opened(sample["link"])
    path, _, query = sample["link"].removeprefix("#").partition("?")
    options, is_caller = dict(parse_qsl(query)), path == "/bingo/caller"
    assert tab.find("data-route", path)
    assert "no page called" not in tab.text
    fields = {name: options[name] for name in options.keys() & (IN_THE_CALLERS_PANEL if is_caller else ON_THE_FORM)}
    assert shows(calling_panel(tab) if is_caller else tab, fields) == fields
    if sample["cards"]:
        assert cards_on(tab) == sample["cards"]
    for key, save in sample["saves"].items():
        if not is_caller:
            tab.press("start")
        elif "manual" in options:
            tab.press("close").play("call 5")
        else:
            tab.press("close").press("call")
        table, released = tab.table, Table.loads(json.dumps(save))
        assert (tab.save_key, list(table.players), table.seed) == (key, save["players"], save["seed"])
        assert (table.options, table.history) == (released.options, released.history)
        assert table.view(0) == released.view(0)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#/cribbage/score?cards=5H,5C,5S,JD,5D", "29 points"),
        ("#/cribbage/score?cards=2H,4H,6H,8H,10S&crib=1", "Nineteen"),
        ("#/cribbage/discard?cards=5H,5S,6D,7C,JH&crib=mine&players=4", "all 47 starters"),
        ("#/bingo/print?count=3&seed=s&per=2&balls=90", "Card 33285764871829304569748587688NameCode 2RRA4-HAT34"),
    ],
)
def test_a_link_to_a_tool_gives_the_same_answer(link, words):
    assert words in opened(link).text


def test_a_copied_score_and_a_copied_discard():
    score, discard = opened(HANDED_OUT["score"]), opened(HANDED_OUT["discard"])
    assert (cards_on(score), score.value("crib")) == (["7C", "7H", "7S", "8S", "AD"], "1")
    assert "18 points" in score.text
    assert cards_on(discard) == ["5H", "5S", "6D", "7C", "JH", "KD"]
    assert shows(discard, ["crib", "players"]) == {"crib": "mine", "players": "2"}
    assert "12.4110–20" in discard.text


@pytest.mark.parametrize(("link", "balls"), list(zip(HANDED_OUT["cards"], CARDS_NUMBER_7, strict=True)))
def test_a_players_link_gives_the_same_card(link, balls):
    assert balls_on(opened(link).type("card", "7").press("start")) == balls


def test_a_link_to_print():
    tab = opened(HANDED_OUT["print"])
    assert f'{TITLE}Card 150%🐈<b>&"=SUM(A1)שלום-4théC#1,000NameCode {CODE}' in tab.text
    assert tab.text.count(f"Code {CODE}") >= 30
    assert shows(tab, ["per", "sheet"]) == {"per": "6", "sheet": "1"}
    assert "1,000ten hundreds" in tab.text


@pytest.mark.parametrize(
    ("link", "calls", "is_bare"),
    [(HANDED_OUT["own tab"], (8, 3, 9), False), (address_in(HANDED_OUT["snippet"]), (), True)],
    ids=["own tab", "snippet"],
)
def test_a_callers_link_carries_the_whole_game(link, calls, is_bare):
    tab = opened(link)
    assert bool(tab.find("href", "#/")) != is_bare
    view = tab.press("call").table.view(0)
    assert (view.variety, view.cards, view.pattern.key, view.calls[:-1]) == (WORDS, CODE, "x", calls)
    assert shows(calling_panel(tab), CALLING) == CALLING
    assert tab.press("close").press("open-cards").value("title") == TITLE


def test_the_plain_snippet():
    tab = opened(address_in(HANDED_OUT["plain snippet"]))
    assert "75 to call" in tab.text
    assert not tab.find("href", "#/")


@pytest.mark.parametrize("sample", rows_of("card-codes"), ids=lambda sample: sample["code"])
def test_a_code_gives_the_cards_that_were_printed(sample):
    cards = CardSet.from_code(sample["code"], sample["words"] and Words(*sample["words"]))
    assert (cards.code, len(cards)) == (sample["code"], sample["count"])
    assert {number: list(cards.squares(int(number))) for number in sample["cards"]} == sample["cards"]


def test_an_exported_list():
    data = (FOLDER / "list.csv").read_bytes()
    assert [tuple(entry) for entry in read_word_list(data).entries] == ENTRIES
    tab = opened("#/bingo/edit").choose_file("file", "list.csv", data).press("add-rows")
    assert tab.type("free", "0").press("start").table.view(0).variety == WORDS
