"""Whatever a person removes or replaces goes to one bin, and can be brought back until they empty it."""

import json

import pytest

from tests.ui.caller.teaching import (
    FRUIT,
    PETS,
    answers,
    delete,
    edit,
    make_cards,
    my_games,
    new_game,
    own_games,
    play,
    replace_list,
    start,
    tiles,
    typed,
)
from tests.ui.cribbage.studying import at_the_end
from tests.ui.driver import Driver, SmallStorage, in_bin
from tools.links import CALLER, GAMES

PNG = b"\x89PNG"


def rows(tab):
    return [each.text for each in tab.find("tag", "li") if "bin" in each.parent.classes]


def put_back(tab, words):
    [row] = [each for each in tab.find("tag", "li") if "bin" in each.parent.classes and words in each.text]
    return tab.click(next(each for each in row.inside if each.get("data-action") == "put-back"))


def two_games():
    tab = play(PETS, "Pets")
    codes = make_cards(tab, ["Ann"]), make_cards(play(FRUIT, "Fruit", tab))
    return my_games(tab), codes


def test_a_second_press_finds_no_delete_and_both_games_come_back_with_their_cards():
    tab, (pets, fruit) = two_games()
    places = list(tiles(tab))
    assert "delete-game" not in delete(tab, "Fruit").offered("data-action")
    assert list(tiles(tab)) == places
    tab = delete(tab, "Pets").reload().press("open-bin")
    assert len(rows(tab)) == 2
    put_back(put_back(tab, "“Pets”"), "“Fruit”").press("close")
    assert f"{pets}: 30 cards, 1 name" in tiles(tab)["Pets"].text
    assert f"{fruit}: 30 cards" in tiles(tab)["Fruit"].text
    assert "open-bin" not in tab.offered("data-action")


def test_a_row_says_what_it_is_and_when_it_went_and_stays_in_its_place():
    tab, _ = two_games()
    delete(delete(tab, "Fruit"), "Pets").press("open-bin")
    before = rows(tab)
    assert "The bingo game “Pets”, with 9 answers and 1 set of cards27 Dec 2026, 10:15" in "".join(before)
    after = rows(tab.press("put-back"))
    assert "Back in its place" in after[0]
    assert after[1] == before[1]


@pytest.mark.slow
def test_nothing_leaves_the_bin_until_it_is_emptied():
    tab, _ = two_games()
    binned = {key for key in delete(tab, "Fruit").storage if key.startswith("kept/")}
    for number in range(30):
        delete(new_game([*PETS, f"pet {number}"], tab, title="More"), "More")
    settings = Driver("#/settings", tab.storage, clock="2031-01-01T08:00:00")
    assert "31 things will be deleted for good" in settings.press("empty-bin").dialog
    assert binned < settings.press("close").storage.keys()
    assert "The bin is empty" in settings.press("empty-bin").press("confirm").text
    assert not [key for key in tab.storage if key.startswith("kept/")]


def test_one_thing_is_deleted_for_good_only_after_a_question():
    tab, _ = two_games()
    delete(delete(tab, "Fruit"), "Pets").press("open-bin").press("delete-for-good")
    assert "can't be undone" in tab.dialog
    tab.press("confirm")
    assert len(rows(tab.another_tab("#/settings"))) == 1


def test_an_image_comes_back_after_a_reload_and_leaves_its_tile_behind():
    tab = new_game().press("choose-picture")
    for name in ("Gran", "Grandad"):
        tab.choose_file("image-file", f"{name}.png", PNG + name.encode())
    images = {key: text for key, text in tab.storage.items() if key.startswith("image/")}
    images_shown = [each for each in tab.press("delete-image").elements if "picker-image" in each.classes]
    assert ["disabled" in tile for tile in images_shown] == [True, False]
    tab = tab.reload().press("choose-picture").press("open-bin")
    assert put_back(tab, "The image “Gran").press("close").offered("data-action").count("delete-image") == 2
    assert images.items() <= tab.storage.items()


