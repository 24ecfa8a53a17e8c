import json

import pytest

from engine.cribbage.match import statistics
from tests.ui.cribbage.playing import finish, finished, is_over, is_showing, play_until, reload, start
from tests.ui.cribbage.studying import HISTORY, at_the_end, kept, played_out
from tests.ui.driver import Driver, in_bin

RECORDS_1 = (
    '{"format": 1, "counted": ["0123456789abcdef"], "match": {"players": ["Ann", "bot:steady"], "wins": [3, 1]}, '
    '"people": {"Ann": {"steady": {"games": 4, "deals": 36, "pegging_points": 99, "hands": 34, "hand_points": 272, '
    '"cribs": 16, "crib_points": 72, "muggins_points": 0, "wins": 3, "skunks": 1, "skunked": 0}}}}'
)
BOOKMARK_1 = '{"format": 1, "game": "2a97516c354b6884", "seen": 2}'


def totals(tab, person="Ann"):
    return json.loads(tab.storage["cribbage/records"])["people"][person]


def test_the_first_format_of_the_records_is_read():
    tab = start(storage={"cribbage/records": RECORDS_1})
    assert "Match: Ann 3 · Barnaby 1" in tab.text
    figures = "Games4Won3Skunks given1Times skunked0Mean hand8.0Mean crib4.5Mean pegging a deal2.8"
    assert figures in tab.press("options").press("statistics").text


def test_the_first_format_of_the_bookmark_is_read():
    tab = play_until(start(), is_showing)
    tab.storage["cribbage/show"] = BOOKMARK_1
    assert "Your crib" in reload(tab).text


def test_a_game_is_counted_once_across_tabs_and_reloads():
    first = start("target=61")
    second = reload(first)
    play_until(first, is_over)
    second.catch_up()
    reload(first)
    assert totals(first) == {"steady": {"games": 1, **statistics(first.table.log)[0]._asdict()}}


def at_the_last_hand():
    tab = play_until(start("target=61", seed="3"), lambda tab: tab.table.outcome())
    assert is_showing(tab)
    return tab


def test_the_statistics_keep_the_result_back_until_the_table_has_told_it():
    tab = at_the_last_hand()
    for waiting in (reload(tab).press("options"), reload(tab).new_game()):
        assert "Finish a game" in waiting.press("statistics").dialog
    assert "Games1" in play_until(tab, is_over).press("statistics").dialog


def test_the_daily_deal_does_not_give_away_the_result_in_the_statistics():
    tab = at_the_last_hand()
    tab.another_tab("#/cribbage/daily").press("start")
    assert "Finish a game" in reload(tab).new_game().press("statistics").dialog


def test_a_game_that_is_left_on_its_winning_hand_is_among_the_past_games():
    tab = at_the_last_hand()
    assert "1 game" in tab.another_tab("#/cribbage/games").text
    assert len(kept(play_until(reload(tab), is_over).press("again").storage)) == 1


def test_a_daily_deal_that_is_left_before_its_end_is_told_is_among_the_past_games():
    tab = Driver("#/cribbage/daily").press("start")
    tab.storage[tab.save_key] = played_out(tab.table.restarted()).dumps()
    assert not is_over(tab.catch_up())
    assert "daily deal" in tab.follow("#/cribbage/games").text


def test_a_deleted_game_does_not_come_back_when_its_end_is_told():
    tab = at_the_last_hand()
    del tab.storage[next(iter(kept(tab.storage)))]
    assert not kept(play_until(reload(tab), is_over).press("again").storage)


def test_no_past_game_makes_way_for_a_new_one():
    [record] = kept(at_the_end().storage).values()
    earlier = {f"{HISTORY}2025-03-01T{n:06}/g{n}": json.dumps(record) for n in range(2000)}
    assert len(kept(at_the_end(earlier).storage)) == 2001


def test_a_game_that_was_left_before_its_end_was_told_still_counts():
    tab = start(storage=at_the_last_hand().storage)
    assert totals(tab)["steady"]["games"] == len(kept(tab.storage)) == 1


def test_the_match_runs_on_until_the_players_change():
    tab = finished("target=61", levels=("steady", "easy"))
    assert "Match: Ann 1 · Barnaby 0" in tab.text
    tab = finish(tab.press("other-seat"))
    assert "Match: Ann 1 · Barnaby 1" in tab.text
    assert "Match: Ann 1 · Barnaby 1" in tab.press("again").text
    assert tab.table.seed != "demo"
    assert "Match" not in start(storage=tab.storage, players="Ann,bot:easy").text


@pytest.mark.parametrize(
    ("players", "level"),
    [("Ann,Bo", "people"), ("Ann,bot:easy,bot:steady", "steady"), ("Ann,bot:easy,bot:expert,Di", "easy")],
)
def test_a_game_counts_against_the_strongest_opposing_bot(players, level):
    assert list(totals(finished("target=61", players=players))) == [level]


def test_erasing_asks_first():
    tab = start(storage={"cribbage/records": RECORDS_1}).press("options").press("statistics")
    tab.press("reset-match").press("confirm")
    assert "Match" not in tab.text
    tab.press("reset-statistics")
    assert totals(tab)
    assert "Finish a game" in tab.press("confirm").text


@pytest.mark.parametrize(
    "damaged",
    [
        "{",
        RECORDS_1.replace('"bot:steady"', "5"),
        RECORDS_1.replace("[3, 1]", "[3]"),
        RECORDS_1.replace("272", '"x"'),
        RECORDS_1.replace('"people"', '"p"'),
    ],
)
def test_damaged_records_are_kept_and_block_nothing(damaged):
    tab = Driver("#/cribbage", {"cribbage/records": damaged}).press("statistics")
    assert "It is in the bin" in tab.text
    assert in_bin(tab.storage, "cribbage/records") == [damaged]
    assert totals(finished("target=61", tab.storage))["steady"]["games"] == 1
