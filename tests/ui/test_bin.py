"""Whatever a person removes or replaces goes to one bin, and can be brought back until they empty it."""

import json

import pytest

from tests.ui.caller.teaching import FRUIT, PETS, answers, choose, make_cards, on_shelf, play, shelf
from tests.ui.cribbage.studying import at_the_end
from tests.ui.driver import Driver, SmallStorage, in_bin
from tools.links import CALLER

PNG = b"\x89PNG"


def rows(tab):
    return [each.text for each in tab.find("tag", "li") if "bin" in each.parent.classes]


def put_back(tab, words):
    [row] = [each for each in tab.find("tag", "li") if "bin" in each.parent.classes and words in each.text]
    return tab.click(next(each for each in row.inside if each.get("data-action") == "put-back"))


def two_games():
    tab = play(PETS, "Pets")
    codes = make_cards(tab, ["Ann"]), make_cards(play(FRUIT, "Fruit", tab))
    return shelf(tab), codes


def test_a_second_press_finds_no_delete_and_both_games_come_back_with_their_cards():
    tab, (pets, fruit) = two_games()
    assert "delete-game" not in tab.press("delete-game").offered("data-action")
    choose(tab, "Pets").press("delete-game")
    tab = shelf(tab.reload()).press("open-bin")
    assert len(rows(tab)) == 2
    put_back(put_back(tab, "“Pets”"), "“Fruit”").press("close")
    assert f"{pets}: 30 cards, 1 name" in choose(tab, "Pets").dialog
    assert f"{fruit}: 30 cards" in choose(tab, "Fruit").dialog
    assert "open-bin" not in tab.offered("data-action")


def test_a_row_says_what_it_is_and_when_it_went_and_stays_in_its_place():
    tab, _ = two_games()
    choose(tab.press("delete-game"), "Pets").press("delete-game").press("open-bin")
    before = rows(tab)
    assert "The bingo game “Pets”, with 9 answers and 1 set of cards27 Dec 2026, 10:15" in "".join(before)
    after = rows(tab.press("put-back"))
    assert "Back in its place" in after[0]
    assert after[1] == before[1]


@pytest.mark.slow
def test_nothing_leaves_the_bin_until_it_is_emptied():
    tab, _ = two_games()
    binned = {key for key in tab.press("delete-game").storage if key.startswith("kept/")}
    for number in range(30):
        shelf(play([*PETS, f"pet {number}"], "More", tab.key("Escape"))).press("delete-game")
    settings = Driver("#/settings", tab.storage, clock="2031-01-01T08:00:00")
    assert "31 things will be deleted for good" in settings.press("empty-bin").dialog
    assert binned < settings.press("close").storage.keys()
    assert "The bin is empty" in settings.press("empty-bin").press("confirm").text
    assert not [key for key in tab.storage if key.startswith("kept/")]


def test_one_thing_is_deleted_for_good_only_after_a_question():
    tab, _ = two_games()
    choose(tab.press("delete-game"), "Pets").press("delete-game").press("open-bin").press("delete-for-good")
    assert "can't be undone" in tab.dialog
    tab.press("confirm")
    assert len(rows(tab.another_tab("#/settings"))) == 1


def test_an_image_comes_back_after_a_reload_and_leaves_its_tile_behind():
    tab = Driver(f"#{CALLER}").press("open-words").press("choose-pictures")
    for name in ("Gran", "Grandad"):
        tab.choose_file("image-file", f"{name}.png", PNG + name.encode())
    images = {key: text for key, text in tab.storage.items() if key.startswith("image/")}
    tiles = [each for each in tab.press("delete-image").elements if "picker-image" in each.classes]
    assert ["disabled" in tile for tile in tiles] == [True, False]
    tab = tab.reload().press("open-words").press("choose-pictures").press("open-bin")
    assert put_back(tab, "The image “Gran").press("close").offered("data-action").count("delete-image") == 2
    assert images.items() <= tab.storage.items()


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: tab.choose_file("file", "Fruit.txt", "\n".join(FRUIT).encode()),
        lambda tab: tab.type("words", "\n".join(FRUIT)),
        lambda tab: tab.type("words", ""),
    ],
    ids=["a file", "a paste", "select all and delete"],
)
def test_a_list_that_is_replaced_comes_back(replace):
    tab = replace(Driver(f"#{CALLER}").press("open-words").type("words", "\n".join(PETS)))
    tab = tab.reload().press("open-words").press("open-bin").press("put-back").press("close")
    assert answers(shelf(tab).press("start")) == PETS


@pytest.mark.parametrize("words", [list("🐱🐶🦉🐔🐮🐷🦊🐝🐜"), [f"{n} + {n}" for n in range(1, 10)]])
@pytest.mark.parametrize("way", ["file", "paste"])
def test_a_list_of_pictures_or_sums_comes_back_too(words, way):
    tab, other = shelf(play(words, "Mine")).press("edit"), "\n".join(f"{n} + 1" for n in range(9, 0, -1))
    tab.choose_file("file", "a.txt", other.encode()) if way == "file" else tab.type("words", other)
    assert tab.press("open-bin").press("put-back").press("close").value("words").splitlines() == words


def test_a_list_that_is_deleted_letter_by_letter_comes_back_as_it_was_opened():
    tab, text = shelf(play(PETS)).press("edit"), "\n".join(PETS)
    for length in reversed(range(len(text))):
        tab.type("words", text[:length])
    assert tab.press("open-bin").press("put-back").press("close").value("words") == text


