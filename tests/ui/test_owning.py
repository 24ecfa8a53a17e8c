"""What a person owns is stored as it is made, and nothing replaces it without a way back."""

import json

import pytest

from engine import Table
from tests.ui.driver import Driver, in_bin

HALL = "#/bingo/hall?players=A,B,C&seed=s"


def tower(*moves, storage=None, link="#/hanoi?disks=3"):
    tab = Driver(link, storage).press("start")
    for source, target in moves:
        tab.press("select", source).play(f"move {source} {target}")
    return tab


def solved(storage=None):
    return tower("AC", "AB", "CB", "AC", "BA", "BC", "AC", storage=storage)


def exported(storage):
    return Driver("#/settings", storage).press("export").device.downloads[0][1].encode()


class Counting(dict):
    """Storage that counts its writes, and refuses those whose numbers it is given."""

    def __init__(self, items=(), refuses=()):
        super().__init__(items)
        self.writes, self.refuses = [], refuses

    def __setitem__(self, key, text):
        self.writes.append(key)
        if len(self.writes) in self.refuses:
            raise OSError("The storage on this device is full.")
        super().__setitem__(key, text)


# A change of several keys


def import_over(storage):
    other = {key: text for key, text in solved().storage.items() if key != "setup/hanoi"}
    return Driver("#/settings", storage).choose_file("backup", "backup.json", exported(other)).press("confirm")


def put_back(storage):
    return Driver("#/hanoi", storage).follow("#/settings").press("put-back", "game/hanoi/1")


@pytest.fixture(params=[import_over, put_back])
def change(request):
    """A step that changes several keys, what the storage held before it, and how many writes it takes."""
    before = tower("AB", link="#/hanoi").storage | {"kept/game/hanoi/1": solved().table.dumps()}
    request.param(storage := Counting(before))
    assert len(storage.writes) >= 3
    return request.param, before, len(storage.writes)


def test_if_any_one_write_fails_it_happens_whole_or_not_at_all(change):
    step, before, writes = change
    step(after := dict(before))
    for failing in range(1, writes + 1):
        tab = step(storage := Counting(before, [failing]))
        refused = "The storage on this device is full." in tab.text
        assert storage == before if refused else storage.keys() == after.keys()
        assert ("Moves 1 " if refused else "Solved in 7 moves") in tab.another_tab("#/hanoi").text


def test_if_every_write_fails_from_some_point_on_nothing_is_lost(change):
    step, before, writes = change
    for failing in range(1, writes + 1):
        step(storage := Counting(before, range(failing, 100)))
        assert set(before.values()) <= set(storage.values())


def test_an_import_keeps_what_both_devices_had_in_the_bin():
    here, there = ({"kept/game/hanoi/1": f"kept {place}", "game/hanoi": f"game {place}"} for place in ("here", "there"))
    Driver("#/settings", here).choose_file("backup", "backup.json", exported(there)).press("confirm")
    assert here.pop("game/hanoi") == "game there"
    assert sorted(here.values()) == ["game here", "kept here", "kept there"]
    assert in_bin(here, "game/hanoi") == ["kept here", "kept there", "game here"]


def test_a_finished_game_that_is_put_back_does_not_say_continue():
    storage = tower("AB").storage | {"kept/game/hanoi/1": solved().table.dumps()}
    assert "Continue" not in put_back(storage).follow("#/").text
    assert "Continue" in Driver("#/settings", storage).press("put-back").follow("#/").text


@pytest.mark.parametrize(
    ("key", "text", "label"),
    [
        ("game/gofish", Table.start("gofish", ["A", "bot:easy"]).dumps(), "Go Fish: A and Easy bot, after 0 moves"),
        ("game/caller/0a1b2c3d", Table.start("caller").dumps(), "Bingo caller: a game at move 0"),
        ("game/bingo", "{", "Bingo hall: a game that didn't open"),
        ("setup/cribbage", "{", "Cribbage: players and options"),
        ("list/Pets/wild", "{", "The word list “Pets/wild”"),
        ("marks/ACDEF-HJKMN/7", "{", "The marks on bingo card 7"),
        ("unheard-of/key", "{", "Something that another version saved"),
    ],
)
def test_what_is_in_the_bin_is_named_for_a_person(key, text, label):
    tab = Driver("#/settings", {f"kept/{key}/1": text})
    assert f"{label}Put back" in tab.text
    assert key not in tab.text


# Two tabs


