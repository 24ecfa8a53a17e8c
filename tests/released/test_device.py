"""All that the first release kept on a device opens whole, where it lies or from a backup."""

import json

import pytest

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
    shows,
)
from tests.ui.caller.teaching import (
    edit,
    my_games,
    own_games,
    play_game,
    start,
    tiles,
)
from tests.ui.cribbage.playing import pegs
from tests.ui.driver import Driver

BACKUP = (FOLDER / "backup.json").read_bytes()
SET_ASIDE = "kept/setup/hanoi/1"


@pytest.fixture(params=["where it lies", "imported"])
def visit(request):
    """Opens a link on the sample device. Nothing may be complained of, or set aside."""
    if request.param == "imported":
        storage = Driver("#/settings").choose_file("backup", "parlor-backup.json", BACKUP).storage
    else:
        storage = json.loads(BACKUP)["items"]

    def visit(link):
        tab = Driver(link, storage, voices=VOICES)
        assert (tab.notice, tab.errors, tab.dialog) == ("", {}, "")
        return tab

    yield visit
    assert [key for key in storage if key.startswith("kept/")] == [SET_ASIDE]


def test_home_continues_the_four_unfinished_games(visit):
    assert visit("#/").text.count("Continue") == 4


def test_the_preferences_and_what_was_set_aside(visit):
    tab = visit("#/settings")
    assert (tab.value("sound"), tab.value("four-colour"), tab.four_colour) == ("0", "1", True)
    assert json.loads(tab.press("download").device.downloads[0][1])["items"] == {"setup/hanoi": "{damaged"}


def test_the_hall(visit):
    tab = visit("#/bingo/hall")
    assert "Round2House$23.00Pot$1.00Balls1" in tab.text
    assert tab.find("data-call", "30")
    assert [(player.cents, len(player.cards)) for player in tab.table.view(None).players] == [(4700, 2), (150, 0)]


def test_a_finished_tower(visit):
    assert "Solved in 7 moves" in visit("#/hanoi").find("data-outcome")[0].text


def test_go_fish_with_open_hands_and_a_tally(visit):
    tab = visit("#/gofish")
    assert cards_on(tab) == sorted("6D JD 7D 10S KD AC 4C 8S 9S QC".split())
    assert not tab.find("data-cover")
    assert shows(tab.press("options"), ["pace", "speak"]) == {"pace": "instant", "speak": "1"}
    tab.press("close")
    while not tab.settle().find("data-outcome"):
        tab.press("select").play(tab.offered("data-move")[0])
    rows = [each.text for each in tab.find("data-outcome")[0].inside if each["tag"] == "li"]
    for seat, (name, carried) in enumerate({"Ann": 0, "Bo": 1, "Easy bot": 1}.items()):
        wins = carried + (seat in tab.table.outcome().winners)
        [row] = [row for row in rows if row.startswith(name)]
        assert row.removesuffix("s").endswith(f"{wins} win")


def test_cribbage_in_the_middle_of_the_show_with_its_records(visit):
    tab = visit("#/cribbage")
    assert "Steady bot pegs 12 points" in tab.text
    assert cards_on(tab) == ["7S", "8C", "8D", "9D", "JH"]
    assert (sorted(pegs(tab, 0)), sorted(pegs(tab, 1))) == ([1, 5], [4, 16])
    assert shows(tab.press("options"), ["pace", "warn", "step"]) == {"pace": "instant", "warn": "1", "step": "0"}
    assert "Match: Ann 0 · Barnaby 1" in tab.press("statistics").dialog
    assert "Games1Won0Skunks given0Times skunked0Mean hand4.0Mean crib4.0Mean pegging a deal2.5" in tab.dialog


@pytest.mark.parametrize(
    ("link", "fields"),
    [
        ("#/bingo/hall", {"name-0": "A", "name-1": "Zoë", "dollars-1": "$2.50", "house": "$20.00"}),
        ("#/hanoi", {"disks": "3"}),
        ("#/gofish", {"name-0": "Ann", "name-1": "Bo", "bot-2": "easy", "pairs": "1", "speak": "1", "pace": "instant"}),
        ("#/cribbage", {"name-0": "Ann", "bot-1": "steady", "target": "61", "warn": "1", "pace": "instant"}),
    ],
)
def test_each_set_up_form_is_as_it_was_left(visit, link, fields):
    assert shows(visit(link).new_game(), fields) == fields


def test_the_caller_with_its_words_cards_and_settings(visit):
    tab = visit("#/bingo/caller")
    view = tab.table.view(0)
    assert (view.variety, view.calls, view.cards, view.pattern.key) == (WORDS, (6, 4, 1), "RNPX3-2J55P", "x")
    assert tab.find("data-call", "a note")
    assert shows(calling_panel(tab), CALLING) == CALLING
    assert tab.press("close").press("open-cards").value("title") == TITLE


@pytest.mark.parametrize(
    ("name", "entries"), [(TITLE, ENTRIES), ("Letters", [(letter, None) for letter in "abcdefghijklmnopqrstuvwxyz"])]
)
def test_a_saved_list(visit, name, entries):
    tab = edit(visit("#/bingo/games"), name)
    assert tab.value("title") == name
    assert [tuple(entry) for entry in start(tab).table.view(0).variety.entries] == entries


def test_the_lists_and_the_game_in_play_are_in_my_games_once_with_their_cards(visit):
    for _ in range(2):
        tab = my_games(visit("#/bingo/caller"))
        assert sorted(own_games(tab)) == ["Letters", TITLE]
    assert "RNPX3-2J55P: 30 cards" in tiles(tab)[TITLE].text
    view = play_game(play_game(tab, "Letters"), TITLE).table.view(0)
    assert (view.variety, view.cards, view.pattern.key) == (WORDS, "RNPX3-2J55P", "x")
    assert shows(calling_panel(tab), CALLING) == CALLING


@pytest.mark.parametrize(
    ("query", "calls", "speed"),
    [
        ("embed=1", (65,), "11"),
        ("embed=1&id=room%202", (67, 46), "12"),
        ("embed=1&balls=90&title=Zo%C3%AB's+night", (23, 55, 51), "13"),
    ],
)
def test_each_embedded_caller_finds_its_own_game(visit, query, calls, speed):
    tab = visit(f"#/bingo/caller?{query}")
    assert tab.find("data-call", str(calls[-1]))
    assert tab.table.view(0).calls == calls
    assert calling_panel(tab).value("speed") == speed


def marks_on(tab):
    return [int(each["data-value"]) for each in tab.find("data-action", "mark") if each["aria-pressed"] == "true"]


def test_the_last_card_and_every_cards_marks(visit):
    last = visit("#/bingo/card")
    assert (balls_on(last), marks_on(last)) == (CARDS_NUMBER_7[2], [9, 4, 6])
    marks = [marks_on(visit(f"{link}&card=7")) for link in HANDED_OUT["cards"]]
    assert marks == [[24, 32, 46], [33, 47, 78], [9, 4, 6]]
