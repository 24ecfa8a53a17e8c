"""With storage full, nothing is called saved that isn't, and every backup can be imported."""

import json

import pytest

from engine import Table
from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    box,
    edit,
    make_cards,
    my_games,
    new_game,
    own_games,
    paste,
    play,
    play_game,
    replace_list,
    tiles,
    typed,
)
from tests.ui.driver import Driver, SmallStorage, in_bin
from tools.links import CALLER, GAMES

UNSAVED = "The storage on this device is full. Your latest changes aren't saved."
HISTORY = "history/cribbage/2026-01-01T10:00:00/"


def typed_list(storage):
    return new_game(PETS, Driver(f"#{CALLER}", storage), title="Pets")


def exported(tab):
    return [text.encode() for _, text in tab.follow("#/settings").press("export").device.downloads]


def imported(storage, *files):
    tab = Driver("#/settings", storage)
    for data in files:
        tab.choose_file("backup", "parlor-backup.json", data)
    return tab


def test_typed_names_are_called_unsaved_inside_their_dialog_even_after_ok():
    tab = Driver(f"#{CALLER}", SmallStorage()).press("call")
    assert UNSAVED in tab.strips
    assert not tab.press("dismiss").press("call").strips
    assert UNSAVED in tab.press("open-cards").press("make").type("names", "Ann").strips
    assert "dismiss" not in tab.offered("data-action")
    assert UNSAVED in tab.press("close").strips
    assert tab.asks_before_closing


def test_the_warning_comes_back_when_storage_fills_again():
    tab = Driver(f"#{CALLER}", storage := SmallStorage()).press("call").press("dismiss")
    storage.leave(1000)
    assert not tab.press("call").asks_before_closing
    storage.leave(0)
    assert UNSAVED in tab.press("call").strips


@pytest.mark.parametrize("way", ["file", "link"])
def test_a_game_that_arrives_is_not_said_to_be_saved(way):
    theirs = play(PETS, "Pets").press("open-share").type("with", "colleague")
    if way == "link":
        tab = Driver(box(theirs, "game-link"), SmallStorage())
    else:
        [(name, text)] = theirs.press("export-game").device.downloads
        tab = Driver(f"#{GAMES}", SmallStorage()).choose_file("game-file", name, text.encode())
    assert tab.notice == "“Pets” is open, but isn't saved. The storage on this device is full."


def test_emptying_the_bin_writes_what_was_waiting():
    tab = typed_list(storage := SmallStorage({"kept/game/hanoi/1": "x" * 2000}))
    assert not tab.press("open-bin").press("empty-bin").press("confirm").strips
    assert answers(play_game(Driver(f"#{GAMES}", storage), "Pets")) == PETS


@pytest.mark.parametrize("notice", [Driver.catch_up, lambda tab: tab.hide().show()])
def test_room_that_is_made_elsewhere_is_used_too(notice):
    tab = typed_list(storage := SmallStorage())
    storage.leave(5000)
    assert not notice(tab).strips
    assert own_games(tab.reload()) == ["Pets"]


def test_a_game_that_was_waiting_goes_on_once_it_is_written():
    tab = Driver(f"#{CALLER}", storage := SmallStorage()).press("call")
    storage.leave(5000)
    assert len(tab.catch_up().press("call").table.history) == 2
    assert not tab.notice


def test_what_was_waiting_never_overwrites_another_tab_and_is_not_lost_either():
    tab = Driver(f"#{CALLER}", storage := SmallStorage()).press("call").press("call").press("call")
    storage.leave(5000)
    tab.another_tab().press("call")
    assert len(tab.catch_up().table.history) == 1
    assert [len(Table.loads(text).history) for text in in_bin(storage, "game/caller")] == [3]


def test_a_list_that_another_tab_overtakes_is_not_put_in_the_bin_in_silence():
    storage = SmallStorage(play(PETS, "Pets").storage)
    tab = paste(edit(Driver(f"#{GAMES}", storage), "Pets"), "\n".join(FRUIT))
    storage.leave(5000)
    tab.another_tab().type("title", "Animals")
    assert "Those changes are in the bin" in tab.catch_up().strips
    assert typed(tab) == PETS
    assert typed(tab.press("open-bin").press("put-back").press("close")) == PETS + FRUIT


