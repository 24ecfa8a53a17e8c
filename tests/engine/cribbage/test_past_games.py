"""The past games, their list and their trend."""

import json

import pytest

from engine.cribbage.playing.past_games import PastGame, PastGames, Slip, mark_of
from engine.cribbage.review import given_away
from engine.cribbage.study.judging import judge_past_game
from engine.cribbage.study.listing import FIRST_PAGE, Listing, Result
from engine.cribbage.study.trend import IN_THE_TREND, Mean, trend_of
from tests.engine.cribbage.helpers import run_out, short_game
from tests.engine.stores import NOW, store_over

LATER = "2026-12-28T09:00:00"


def past_with(*games, store=None):
    past = PastGames(store or store_over())
    for game in games:
        past.add_once(game, NOW)
    return past


def made_up(number, players=("Ann", "bot:easy"), scores=(61, 40), given=None):
    """A game of five deals. The higher its number, the later it ended."""
    return PastGame(f"history/cribbage/2025-03-01T{number:06}/g{number}", "", list(players), list(scores), 5, given)


def test_a_game_is_added_once_and_replays():
    past = past_with(game := short_game())
    past.add(game, mark_of(game), LATER)
    [listed] = past.newest_first()
    assert (listed.date, listed.people, listed.is_daily) == ("2026-12-27", {"Ann": 0}, False)
    assert tuple(listed.scores) == game.view(None).scores
    assert past.replay(listed).history == game.history


def test_a_game_between_bots_is_left_out():
    assert past_with(short_game("bot:easy,bot:steady")).latest() is None


def test_a_deleted_game_does_not_come_back_from_the_table():
    past = past_with(short_game(), store=(store := store_over()))
    store.move_to_bin(past.latest().key)
    past.add_once(short_game(), LATER)
    assert past.count() == 0


@pytest.mark.parametrize("damage", [{"code": "x"}, {"players": ["Bo", "bot:steady"]}, {"slips": [[999, 0, 1, 0]]}])
def test_a_game_that_does_not_replay_as_listed_goes_to_the_bin(damage):
    past = past_with(short_game(), store=(store := store_over(storage := {})))
    key = past.latest().key
    storage[key] = json.dumps(json.loads(storage[key]) | damage)
    assert judge_past_game(past, past.latest()) is None
    assert (past.count(), store.has_bin) == (0, True)
    assert "A finished game didn't open" in store.told[0]


def test_judging_notes_what_was_given_away_and_picks_the_slips_only_once():
    past = past_with(short_game())
    judged = run_out(judge_past_game(past, past.latest())).judged
    game = past.latest()
    assert game.given == [[round(10 * points) for points in given_away(judged, 0)], [0, 0, 0]]
    serious = {Slip(each.number, 0, round(10 * each.given_away)) for each in judged if each.is_serious}
    assert set() < set(game.slips) <= serious
    game.slips = []
    past.save(game)
    run_out(judge_past_game(past, game))
    assert past.latest().slips == []


def test_a_game_that_is_deleted_while_it_is_judged_stays_deleted():
    past = past_with(short_game(), store=(store := store_over()))
    judging = judge_past_game(past, game := past.latest())
    store.move_to_bin(game.key)
    assert run_out(judging).done
    assert past.count() == 0


@pytest.mark.parametrize(
    ("players", "scores", "person", "result"),
    [
        (["Ann", "bot:easy"], [61, 40], "Ann", (0, (61, 40), ("Pip the Easy bot",), True)),
        (["bot:easy", "Ann"], [61, 40], "Somebody else", (1, (40, 61), ("Pip the Easy bot",), False)),
        (["Ann", "Bo", "Cy"], [30, 30, 61], "Bo", (1, (30, 61, 30), ("Ann", "Cy"), False)),
        (["Ann", "Bo", "Cy", "Di"], [50, 61, 50, 61], "Di", (3, (61, 50), ("Ann", "Cy"), True)),
    ],
)
def test_a_result_is_told_from_one_persons_side(players, scores, person, result):
    told = Result.of(made_up(1, players, scores), person)
    assert (told.seat, told.scores, told.opponents, told.won) == result


def test_the_list_grows_by_pages_and_a_deleted_game_keeps_its_row():
    games = [made_up(number) for number in reversed(range(FIRST_PAGE + 5))]
    listing = Listing(store := store_over({game.key: game.text() for game in games}))
    listing.load()
    assert (listing.rows, listing.has_older, listing.unjudged) == (games[:FIRST_PAGE], True, games)
    listing.lengthen()
    store.move_to_bin(games[3].key)
    listing.deleted[games[3].key] = games[3]
    listing.load()
    assert (listing.rows, listing.has_older, listing.count) == (games, False, len(games) - 1)


def test_the_trend_is_in_points_a_deal_over_the_latest_games():
    games = [made_up(number, given=[[10 * number, 50, 0], [0, 0, 0]]) for number in reversed(range(130))]
    trend = trend_of(games, "Ann")
    assert trend.lately == pytest.approx(Mean(games=10, total=25.9, throws=24.9, plays=1, counts=0))
    assert trend.before.total == pytest.approx(23.9)
    assert len(trend.each) == len(trend.running) == IN_THE_TREND
    assert [*trend.each[:2], *trend.running[:2]] == pytest.approx([7, 7.2, 7, 7.1])


def test_the_trend_counts_only_a_persons_own_judged_games():
    games = [made_up(2), made_up(1, ["Ann", "Bo"], given=[[50, 0, 0], [0, 100, 0]])]
    assert [trend_of(games, person).each for person in ("Ann", "Bo")] == [[1], [2]]
    assert trend_of(games, "Ann").before is None
    assert trend_of(games, "Cy") is None
