import json
import re

import pytest

from engine.cribbage.daily import Challenge, daily_game
from tests.ui.cribbage.playing import cards, play_until
from tests.ui.cribbage.studying import kept, played_out
from tests.ui.driver import Driver

DAILY, TODAY = "#/cribbage/daily", "2026-12-27"
QUICK = {"setup/cribbage": '{"format": 1, "values": {"pace": "instant", "warn": "1"}}'}


def begun(link=DAILY, name="Ann", storage=None, **facts):
    tab = Driver(link, dict(QUICK) if storage is None else storage, **facts)
    return tab.type("name", name).press("start").settle()


def result(tab, levels=("steady", "steady")):
    """Play the game out away from the screen, and go on to its result."""
    tab.storage[tab.save_key] = played_out(tab.table.restarted(), levels).dumps()
    del tab.storage["cribbage/daily-show"]
    return tab.reload().press("result").settle()


def challenge(name="Bo", date=TODAY, levels=("easy", "steady")):
    moves = Challenge.of(date, played_out(daily_game(date, name), levels)).moves
    return f"{DAILY}?date={date}&from={name}&moves={moves}"


def given(tab):
    return re.search(r"You gave away ([\d.]+ points in \d deals)", tab.text)[1]


def test_everyone_gets_the_cards_of_the_devices_date():
    late, tomorrow = begun(name="Bo", clock=f"{TODAY}T23:59:00"), begun(clock="2026-12-28T00:01:00")
    assert cards(begun()) == cards(late) != cards(tomorrow)
    assert late.table.players == ("Bo", "bot:expert")
    assert cards(Driver(late.address, late.storage, clock="2026-12-28T00:01:00")) == cards(late)


def test_it_is_played_with_no_coach_and_leaves_the_usual_game_and_match_alone():
    tab = begun().press("select", "5H").press("select", "6H")
    assert "hint" not in tab.offered("data-action")
    assert "Throw anyway" not in tab.text
    tab.storage[tab.save_key] = played_out(tab.table.at(len(tab.table.history))).dumps()
    del tab.catch_up().storage["cribbage/daily-show"]
    assert "given away" not in tab.text  # The table has yet to tell the end.
    assert len(kept(tab.storage)) == 1
    tab = tab.reload()
    assert len(kept(tab.storage)) == 1
    score = given(tab := tab.press("result").settle())
    assert not [key for key in tab.storage if key.startswith(("game/", "finished/", "cribbage/records"))]
    assert given(tab.follow(DAILY).settle()) == score
    assert "start" not in tab.offered("data-action")
    assert f"daily deal{score.split()[0]}given away" in tab.follow("#/cribbage/games").text


def test_a_friend_plays_the_same_cards_and_then_sees_both_games():
    ann = result(begun(name="Ann <&>"))
    [link] = ann.press("copy").device.copied
    assert len(link) < 200
    assert "Deal by deal" in ann.follow(link).settle().text  # Her own link is no challenge to her.
    bo = Driver(link + ".", dict(QUICK), clock="2027-01-09T09:00:00").settle()
    assert f"Ann <&> challenges youThey gave away {given(ann)}" in bo.text
    assert not bo.find("data-card") + bo.find("data-suit")
    assert cards(bo.type("name", "Bo").press("start").settle()) == cards(begun())
    bo = result(bo, ("easy", "steady")).follow(f"{DAILY}?date={TODAY}").settle()
    assert "You lose to Ann <&>" in bo.text
    assert [each.text for each in bo.find("scope", "col")] == [f"Bo you{given(bo)}", f"Ann <&>{given(ann)}"]
    assert "Now send your result back to Ann <&>" in bo.text
    assert "You beat Bo" in ann.follow(bo.press("copy").device.copied[0]).settle().text
    assert "too weak" not in ann.text
    assert "too weak to be the expert's" in ann.follow(challenge("Cy", levels=("steady", "easy"))).settle().text
    assert "You beat Bo" in ann.press("compare", 1).settle().text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TODAY, "2026-12-26", "can't be made with the cards that were dealt"),
        (TODAY, "2026-02-30", "There is no date “2026-02-30”"),
        ("from=Bo", "from=bot:expert", "is for a person"),
        ("(?<=moves=.{20}).*", "", "stop before the end"),
        ("&moves=.*", "", "stop before the end"),
    ],
)
def test_a_challenge_that_does_not_replay_is_refused(old, new, cause):
    tab = Driver(re.sub(old, new, challenge()))
    assert "This challenge didn't open" in tab.text
    assert cause in tab.text
    assert not tab.storage


def test_a_link_cannot_claim_a_result():
    honest, boastful = Driver(challenge()).settle(), Driver(challenge() + "&points=0").settle()
    assert "There is no option called “points”" in boastful.notice
    assert boastful.text.removesuffix(boastful.notice) == honest.text


def test_tomorrows_deal_waits_unless_a_friend_has_it_already():
    assert "opens on that day" in Driver(f"{DAILY}?date=2026-12-28").text
    assert "start" in Driver(challenge(date="2026-12-28")).offered("data-action")


def test_the_week_and_the_run_of_days():
    storage = result(begun(name="Di", clock="2026-12-26T08:00:00")).storage
    [(key, text)] = [(key, storage[key]) for key in kept(storage)]
    storage |= {key.replace("12-26", day): text for day in ("12-23", "12-25")}
    tab = Driver(DAILY, storage)
    assert "2 days in a rowMon21Tue22WedplayedThu24FriplayedSatplayedSun27" in tab.text
    assert tab.value("name") == "Di"


def test_a_second_tab_joins_the_game_and_never_restarts_it():
    waiting = Driver(DAILY, dict(QUICK))
    playing = play_until(begun(storage=waiting.storage), lambda tab: len(tab.table.history) > 3)
    history = playing.table.history
    assert waiting.press("start").table.history == history


def test_a_wrong_name_is_refused_beside_its_field():
    assert "needs a name" in begun(name=" ").errors["name"]


def test_the_rules_are_at_hand():
    assert "The first to peg 61 points wins" in begun().press("help").dialog


def test_no_challenge_makes_way_for_a_new_one():
    earlier = [{"date": "2026-01-01", "from": f"Friend {n}", "moves": "ab"} for n in range(50)]
    tab = Driver(challenge(), {"cribbage/challenges": json.dumps({"format": 1, "links": earlier})})
    assert json.loads(tab.storage["cribbage/challenges"])["links"][1:] == earlier
