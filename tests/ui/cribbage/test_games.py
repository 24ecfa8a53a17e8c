import json
import re

import pytest

from tests.ui.cribbage.playing import start, step
from tests.ui.cribbage.studying import HISTORY, at_the_end, kept, link_with
from tests.ui.driver import Driver

GAMES = "#/cribbage/games"


class Quota(dict):
    """Storage that holds so many characters and no more."""

    room = 10**9

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def __setitem__(self, key, text):
        if self.used + len(text) - len(self.get(key, "")) + len(key) * (key not in self) > self.room:
            raise OSError("The storage on this device is full.")
        super().__setitem__(key, text)


@pytest.fixture(scope="module")
def judged():
    """The record of one game that has been gone over."""
    [record] = kept(Driver(GAMES, at_the_end().storage).settle().storage).values()
    return record


def many(record, count):
    """Games of five deals, the oldest first, in which Ann gave away a tenth of a point more each time."""
    records = (record | {"deals": 5, "given": [[n, 0, 0], [0, 0, 0]]} for n in range(count))
    return {f"{HISTORY}2025-03-01T{n:06}/g{n}": json.dumps(each) for n, each in enumerate(records)}


def test_the_set_up_leads_to_the_other_screens():
    assert {f"#/cribbage/{each}" for each in ("learn", "daily", "train", "games")} <= {
        *Driver("#/cribbage").offered("href")
    }


def test_a_finished_game_is_kept_once_with_its_review_and_its_link():
    table = at_the_end()
    tab = table.reload().follow(GAMES)
    assert "Going over 1 new game" in tab.text
    given = re.search(r"Lost \d+–61Barnaby the Steady bot · 27 December([\d.]+)given away", tab.settle().text)[1]
    assert len(kept(tab.storage)) == 1
    [link] = tab.press("copy").device.copied
    assert link == tab.device.site_url + link_with(table, "#/cribbage/review")
    assert f"Ann gave away {given} points" in Driver(link).settle().text
    assert not tab.reload().is_busy


def test_a_game_between_bots_is_not_kept():
    assert "No finished games yet" in at_the_end(players="bot:easy,bot:easy").follow(GAMES).text


def test_the_trend_is_in_points_a_deal(judged):
    tab = Driver(GAMES, many(judged, 130))
    assert "In all2.5Throws2.5Play0.0" in tab.text  # The last ten gave away 12.45 each.
    assert "In the 10 games before, it was 2.3." in tab.text
    assert "130 games" in tab.text
    assert "1 March 2025" in tab.text
    assert [len(tab.offered("data-action")), len(tab.press("more").offered("data-action"))] == [41, 241]
    assert "more" not in tab.press("more").offered("data-action")


def test_one_game_is_not_numbered(judged):
    assert "Over the last game. Fewer" in Driver(GAMES, many(judged, 1)).text
    assert "Over the last 10 games. In the game before," in Driver(GAMES, many(judged, 11)).text


def test_each_person_has_a_trend_of_their_own(judged):
    record = judged | {"players": ["Ann", "<Bo>"], "deals": 5, "given": [[50, 0, 0], [0, 100, 0]]}
    tab = Driver(GAMES, {f"{HISTORY}2026-01-01T10:00:00/a": json.dumps(record)})
    assert "In all1.0" in tab.text
    assert "In all2.0" in tab.type("player", "<Bo>").reload().text
    assert "Won 61–" in tab.text


def test_a_deleted_game_can_be_brought_back_but_does_not_come_back_by_itself():
    tab = at_the_end().follow(GAMES)
    before = kept(tab.storage)
    assert not kept(tab.press("delete").storage)
    assert kept(tab.press("undo").storage) == before
    assert not kept(tab.press("delete").follow("#/cribbage").storage)


@pytest.mark.parametrize(
    "damage",
    [{"code": "x", "given": None}, {"players": ["Ann"]}, {"deals": 0}, {"given": [[1]]}, {"slips": [[1, 5, 1, 0]]}],
)
def test_a_damaged_game_is_set_aside_and_blocks_no_other(judged, damage):
    storage = many(judged, 2) | {(key := f"{HISTORY}2026-01-01T10:00:00/a"): json.dumps(judged | damage)}
    tab = Driver(GAMES, storage)
    assert "It has been kept: see Settings." in tab.notice
    assert "2 games" in tab.text
    assert f"kept/{key}/1" in storage
    assert "Cribbage: a finished game" in tab.follow("#/settings").text


def test_an_import_adds_to_the_games_that_are_here(judged):
    [(name, backup)] = Driver("#/settings", many(judged, 3)).press("export").device.downloads
    tab = at_the_end().follow("#/settings").choose_file("backup", name, backup.encode())
    assert "4 games" in tab.follow(GAMES).text


def test_old_games_give_way_to_one_under_way_and_the_player_is_told(judged):
    storage = Quota(many(judged, 30))
    tab = start(storage=storage).settle()
    storage.room = storage.used
    while len(tab.table.history) < 6:
        step(tab)
        assert "nothing is saved" not in tab.text
    assert "8 finished games had to go, the oldest first" in tab.text
    assert list(kept(storage)) == list(many(judged, 30))[8:]


@pytest.mark.parametrize("room", [0, 300])
def test_no_game_is_dropped_in_vain(judged, room):
    storage = Quota(many(judged, 1) | {"list/x": "x" * 5000})
    storage.room = room and storage.used - len(json.dumps(judged)) + room - 300
    assert "nothing is saved" in start(storage=storage).text
    assert len(kept(storage)) == 1


def test_a_game_that_does_not_fit_is_not_lost_in_silence():
    storage = Quota(at_the_end(players="Bo,bot:easy").storage)
    storage.room = storage.used + 300
    assert "is among your games only until you close the page" in at_the_end(storage).text
    assert len(kept(storage)) == 1


def test_past_the_limit_the_oldest_goes_with_a_word(judged):
    tab = at_the_end(many(judged, 2000))
    assert "keeps 2,000 games, so 1 game had to go" in tab.text
    assert sorted(key for key in tab.storage if key.startswith(HISTORY))[0].endswith("/g1")
