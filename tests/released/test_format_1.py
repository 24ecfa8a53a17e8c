"""What was stored in format 1 must open in every later release. Never change the samples or these values."""

import json
from pathlib import Path

import pytest

from engine import Outcome, Table
from tests.ui.caller.teaching import (
    my_games,
    own_games,
    play_game,
)
from tests.ui.driver import Driver

SAMPLES = Path(__file__).with_name("format-1")


def opened(name):
    return Table.loads((SAMPLES / f"{name}.json").read_bytes())


@pytest.mark.parametrize(
    ("name", "winners", "scores"),
    [
        ("gofish", (2,), (3, 2, 4)),
        ("gofish-full-pairs", (0,), (14, 12)),
        ("cribbage", (1,), (103, 121)),
        ("cribbage-three-by-hand", (2,), (35, 56, 61)),
        ("cribbage-four", (0, 2), (61, 56, 61, 56)),
        ("hall", (0,), (800, 50, 50)),
        ("hanoi", (0,), (11,)),
    ],
)
def test_a_save_replays_to_the_same_end(name, winners, scores):
    assert opened(name).outcome() == Outcome(winners, scores)


def test_a_caller_has_the_same_calls():
    assert opened("caller-75").view(0).calls == (15, 68, 44, 66, 70, 32, 12, 16, 35, 27, 61, 57)
    assert opened("caller-90").view(0).calls == (18, 81, 53, 79, 84, 38, 13, 1, 41, 31, 73, 67)


def test_a_backup_brings_back_every_kind_of_record():
    settings = Driver("#/settings").choose_file("backup", "backup.json", (SAMPLES / "backup.json").read_bytes())
    storage = settings.storage
    assert settings.four_colour
    assert Driver("#/", storage).text.count("Continue") == 4
    assert "Zoë" in Driver("#/gofish", storage).settle().text
    assert Driver("#/cribbage", storage).settle().find("data-outcome")
    assert "Pot$1.50Balls1" in Driver("#/bingo/hall", storage).text
    assert "Moves 1 · Least possible 15" in Driver("#/hanoi", storage).text
    assert Driver("#/bingo/caller", storage).find("data-call", "4")
    assert "Pets" in own_games(Driver("#/bingo/caller", storage))
    card = Driver("#/bingo/card", storage)
    assert "Card 7" in card.text
    assert len(card.find("aria-pressed", "true")) == 1
    assert not [key for key in storage if key.startswith("kept/")]


def test_a_finished_game_that_was_counted_is_not_counted_again():
    storage = json.loads((SAMPLES / "backup.json").read_bytes())["items"]
    dialog = Driver("#/cribbage", storage).settle().press("statistics").dialog
    assert "Match: Zoë 1 · Pip 0" in dialog
    assert "Games1Won1" in dialog


@pytest.mark.parametrize("way", ["stored", "file", "link"])
def test_a_kept_bingo_game_has_the_same_cards_and_pupils(way):
    sample = json.loads((SAMPLES / "bingo-game.json").read_bytes())
    tab = my_games(
        Driver(sample["link"] if way == "link" else "#/bingo/caller", sample[way] if way == "stored" else {})
    )
    if way == "file":
        tab.choose_file("game-file", "Pets.bingo.json", sample["file"].encode())
    play_game(tab, "Pets").press("open-check").type("card", "3").press("check")
    assert tab.announcement == "Zoë (card 3) hasn't won yet. It needs 5 more: bee, cow, fox, owl, cat."
    assert tab.table.view(0).variety.call(1) == "clue 0"