@pytest.mark.parametrize("moves", [1, 2])
def test_a_move_that_another_tab_overwrote_is_owned_up_to(moves):
    """Each tab has its own copy of the storage for a moment, as in a browser, and the later write wins."""
    first = Driver(HALL).press("start")
    second = Driver(first.address, dict(first.storage))
    for _ in range(moves):
        first.play("buy 1")
    second.play("buy 1")  # The very same move, so the moves alone can't tell.
    first.storage.update(second.storage)
    assert f"the last {moves} move" in first.catch_up().text
    assert "not kept" in first.play("buy 2").text
    assert "not kept" not in first.press("dismiss").text
    second.storage.update(first.storage)
    assert "not kept" not in second.catch_up().text


def test_taking_turns_in_many_tabs_raises_no_alarm():
    first = Driver(HALL).press("start").play("buy 1").play("buy 1").play("buy 1")
    for _ in range(10):
        first.another_tab().play("draw").press("undo")
    first.catch_up().play("draw").another_tab().new_game().press("start").press("confirm")
    assert "not kept" not in first.catch_up().text


# Going back


def test_the_tower_goes_back_move_by_move_even_from_its_end():
    tab = solved().press("undo")
    assert "Moves 6 " in tab.text
    assert "Continue" in tab.another_tab("#/").text
    tab = tab.reload()
    for _ in range(6):
        tab.press("undo")
    assert tab.table.history == []
    assert "undo" not in tab.offered("data-action")


def test_the_same_again_is_one_save_and_one_step_back():
    tab = Driver(HALL, Counting()).press("start").play("buy 1").play("buy 2").play("sit out")
    before = tab.play("draw until bingo").play("pay").table.history
    tab.storage.writes.clear()
    assert len(tab.press("repeat").table.history) == len(before) + 3
    assert tab.storage.writes == ["game/bingo"]
    assert tab.press("undo").table.history == before


def test_the_last_sit_out_asks_first():
    tab = Driver(HALL).press("start").play("sit out").play("sit out").play("sit out")
    assert "End the evening?" in tab.dialog
    assert len(tab.press("close").table.history) == 2
    assert tab.play("sit out").press("confirm").find("data-outcome")
    assert not Driver(HALL).press("start").play("buy 1").play("sit out").play("sit out").dialog


# Typed text


@pytest.mark.parametrize("link", ["#/gofish", "#/gofish?players=A,B&seed=demo"])
def test_a_set_up_form_keeps_what_was_typed(link):
    typed = {"name-0": "Zoë", "name-2": "Grandpa", "rules": "full"}
    tab = Driver(link).press("add-player")
    for field, text in typed.items():
        tab.type(field, text)
    for later in (tab.reload(), tab.follow("#/").follow(link), tab.press("help").press("close")):
        assert {field: later.value(field) for field in typed} == typed


def test_a_draft_gives_way_to_another_link_and_goes_once_it_is_used():
    tab = Driver("#/gofish?players=A,B").type("name-0", "Zoë").type("first", "1")
    assert tab.another_tab("#/gofish?players=C,D").value("name-0") == "C"
    assert tab.press("start").new_game().value("name-0") == "Zoë"
    assert not [key for key in tab.storage if key.startswith("draft/")]


# Settings, and finished games


def test_open_hands_belong_to_one_game():
    tab = Driver("#/gofish?players=A,B&open=1&pace=instant").press("start").settle()
    assert "Open hands" in tab.text
    assert "Open hands" in tab.reload().settle().text
    assert tab.new_game().value("open") == "0"
    assert "Open hands" in tab.reload().settle().text
    for private in (tab.press("start").settle(), tab.reload().settle()):
        assert private.find("data-cover")
        assert not private.find("data-card")


def test_open_hands_on_the_form_are_never_folded_away():
    assert "open" not in Driver("#/gofish").find("id", "more-options")[0]
    assert "open" in Driver("#/gofish").type("open", "1").reload().find("id", "more-options")[0]


def test_a_game_that_the_release_left_open_stays_open_and_the_next_is_not():
    record = json.dumps({"format": 1, "values": {"seats": "2", "name-1": "B", "bot-1": "", "open": "1"}})
    tab = Driver("#/gofish", {"game/gofish": Table.start("gofish", ["A", "B"]).dumps(), "setup/gofish": record})
    assert "Open hands" in tab.settle().text
    assert tab.new_game().value("open") == "0"


def test_a_finished_game_and_its_tally_stay_until_another_starts():
    tab = Driver("#/gofish?players=bot:easy,bot:expert&pace=instant").press("start").settle().press("again").settle()
    result = tab.find("data-outcome")[0].text
    assert tab.new_game().press("resume").find("data-outcome")[0].text == result
    assert tab.follow("#/gofish?seed=other").press("resume").reload().find("data-outcome")[0].text == result
