"""Games that 38b9ee3 stored with the text that they were read from. Its own screens wrote `format-1/shelf.json`.

"Notes" has a third column that was left out. One line of 201 characters has emptied "Emptied". "Plain" is being
called in Spanish, in listening mode.
"""

import json
from pathlib import Path

import pytest

from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    edit,
    my_games,
    on,
    own_games,
    play_game,
    rows,
    tiles,
    typed,
)
from tests.ui.driver import Driver
from tools.links import CALLER, GAMES

SAMPLE = json.loads((Path(__file__).with_name("format-1") / "shelf.json").read_bytes())


def device(path=GAMES):
    return Driver(f"#{path}", dict(SAMPLE["stored"]))


def test_each_game_is_listed_once_and_only_text_that_is_not_in_its_entries_is_an_import():
    tab = device()
    waiting = {name: "an import to finish" in tiles(tab)[name].text for name in own_games(tab)}
    assert waiting == {"Plain": False, "Emptied": True, "Notes": True}


@pytest.mark.parametrize("path", [CALLER, GAMES])
def test_the_round_goes_on_as_it_was_called(path):
    tab = device(path)
    tab = tab if path == CALLER else play_game(tab, "Plain")
    assert (tab.language, bool(tab.find("data-listening")), tab.strips) == ("es", True, "")
    view = tab.press("call").table.view(0)
    assert (view.calls[:2], view.cards, view.pattern.key, tab.device.voices_used) == (
        (2, 8),
        "6KC2T-AN3DA",
        "line",
        ["Mónica"],
    )


@pytest.mark.parametrize("way", ["stored", "file", "stored, and changed in a dialog"])
def test_a_column_that_was_left_out_stays_as_an_import_and_is_never_shared(way):
    tab = (
        my_games().choose_file("game-file", "Notes.bingo.json", SAMPLE["file"].encode()) if way == "file" else device()
    )
    if "dialog" in way:
        on(tab, "Notes", "open-cards").type("count", "31").press("resize")
    theirs = Driver(box(on(tab, "Notes", "open-share").type("with", "colleague"), "game-link"))
    assert "private" not in tab.press("export-game").device.downloads[0][1] + "".join(theirs.storage.values())
    assert rows(edit(tab, "Notes")) == [[pet, f"clue {pet}"] for pet in PETS]
    assert tab.press("open-cards").value("names") == "Ann\n\nZoë"
    assert "private note 8" in tab.reload().press("open-import", "unfinished").value("words")


def test_the_text_outlasts_its_import_and_its_games_deletion_but_is_not_copied():
    tab = on(device(), "Notes", "more").press("copy-game")
    assert "".join(tab.storage.values()).count("private note 8") == 1
    on(edit(tab, "Notes"), "Notes", "more").press("delete-game").press("undo")
    edit(tab, "Notes").press("open-import", "unfinished").press("add-rows")
    assert ["private note 8" in text for key, text in tab.storage.items() if key.startswith("kept/")] == [True]


def test_a_game_that_one_long_line_emptied_gets_its_list_and_its_cards_back():
    tab = edit(device(), "Emptied").press("add-rows")
    assert typed(tab) == [*FRUIT, "x" * 201]
    assert (answers(play_game(tab, "Emptied")), "30 cards" in tab.text) == (FRUIT, True)