@pytest.mark.parametrize("words", [PETS, list("🐱🐶🦉🐔🐮🐷🦊🐝🐜"), [f"{n} + {n}" for n in range(1, 10)]])
@pytest.mark.parametrize("way", ["file", "paste"])
def test_a_list_that_is_replaced_comes_back(words, way):
    tab = new_game(words, title="Mine")
    if way == "file":
        tab.choose_file("file", "Fruit.txt", "\n".join(FRUIT).encode()).press("replace-list")
    else:
        replace_list(tab, FRUIT)
    tab = tab.reload().press("open-bin").press("put-back").press("close")
    assert answers(start(tab)) == words


def test_a_list_that_is_deleted_row_by_row_comes_back_as_it_was_opened():
    tab = edit(play(PETS, "Pets"), "Pets")
    for _ in range(5):
        tab.press("remove-row", 0)
    assert typed(tab.reload().press("open-bin").press("put-back").press("close")) == PETS


def test_an_undo_goes_once_something_else_is_typed():
    tab = delete(play(PETS, "Pets"), "Pets")
    assert "undo" in tab.offered("data-action")
    assert "undo" not in tab.type("search", "a").offered("data-action")


def test_small_edits_make_no_copies():
    tab = edit(play([f"word {n}" for n in range(30)], "Long"), "Long")
    for place in range(10):
        tab.press("remove-row", place).type(f"answer-{place}", f"other {place}")
    tab.press("add-pictures").press("undo-edit").choose_file("file", "Fruit.txt", b"fig\nplum").press("cancel-import")
    assert "open-bin" not in tab.offered("data-action")


def test_the_game_in_play_is_not_doubled_when_it_is_deleted_used_and_put_back():
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ann"])
    assert own_games(delete(tab, "Pets").go("The caller").press("open-share")) == []
    tab.go("The caller").press("open-cards").type("names", "Bo").press("open-bin").press("put-back").press("close")
    assert (tab.value("names"), own_games(tab)) == ("Ann", ["Pets"])


def test_a_game_that_is_put_back_raises_no_alarm_about_another_tab():
    tab = Driver("#/bingo/hall").press("start").play("buy 1").new_game().press("start").press("confirm")
    assert not tab.play("buy 2").new_game().press("open-bin").press("put-back").strips


def test_a_game_that_was_never_saved_comes_back_all_the_same():
    tab = play(PETS, "Pets", Driver(f"#{CALLER}", SmallStorage()))
    assert own_games(delete(tab, "Pets").press("undo")) == ["Pets"]


def test_a_list_comes_back_into_the_open_editor_and_the_other_goes_to_the_bin():
    tab = replace_list(new_game(PETS), FRUIT)
    assert typed(tab.press("open-bin").press("put-back").press("close")) == PETS
    assert typed(tab.press("open-bin").press("put-back").press("close")) == FRUIT


def test_a_class_that_is_pasted_over_comes_back():
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ann", "Bo"])
    tab.press("open-cards").type("names", "Di").press("open-bin").press("put-back").press("close")
    assert tab.value("names") == "Ann\nBo"


def second_game_of_go_fish():
    """One game is in the tally, and the next has begun."""
    tab = Driver("#/gofish?players=bot:easy,bot:expert&pace=instant").press("start").settle().press("again")
    while not tab.table.history:
        tab.tick()
    return tab


def wins(tab):
    rows = [each.text for each in tab.settle().find("data-outcome")[0].inside if each["tag"] == "li"]
    return sum(int(row.removesuffix("s").removesuffix(" win")[-1]) for row in rows)


def test_a_go_fish_game_that_a_new_one_cut_short_returns_with_its_tally():
    tab = second_game_of_go_fish()
    expected = wins(Driver("#/gofish", dict(tab.storage)))
    tab.new_game().press("start").press("confirm").settle().press("again")
    tab.new_game().press("open-bin").press("put-back").press("close")
    assert wins(tab.press("resume")) == expected >= 2


