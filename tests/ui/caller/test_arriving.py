"""A game that arrives in a file or a link changes none that is there, and loses nothing of its own."""

import json

import pytest

from tests.ui.caller.teaching import (
    PETS,
    answers,
    box,
    edit,
    make_cards,
    my_games,
    on,
    own_games,
    play,
    play_game,
    tiles,
)
from tests.ui.driver import Driver
from tools.links import CALLER, GAMES


def file_of(tab, name="Pets"):
    if "with-names" in on(tab, name, "more").press("export-game").offered("name"):
        tab.type("with-names", "1").press("export-file")
    return tab.device.downloads[-1][1]


def receiving(tab, text, encoding="utf-8"):
    return my_games(tab).choose_file("game-file", "Pets.bingo.json", text.encode(encoding))


def verdict(tab, number):
    return tab.type("card", str(number)).enter("card").announcement


def with_cards(names):
    tab = play(PETS, "Pets", free="0").press("open-pattern").press("choose", "x")
    return tab, make_cards(tab, names)


def test_a_file_opens_whole_on_another_device_and_only_once():
    mine, code = with_cards(["Ann"])
    tab = my_games()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert own_games(receiving(tab, file_of(mine), encoding)) == ["Pets"]
    assert tab.notice == "“Pets” is in My games already."
    view = play_game(tab, "Pets").table.view(0)
    assert (answers(tab), view.variety.free, view.pattern.key, view.cards) == (PETS, frozenset(), "x", code)
    assert tab.press("open-cards").value("names") == "Ann"


def test_a_teachers_own_link_adds_nothing_whichever_route_it_names():
    tab, _ = with_cards(["Ann"])
    link = box(tab.press("open-share").type("with", "colleague"), "game-link")
    for each in (link, link.replace(GAMES, CALLER)):
        assert (own_games(tab.follow(each)), tab.address, "already" in tab.notice) == (["Pets"], f"#{GAMES}", True)


def test_a_newer_file_keeps_its_new_names_and_cards_and_says_so():
    home, _ = with_cards(["Ann"])
    school = receiving(my_games(), file_of(home))
    newer = on(home, "Pets", "open-cards").type("names", "Ann\nBo").type("count", "35").press("resize")
    code = newer.find("data-code")[0]["data-code"]
    assert "It differs in its cards and names." in receiving(school, file_of(home)).notice
    assert (
        f"{code}: 35 cards, 2 namesReceived 27 Dec 2026, with different cards and names"
        in tiles(school)["Pets (2)"].text
    )
    assert verdict(play_game(school, "Pets (2)").press("open-check"), 2).startswith("Bo (card 2)")


@pytest.mark.parametrize("my_names", [["Ann"], []])
@pytest.mark.parametrize("playing", ["Rhymes", "Pets", "Pets (2)"])
def test_a_code_finds_your_own_set_and_never_a_colleagues_pupil(my_names, playing):
    mine, code = with_cards(my_names)
    theirs = receiving(my_games(), file_of(mine))
    on(theirs, "Pets", "open-cards").type("names", "Zed")
    play_game(receiving(mine, file_of(theirs)), playing).press("open-check").type("code", code).enter("code")
    if playing == "Rhymes":
        mine.press("open-game")
    assert verdict(mine, 1).startswith("Ann (card 1)" if my_names else "Card 1")
    assert "1 name" in tiles(mine)["Pets (2)"].text or playing == "Pets (2)"


def test_a_colleagues_class_is_not_offered_as_your_own():
    tab = play(PETS[::-1], "Mine", receiving(my_games(), file_of(with_cards(["Zed"])[0])))
    assert "same-class" not in tab.press("open-cards").press("make").offered("data-action")


def test_a_corrected_clue_is_kept_beside_the_first():
    mine, _ = with_cards([])
    theirs = edit(receiving(my_games(), file_of(mine)), "Pets").type("clue-0-0", "purrs")
    assert "It differs in its list." in receiving(mine, file_of(theirs)).notice
    assert [play_game(mine, name).table.view(0).variety.call(1) for name in ("Pets", "Pets (2)")] == ["cat", "purrs"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: "cat,dog", "not JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer version"),
        (lambda text: text.replace("bingo game", "backup"), "Import it in Settings"),
        (lambda text: json.dumps(json.loads(text) | {"sets": [7]}), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"changed": 1e99}), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"entries": [], "sets": []}), "empty"),
        (lambda text: text.replace('"made_for": {"size": "3"', '"made_for": {"size": "5"'), "needs 25 entries"),
        (lambda text: text + " " * 4_000_000, "too large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    tab = receiving(Driver(f"#{GAMES}"), spoil(file_of(with_cards(["Ann"])[0])))
    assert cause in tab.errors["game-file"]
    assert own_games(tab) == []


@pytest.mark.parametrize("choices", [{"cards": "XXXX", "pattern": "auto"}, {"balls": "75"}])
def test_a_file_whose_choices_contradict_it_plays_its_list(choices):
    spoiled = json.loads(file_of(with_cards([])[0])) | {"choices": {"title": "Pets", **choices}}
    tab = play_game(receiving(my_games(), json.dumps(spoiled)), "Pets")
    assert (answers(tab), tab.strips) == (PETS, "")
