import json
import re

import pytest

from tests.ui.cribbage.playing import start
from tests.ui.cribbage.studying import HISTORY, at_the_end, kept, link_with
from tests.ui.driver import Driver, SmallStorage, in_bin

GAMES = "#/cribbage/games"


@pytest.fixture(scope="module")
def judged():
    """The record of one game that has been gone over."""
    [record] = kept(Driver(GAMES, at_the_end().storage).settle().storage).values()
    return record


def many(record, count):
    """Games of five deals, the oldest first, in which Ann gave away a tenth of a point more each time."""
    records = (record | {"deals": 5, "given": [[n, 0, 0], [0, 0, 0]]} for n in range(count))
    return {f"{HISTORY}2025-03-01T{n:06}/g{n}": json.dumps(each) for n, each in enumerate(records)}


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
    assert "In all2.5Lost in discards2.5Lost in pegging0.0" in tab.text  # The last ten gave away 12.45 each.
    assert "In the 10 games before, it was 2.3." in tab.text
    assert "130 games" in tab.text
    assert "1 March 2025" in tab.text
    assert [len(tab.offered("data-action")), len(tab.press("more").offered("data-action"))] == [42, 242]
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
def test_a_damaged_game_goes_to_the_bin_and_blocks_no_other(judged, damage):
    storage = many(judged, 2) | {(key := f"{HISTORY}2026-01-01T10:00:00/a"): json.dumps(judged | damage)}
    tab = Driver(GAMES, storage)
    assert "It is in the bin" in tab.notice
    assert "2 games" in tab.text
    assert in_bin(storage, key) == [json.dumps(judged | damage)]
    assert "ribbage: " in tab.press("open-bin").dialog


def test_an_import_adds_to_the_games_that_are_here(judged):
    [(name, backup)] = Driver("#/settings", many(judged, 3)).press("export").device.downloads
    tab = at_the_end().follow("#/settings").choose_file("backup", name, backup.encode())
    assert "4 games" in tab.follow(GAMES).text


@pytest.mark.parametrize("room", [0, 300])
def test_no_past_game_gives_way_to_one_under_way(judged, room):
    storage = SmallStorage(many(judged, 30), room)
    assert "aren't saved" in start(storage=storage).settle().strips
    assert list(kept(storage)) == list(many(judged, 30))


def test_a_game_that_does_not_fit_is_not_lost_in_silence():
    storage = SmallStorage(at_the_end(players="Bo,bot:easy").storage, 300)
    tab = at_the_end(storage)
    assert "is full" in tab.strips
    assert len(kept(storage)) == 1
    storage.leave(10_000)
    assert not tab.catch_up().strips
    assert len(kept(storage)) == 2


def test_two_presses_on_delete_take_one_game_and_the_bin_gives_it_back(judged):
    tab = Driver(GAMES, many(judged, 3))
    before, [first, *_] = kept(tab.storage), tab.find("data-action", "delete")
    rows = tab.click(first).find("class", "crib-games")[0].inside
    assert [row.text.startswith("In the bin") for row in rows if row["tag"] == "li"] == [True, False, False]
    tab = tab.reload().press("open-bin")
    assert "A game of cribbage: Ann " in tab.dialog
    assert "3 games" in tab.press("put-back").text
    assert kept(tab.storage) == before
