"""The calendar, challenges, and a date's game from its slot to the past games."""

from functools import cache

import pytest

from engine.client.saved_game import SavedGame
from engine.cribbage.daily import PLAYER, Challenge, daily_game
from engine.cribbage.review import given_away
from engine.cribbage.study.challenges import accept, challenge_in, challenge_link, remembered
from engine.cribbage.study.daily_deal import DailyDeal
from engine.cribbage.study.days import date_in_words, last_week, read_date, streak
from engine.cribbage.study.judging import Judging
from engine.cribbage.study.rivals import compare, played_deal
from tests.engine.cribbage.helpers import played_out, run_out
from tests.engine.stores import NOW, store_over

TODAY = NOW.partition("T")[0]


@cache
def game_of(name, level, date=TODAY):
    return played_out(daily_game(date, name), level, "steady")


def challenge_from(name, date=TODAY):
    return Challenge.of(date, game_of(name, "easy", date))


def taken_up(store, date=TODAY):
    deal = DailyDeal(store, date)
    saved = SavedGame(store, "cribbage", deal.slot, "tab")
    deal.load(saved.table)
    return deal, saved


@pytest.mark.parametrize(
    ("played", "days"),
    [("", 0), ("03-01", 1), ("02-28 02-29", 2), ("02-28 02-29 03-01", 3), ("02-28 03-01", 1), ("02-27 02-28", 0)],
)
def test_a_streak_is_not_broken_until_today_is_over(played, days):
    assert streak({f"2028-{day}" for day in played.split()}, "2028-03-01") == days


def test_the_last_week_crosses_the_new_year():
    first, *between, last = last_week("2027-01-02")
    assert (first, len(between), last) == (("2026-12-27", "Sun", 27), 5, ("2027-01-02", "Sat", 2))


def test_a_date_is_read_and_written():
    assert read_date(" 20261227 ") == TODAY
    assert [date_in_words(day, TODAY) for day in ("2026-03-01", "2025-03-01")] == ["1 March", "1 March 2025"]
    with pytest.raises(ValueError, match="There is no date “2026-02-30”"):
        read_date("2026-02-30")


def test_a_challenge_survives_a_mail_program():
    query = challenge_link(challenge := challenge_from("Bo")).query
    mangled = f"{challenge.moves[:9]}\n {challenge.moves[9:]})."
    assert challenge_in({**query, "moves": mangled}) == challenge
    assert challenge_in({"date": TODAY}) is None


def test_only_a_challenge_that_replays_is_remembered_and_the_latest_is_first():
    store, bo, cy = store_over(), challenge_from("Bo"), challenge_from("Cy")
    for challenge in (bo, cy, bo):
        accept(store, challenge)
    with pytest.raises(ValueError, match="stop before the end"):
        accept(store, cy._replace(moves=cy.moves[:4]))
    assert remembered(store) == [bo, cy]


def test_a_game_goes_from_its_slot_to_the_past_games_and_cannot_be_played_again():
    deal, saved = taken_up(store := store_over())
    deal.name.edit("Ann")
    deal.start(saved)
    saved.play(game_of("Ann", "steady").history)
    deal.add_to_past_games(saved.table, NOW)
    assert taken_up(store)[0].is_at_the_table
    deal.leave_slot(saved.table, "2026-12-28T00:01:00")
    deal.load(saved.table)
    deal.start(saved)
    assert (deal.is_at_the_table, deal.played_dates) == (False, {TODAY})
    assert deal.own.table.history == saved.table.history
    assert store.keys() == [f"history/cribbage/{NOW}/daily-{TODAY}"]
    assert DailyDeal(store, "2026-12-28").name.text == "Ann"


def test_a_name_that_will_not_do_starts_nothing():
    deal, saved = taken_up(store_over())
    deal.name.edit("bot:expert")
    deal.start(saved)
    assert (saved.table, deal.is_begun) == (None, False)
    assert "is for a person" in deal.name.error


def test_a_day_to_come_opens_only_from_a_challenge():
    store, tomorrow = store_over(), "2026-12-28"
    accept(store, challenge_from("Bo"))
    assert not taken_up(store, tomorrow)[0].is_open(TODAY)
    accept(store, challenge_from("Bo", tomorrow))
    assert taken_up(store, tomorrow)[0].is_open(TODAY)


def test_ones_own_link_is_no_challenge():
    deal, _ = taken_up(store := store_over())
    deal.leave_slot(game_of("Ann", "easy"), NOW)
    for name in ("Bo", "Cy", "Ann"):
        accept(store, challenge_from(name))
    deal.load(None)
    assert ([each.name for each in deal.challenges], deal.rival.table.players[PLAYER]) == (["Cy", "Bo"], "Cy")


@pytest.fixture(scope="module")
def careful_and_careless():
    return [run_out(Judging(game_of("Ann", level), [PLAYER])) for level in ("steady", "easy")]


def test_whoever_gave_away_less_over_the_deals_that_both_reached_wins(careful_and_careless):
    careful, careless = careful_and_careless
    pairs = [compare(careful, careless), compare(careless, careful), compare(careful, careful)]
    assert [(each.is_won, each.is_lost) for each in pairs] == [(True, False), (False, True), (False, False)]
    shorter, longer = sorted(careful_and_careless, key=lambda game: game.deals)
    both = compare(shorter, longer)
    assert both.deals == shorter.deals < longer.deals
    assert both.ours == given_away(shorter.judged, PLAYER).total
    assert both.theirs <= given_away(longer.judged, PLAYER).total


def test_a_deal_is_summed_up_by_its_throw_its_cards_and_its_score(careful_and_careless):
    _, game = careful_and_careless
    first = played_deal(game, 1)
    assert {*first.throw.made.cards, *first.played} == set(first.throw.view.hand)
    assert played_deal(game, game.deals).scores == game.table.view(None).scores
    assert played_deal(game, game.deals + 1) is None