def test_two_tabs_that_wait_for_room_do_not_keep_each_other_busy():
    class Heard(SmallStorage):
        """Counts the changes that a browser would tell other tabs of."""

        changes = 0

        def __setitem__(self, key, text):
            super().__setitem__(key, text)
            self.changes += 1

    storage = Heard(play(PETS, "Pets").storage, room=600)
    tab = paste(edit(Driver(f"#{GAMES}", storage), "Pets"), "\n".join(f"word {n}" for n in range(99)))
    before = storage.changes
    assert UNSAVED in tab.catch_up().strips
    assert storage.changes == before


def test_settings_says_what_is_unsaved_even_after_ok():
    assert (
        "aren't saved" in Driver(f"#{CALLER}", SmallStorage()).press("call").press("dismiss").follow("#/settings").text
    )


def test_a_list_is_replaced_on_the_device_only_together_with_its_copy_in_the_bin():
    storage = SmallStorage(play(PETS, "Pets").storage, room=100)
    tab = replace_list(edit(Driver(f"#{GAMES}", storage), "Pets"), FRUIT)
    assert UNSAVED in tab.strips
    assert typed(tab.reload()) == PETS


def test_the_crash_screen_does_not_say_saved(monkeypatch):
    tab = Driver("#/hanoi", SmallStorage()).press("start")
    tab.may_crash = True
    monkeypatch.setattr(Table, "view", lambda *_: 1 / 0)
    assert "are saved" not in tab.follow("#/hanoi").find("data-crash")[0].text


# Backups


def test_a_backup_from_full_storage_imports_with_the_teachers_games_first_and_names_the_rest():
    game = {"format": 1, "players": ["Ann", "bot:easy"], "scores": [121, 90], "code": "x" * 200}
    past = {f"{HISTORY}{n:02}": json.dumps(game) for n in range(20)}
    tab = typed_list(storage := SmallStorage(past))
    [backup] = exported(tab)
    other = imported(SmallStorage(room=storage.capacity), backup)
    assert "Imported 19 of 21 items" in other.notice
    assert "A game of cribbage: Ann 121, Easy bot 90 (2 of them)" in other.text
    assert sorted(key for key in other.storage if key in past) == sorted(past)[2:]
    assert own_games(Driver(f"#{GAMES}", dict(other.storage))) == ["Pets"]
    other.storage.leave(10_000)
    assert "didn't fit" not in imported(other.storage, backup).text
    assert past.items() <= other.storage.items()


def test_a_small_thing_that_replaces_a_large_one_is_taken_though_a_larger_was_not():
    backup = json.dumps({"format": 1, "parlor": "backup", "items": {"shelf/1": "x" * 1000, "paper": "x" * 100}})
    tab = imported(SmallStorage({"paper": "y" * 2000}, room=400), backup.encode()).press("confirm")
    assert (tab.storage["paper"], "Imported 1 of 2" in tab.notice) == ("x" * 100, True)


def test_a_backup_of_over_5000_items_imports():
    storage = {f"{HISTORY}{n}": "{}" for n in range(5001)}
    assert imported({}, *exported(Driver("#/", storage))).storage == storage


@pytest.mark.parametrize("copies", [5, 18])
@pytest.mark.slow
def test_a_backup_in_any_script_imports_however_much_is_waiting(copies):
    storage = {f"shelf/{n}": "語" * 1_000_000 for n in range(copies)}
    files = exported(Driver("#/", storage))
    assert len(files) == 1 + (copies > 5)
    assert imported({}, *files).storage == storage


def test_a_backup_that_an_earlier_release_spelled_with_escapes_imports():
    items = {f"shelf/{n}": "語" * 1_000_000 for n in range(5)}
    assert imported({}, json.dumps({"format": 1, "parlor": "backup", "items": items}).encode()).storage == items


# Storage that the browser may erase


@pytest.mark.parametrize(("facts", "risk"), [({"in_safari": True}, "Safari erases"), ({}, "may erase")])
def test_the_games_file_is_offered_as_its_cards_are_made(facts, risk):
    tab = play(PETS, "Pets", Driver(f"#{CALLER}", **facts)).press("open-cards").press("make")
    assert risk in tab.dialog
    [(name, text)] = tab.press("export-game").device.downloads
    other = my_games().choose_file("game-file", name, text.encode())
    assert f"{tab.table.view(0).cards}: 30 cards" in tiles(other)["Pets"].text


def test_no_file_is_offered_where_the_browser_has_promised():
    tab = play(PETS, "Pets", Driver(f"#{CALLER}", keeps_storage=True))
    make_cards(tab)
    assert "export-game" not in tab.press("open-cards").offered("data-action")