def test_an_undo_goes_once_something_else_is_typed():
    tab = shelf(play(PETS, "Pets")).press("edit").choose_file("file", "Fruit.txt", "\n".join(FRUIT).encode())
    assert "undo" in tab.offered("data-action")
    assert "undo" not in tab.type("words", "\n".join([*FRUIT, "yam"])).offered("data-action")


def test_deleting_a_line_at_a_time_makes_no_copies():
    lines = [f"word {n} - a clue of its own, number {n}" for n in range(30)]
    tab = shelf(play(lines, "Long")).press("edit")
    for count in range(29, 10, -1):
        tab.type("words", "\n".join(lines[:count]))
    assert "open-bin" not in tab.offered("data-action")


def test_the_game_in_play_is_not_doubled_when_it_is_deleted_used_and_put_back():
    tab = play(PETS, "Pets")
    make_cards(tab, ["Ann"])
    assert on_shelf(shelf(shelf(tab).press("delete-game").press("close").press("open-share"))) == []
    tab.press("close").press("open-cards").type("names", "Bo").press("open-bin").press("put-back").press("close")
    assert (tab.value("names"), on_shelf(shelf(tab))) == ("Ann", ["Pets"])


def test_a_game_that_is_put_back_raises_no_alarm_about_another_tab():
    tab = Driver("#/bingo/hall").press("start").play("buy 1").press("new-game").press("start").press("confirm")
    assert not tab.play("buy 2").press("new-game").press("open-bin").press("put-back").strips


def test_a_game_that_was_never_saved_comes_back_all_the_same():
    tab = shelf(play(PETS, "Pets", Driver(f"#{CALLER}", SmallStorage())))
    assert on_shelf(tab.press("delete-game").press("undo")) == ["Pets"]


def test_a_list_comes_back_into_the_open_editor_and_the_other_goes_to_the_bin():
    tab = shelf(play(PETS, "Pets")).press("edit").choose_file("file", "Fruit.txt", "\n".join(FRUIT).encode())
    assert tab.press("open-bin").press("put-back").press("close").value("words").split() == PETS
    assert tab.press("open-bin").press("put-back").press("close").value("words").split() == FRUIT


def test_typing_and_a_step_that_is_undone_leave_nothing_in_the_bin():
    tab, text = Driver(f"#{CALLER}").press("open-words"), "\n".join(PETS)
    for length in [*range(len(text)), *range(len(text), 5, -1), len(text)]:
        tab.type("words", text[:length])
    tab.press("add-pictures").press("close").choose_file("file", "Fruit.txt", b"fig\nplum").press("undo")
    assert not [key for key in tab.storage if key.startswith("kept/")]


def test_changes_that_are_undone_can_be_had_again():
    tab = shelf(play(PETS, "Pets")).press("edit").type("words", "\n".join([*PETS, "yak"])).press("undo-changes")
    assert "yak" in tab.press("open-bin").press("put-back").press("close").value("words")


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
    tab.press("new-game").press("start").press("confirm").settle().press("again")
    tab.press("new-game").press("open-bin").press("put-back").press("close")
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
    tab = Driver(f"#{CALLER}").press("open-words").type("words", "\n".join(PETS)).type("name", "Pets")
    tab.press("add-pictures").choose_file("image-file", "Gran.png", PNG).press("close").press("start")
    code = make_cards(tab, ["Ann"])
    [(name, text)] = (
        shelf(tab).press("delete-game").press("open-bin").press("download").press("confirm").device.downloads
    )
    other = Driver("#/settings").choose_file("backup", name, text.encode())
    assert [key for key in other.storage if key.startswith("image/")]
    assert f"{code}: 30 cards, 1 name" in shelf(other.follow(f"#{CALLER}")).dialog


def test_a_damaged_save_that_is_downloaded_from_the_bin_is_imported_as_it_was():
    [(name, text)] = Driver("#/settings", {"kept/game/hanoi/1": "{\ud83d"}).press("download").device.downloads
    assert Driver("#/settings").choose_file("backup", name, text.encode()).storage == {"game/hanoi": "{\ud83d"}


def test_a_game_goes_to_the_bin_and_back_where_there_is_no_room_for_two():
    storage = SmallStorage(shelf(play(PETS, "Pets")).storage, room=40)
    before = dict(storage)
    tab = shelf(Driver(f"#{CALLER}", storage)).press("delete-game")
    assert (tab.strips, on_shelf(shelf(tab.reload()))) == ("", [])
    tab.press("open-bin").press("put-back")
    assert before.items() <= storage.items()


def test_a_storage_that_is_over_its_limit_is_never_left_without_the_game():
    storage = SmallStorage(shelf(play(PETS, "Pets")).storage, room=-2000)
    before = dict(storage)
    assert shelf(Driver(f"#{CALLER}", storage)).press("delete-game").strips
    assert storage == before


def test_with_no_room_at_all_a_deleted_game_stays_on_the_device_until_the_bin_is_emptied():
    storage = SmallStorage(shelf(play(PETS, "Pets")).storage)
    tab = shelf(Driver(f"#{CALLER}", storage)).press("delete-game")
    assert on_shelf(shelf(tab.reload())) == ["Pets"]
    assert not tab.press("open-bin").press("empty-bin").press("confirm").strips
    assert on_shelf(shelf(tab.reload())) == []
