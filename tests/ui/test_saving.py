import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Table
from engine.saves import LONGEST_SAVE
from tests.ui.driver import Driver, in_bin
from tools.links import ROUTES

LARGEST_BACKUP = 50_000_000


class LimitedStorage(dict):
    full = False

    def __setitem__(self, key, text):
        if self.full:
            raise OSError("The storage on this device is full.")
        super().__setitem__(key, text)


def move(tab, source, target):
    return tab.press("select", source).play(f"move {source} {target}")


def begun(storage=None):
    return move(Driver("#/hanoi", storage).press("start"), "A", "C")


def saved_moves(tab):
    return [text for _, text in Table.loads(tab.storage["game/hanoi"]).history]


def test_a_tab_that_is_behind_cannot_overwrite_the_other():
    first = begun()
    second = Driver("#/hanoi", first.storage)
    move(first, "A", "B")
    move(second, "C", "A")
    assert "moved on in another tab" in second.text
    assert saved_moves(move(second, "C", "B")) == ["move A C", "move A B", "move C B"]


def test_a_tab_follows_a_new_game_in_the_other():
    first = begun()
    Driver("#/hanoi?disks=3", first.storage).press("start").press("confirm")
    assert "Moves 0 · Least possible 7" in first.catch_up().text


def test_with_full_storage_play_goes_on_and_is_saved_once_there_is_room():
    tab = begun(storage := LimitedStorage())
    storage.full = True
    assert "is full" in move(tab, "A", "B").text
    assert "Moves 2" in tab.follow("#/").follow("#/hanoi").text
    storage.full = False
    assert "is full" not in move(tab, "C", "B").text
    assert len(saved_moves(tab)) == 3


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-5], "cut off"),
        (lambda text: json.dumps(json.loads(text) | {"format": 9}), "newer version"),
        (lambda text: text.replace("A C", "B C"), "damaged at move 1"),
        (lambda text: text + " " * LONGEST_SAVE, "too large"),
        (lambda text: Table.start("gofish").dumps(), "another game"),
    ],
)
def test_a_save_that_does_not_open_is_explained_and_kept(damage, cause):
    storage = begun().storage
    storage["game/hanoi"] = damaged = damage(storage["game/hanoi"])
    tab = Driver("#/hanoi", storage)
    assert cause in tab.text
    assert storage["game/hanoi"] == damaged
    assert saved_moves(move(tab.press("start"), "A", "B")) == ["move A B"]
    assert in_bin(storage, "game/hanoi") == [damaged]


@pytest.mark.parametrize("text", ["", "{", '{"format":1}', '{"format":1,"values":{"seats":"x"}}', '{"format":2}'])
def test_a_damaged_record_goes_to_the_bin_and_blocks_nothing(text):
    tab = Driver("#/hanoi", {"setup/hanoi": text})
    assert "It is in the bin" in tab.text
    assert in_bin(tab.press("start").storage, "setup/hanoi") == [text]


def exported(storage):
    return Driver("#/settings", storage).press("export").device.downloads[0][1].encode()


def import_into(storage, data):
    return Driver("#/settings", storage).choose_file("backup", "backup.json", data)


def test_everything_moves_to_another_device():
    storage = begun().storage
    Driver("#/settings", storage).type("four-colour", "1")
    tab = import_into({}, exported(storage))
    assert tab.storage == storage
    assert tab.four_colour


def test_an_import_asks_before_it_replaces_and_can_be_undone():
    here = move(begun(), "A", "B").storage
    tab = import_into(here, exported(begun().storage))
    assert len(saved_moves(tab)) == 2
    assert len(saved_moves(tab.press("confirm"))) == 1
    assert len(saved_moves(tab.press("put-back"))) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n", "not readable"),
        (b'{"format":1,"parlor":"backup","items":{"a":', "cut off"),
        (b'{"format":1,"parlor":"backup","items":{"a":1}}', "wrong kind"),
        (b'{"format":2,"parlor":"backup"}', "newer version"),
        (Table.start("hanoi").dumps().encode(), "not a Parlor backup"),
        (b" " * (LARGEST_BACKUP + 1), "too large"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_backup_is_refused_and_changes_nothing(data, cause):
    storage = begun().storage
    before = dict(storage)
    assert cause in import_into(storage, data).text
    assert storage == before


@settings(max_examples=200)
@given(start=st.integers(0, 500), length=st.integers(0, 9), patch=st.binary(max_size=4))
@pytest.mark.slow
def test_a_mangled_backup_is_read_or_refused(start, length, patch):
    data = json.dumps({"format": 1, "parlor": "backup", "items": {"game/hanoi": Table.start("hanoi", seed=1).dumps()}})
    start %= len(data)
    mangled = data[:start].encode() + patch + data[start + length :].encode()
    tab = import_into({}, mangled)
    if tab.errors:
        assert "backup" in tab.errors["backup"]
        assert not tab.storage
    else:
        assert tab.storage == json.loads(mangled.decode().strip())["items"]
        assert import_into({}, exported(tab.storage)).storage == tab.storage


OPTIONS = "players seed pace rules pairs dollars house disks target dealer by_hand cards hand starter crib embed list"
texts = st.text(max_size=6) | st.sampled_from(["1", "-1", ",", "A,B", "bot:", "%", "%00", "5H", "9" * 5000])


@pytest.mark.slow
@pytest.mark.parametrize("path", ROUTES)
@given(query=st.dictionaries(st.sampled_from(OPTIONS.split()), texts, max_size=3))
def test_any_link_gives_a_screen(path, query):
    tab = Driver(f"#{path}?" + "&".join(f"{name}={text}" for name, text in query.items()))
    assert tab.find("data-route", path)
    if "start" in tab.offered("data-action"):
        assert tab.press("start").find("data-route", "/bingo/caller" if path == "/bingo/programme" else path)


def test_an_unexpected_error_gives_a_calm_screen_and_a_way_back(monkeypatch):
    tab = begun()
    tab.may_crash = True
    with monkeypatch.context() as patch:
        patch.setattr(Table, "view", lambda *_: 1 / 0)
        tab.follow("#/hanoi")
    assert "ZeroDivisionError" in tab.find("data-crash")[0].text
    assert "Moves 1" in tab.press("reopen").text


@pytest.mark.parametrize("save", ["{", Table.start("cribbage", players=["A", "bot:easy"], seed="other").dumps()])
def test_a_dialog_closes_when_another_tab_replaces_its_game(save):
    tab = Driver("#/cribbage").press("start").press("log")
    assert tab.dialog
    tab.storage["game/cribbage"] = save
    assert not tab.catch_up().dialog


def test_a_question_about_one_evening_cannot_end_another():
    tab = Driver("#/bingo/hall").press("start").play("buy 1").play("buy 1").play("draw until bingo").play("pay")
    assert tab.press("end").dialog
    Driver("#/bingo/hall", tab.storage).new_game().press("start").press("confirm")
    assert not tab.catch_up().dialog