def test_a_go_fish_game_that_an_import_replaced_returns_with_its_tally():
    here = second_game_of_go_fish().storage
    before = dict(here)
    [(name, text)] = Driver("#/settings", second_game_of_go_fish().storage).press("export").device.downloads
    settings = Driver("#/settings", here).choose_file("backup", name, text.encode()).press("confirm")
    assert len(rows(settings)) == 1
    assert before.items() <= settings.press("put-back").storage.items()


def test_a_tally_that_an_earlier_release_set_aside_returns_with_its_game():
    before = {key: text for key, text in second_game_of_go_fish().storage.items() if key != "setup/gofish"}
    settings = Driver("#/settings", {f"kept/{key}/1": text for key, text in before.items()})
    assert settings.press("put-back").storage == before


def test_a_lesson_that_is_started_again_comes_back():
    tab = Driver("#/cribbage/learn?pace=instant").press("start").settle()
    save = tab.storage["game/cribbage/lesson"]
    assert json.loads(save)["moves"]
    assert in_bin(tab.press("start-again").press("confirm").storage, "game/cribbage/lesson") == [save]
    assert tab.press("open-bin").press("put-back").storage["game/cribbage/lesson"] == save


@pytest.mark.parametrize("erase", ["reset-statistics", "reset-match"])
def test_statistics_that_are_erased_come_back(erase):
    tab = at_the_end().settle().press("statistics")
    before = tab.dialog
    assert tab.press(erase).press("confirm").dialog != before
    tab = tab.reload().settle().press("statistics").press("open-bin").press("put-back").press("close")
    assert tab.dialog.startswith(before)


def test_a_hosts_own_calls_come_back():
    tab = Driver(f"#{CALLER}?balls=90").press("open-menu").press("open-voice").press("edit-nicknames")
    tab.type("nickname-22", "Two swans").press("reset").press("open-bin").press("put-back").press("close")
    assert tab.value("nickname-22") == "Two swans"


def test_what_is_downloaded_from_the_bin_is_imported_with_its_images():
    tab = new_game(PETS, title="Pets")
    tab.press("choose-picture", 9).choose_file("image-file", "Gran.png", PNG).press("close").press("start")
    code = make_cards(tab, ["Ann"])
    [(name, text)] = delete(tab, "Pets").press("open-bin").press("download").press("confirm").device.downloads
    other = Driver("#/settings").choose_file("backup", name, text.encode())
    assert [key for key in other.storage if key.startswith("image/")]
    assert f"{code}: 30 cards, 1 name" in tiles(other.follow(f"#{GAMES}"))["Pets"].text


def test_a_damaged_save_that_is_downloaded_from_the_bin_is_imported_as_it_was():
    [(name, text)] = Driver("#/settings", {"kept/game/hanoi/1": "{\ud83d"}).press("download").device.downloads
    assert Driver("#/settings").choose_file("backup", name, text.encode()).storage == {"game/hanoi": "{\ud83d"}


def test_a_game_goes_to_the_bin_and_back_where_there_is_no_room_for_two():
    storage = SmallStorage(play(PETS, "Pets").storage, room=40)
    before = dict(storage)
    tab = delete(Driver(f"#{GAMES}", storage), "Pets")
    assert (tab.strips, own_games(tab.reload())) == ("", [])
    tab.press("open-bin").press("put-back")
    assert before.items() <= storage.items()


def test_a_storage_that_is_over_its_limit_is_never_left_without_the_game():
    storage = SmallStorage(play(PETS, "Pets").storage, room=-2000)
    before = dict(storage)
    assert delete(Driver(f"#{GAMES}", storage), "Pets").strips
    assert storage == before


def test_with_no_room_at_all_a_deleted_game_stays_on_the_device_until_the_bin_is_emptied():
    storage = SmallStorage(play(PETS, "Pets").storage)
    tab = delete(Driver(f"#{GAMES}", storage), "Pets")
    assert own_games(tab.reload()) == ["Pets"]
    assert not tab.press("open-bin").press("empty-bin").press("confirm").strips
    assert own_games(tab.reload()) == []
