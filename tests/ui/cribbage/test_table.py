import hashlib
import re
from itertools import pairwise
from math import dist

import pytest

from engine.cribbage import events
from tests.ui.cribbage.playing import (
    cards,
    finished,
    is_counting,
    is_over,
    is_showing,
    pegs,
    play_until,
    reload,
    start,
    step,
)
from tests.ui.driver import Driver
from tests.ui.secrecy import known_by_deal, viewer_at


def told_so_far(tab, told):
    """How many events the player has been told of, given that `told` had been before this drawing."""
    table, news = tab.table, tab.announcement
    has_turned_away = news.isspace()  # A blank replaces what was said in private.
    if has_turned_away or tab.offered("data-move") or "select" in tab.offered("data-action") or tab.find("data-cover"):
        return len(table.log)
    names = ["BOT" if level else name for name, level in zip(table.names, table.bots, strict=True)]
    for place, event in enumerate(table.log[told:], told + 1):
        if said := re.search(re.escape(event.describe(names)).replace("BOT", r"\w+"), news):
            told, news = place, news[said.end() :]
    return told


def deal_number(tab):
    return tab.table.view(None).deal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "query", "pace"),
    [
        ("Ann,bot:easy", "", "relaxed"),
        ("Ann,Bo", "counting=hand&muggins=1", "instant"),
        ("Ann,bot:steady,Cy", "", "brisk"),
        ("bot:easy,Bo,bot:steady,Di", "counting=hand", "instant"),
        ("bot:easy,bot:steady", "step=1", "instant"),
    ],
)
def test_the_public_hooks_reach_the_end_and_no_secret_is_shown(players, query, pace):
    tab = start(f"target=61&{query}", players=players, pace=pace, seed="secret seed")
    holder, told = None, 0
    while not is_over(tab):
        if cover := tab.find("data-cover"):
            holder = int(cover[0]["data-cover"])
        elif is_showing(tab):
            holder = None  # Everyone watches the show.
        told = told_so_far(tab, told)
        assert set(cards(tab)) <= known_by_deal(tab.table, viewer_at(tab.table, None if cover else holder), told)[-1]
        assert "secret seed" not in tab.html
        step(tab)
    assert re.search(r" wins?, 61 to \d", tab.find("data-outcome")[0].text)
    assert max(pegs(tab, 0) + pegs(tab, 1) + pegs(tab, 2)) == 61


def test_the_cut_for_deal_comes_first():
    tab = start(pace="relaxed")
    assert (cards(tab), cards(tab, "lit")) == (["5H", "9S"], ["5H"])
    assert "Ann cuts low and deals" in tab.text


def test_a_throw_is_offered_once_two_cards_are_chosen():
    tab = start().settle()
    assert "Pick two cards for your crib" in tab.text
    assert tab.press("select", "10D").offered("data-move") == []
    assert tab.press("select", "9D").offered("data-move") == ["discard 9D 10D"]
    assert tab.press("select", "5S").offered("data-move") == ["discard 5S 9D"]
    assert tab.press("unselect", "9D").offered("data-move") == []


def test_a_bots_throw_leaves_the_chosen_cards_alone():
    tab = start().press("select", "10D")
    assert tab.table.history == []
    assert cards(tab.settle(), "chosen") == ["10D"]


def test_a_card_that_does_not_fit_is_dim_and_is_no_move():
    def holds_a_misfit(tab):
        return tab.offered("data-move") and 0 < len(tab.table.view(0).playable) < len(tab.table.view(0).hand)

    tab = play_until(start(), holds_a_misfit)
    view = tab.table.view(0)
    assert tab.offered("data-move") == tab.table.moves(0)
    assert {str(card) for card in view.hand if card not in view.playable} <= set(cards(tab, "dim"))
    assert f"Count {view.count}" in tab.text


def test_a_go_is_shown_and_announced():
    tab = play_until(start(pace="relaxed"), lambda tab: "says go" in tab.announcement)
    assert "Ann says go." in tab.text
    assert tab.announcement == "Ann says go."


def test_each_combination_lights_its_cards_and_then_the_hand_is_pegged():
    tab = play_until(start(pace="relaxed"), is_showing)
    assert "Barnaby's hand" in tab.text
    calls = []
    for _ in range(4):
        calls.append(cards(tab.tick(), "lit"))
        assert pegs(tab, 1) == [1, 0]
    assert calls == [["2S", "3H", "10H"], ["2S", "3H", "JH"], ["2S", "3H", "QC"], ["10H", "JH", "QC"]]
    assert "fifteen twofifteen fourfifteen sixa run of three is nine" in tab.text
    assert pegs(tab.tick(), 1) == [1, 10]
    assert tab.timer is None
    assert cards(tab.press("light", 1), "lit") == calls[1]


def test_the_show_goes_from_the_dealers_left_to_the_crib():
    tab = play_until(start(), is_showing)
    for title in ("Barnaby's hand", "Your hand", "Your crib"):
        assert title in tab.text
        tab.press("continue")
    assert "Pick two cards for Barnaby's crib" in tab.text


def test_a_player_can_step_through_the_combinations():
    tab = play_until(start("step=1"), is_showing)
    assert tab.timer is None
    assert [len(tab.press("continue").find("data-action", "light")) for _ in range(4)] == [1, 2, 3, 4]


def test_a_setting_changed_at_the_table_holds_and_spares_the_form():
    tab = reload(start("target=61")).press("options").type("pace", "brisk")
    assert tab.press("close").timer == 0.35  # Half of a bot's time to think.
    again = reload(tab)
    assert again.press("options").value("pace") == "brisk"
    assert again.press("close").new_game().value("target") == "61"


@pytest.mark.parametrize("query", ["", "counting=hand"])
def test_a_reload_at_any_point_shows_the_same_table(query):
    tab = start(query)
    while "Deal 3" not in tab.text:
        if not tab.is_busy and not cards(tab, "chosen"):
            assert Driver("#/cribbage", dict(tab.storage)).html == tab.html
        step(tab)


def test_a_reload_just_before_the_show_does_not_skip_it():
    tab = play_until(start(pace="relaxed"), lambda tab: deal_number(tab) == 2)
    assert not is_showing(tab)
    assert "Barnaby's hand" in reload(tab).text


def test_a_second_tab_follows_and_drops_its_stale_choice():
    first = start().settle()
    second = reload(first).press("select", "AC").press("hint")
    first.press("select", "9D").press("select", "10D").play("discard 9D 10D")
    assert second.dialog
    assert cards(second.catch_up()) == cards(first) != []
    assert second.dialog == ""


def test_people_count_in_the_open_and_get_their_next_cards_under_cover():
    tab = play_until(start("counting=hand", players="Ann,Bo"), is_counting)
    for _ in range(3):
        assert not tab.find("data-cover")
        tab.play("claim 0").press("continue")
    assert "Pass to Ann" in tab.text
    assert cards(tab) == []


def test_the_log_has_every_point():
    tab = finished("target=61").press("log")
    scored = [event for event in tab.table.log if isinstance(event, events.Scored)]
    assert len([row for row in tab.find("data-seat") if row["tag"] == "tr"]) == len(scored)
    assert "fifteen two, fifteen four, fifteen six, and a run of three is nine+9" in tab.text


def test_the_fingerprint_comes_first_and_the_seed_last():
    fingerprint = hashlib.sha256(b"sealed").hexdigest()
    tab = start(seed="sealed")
    assert fingerprint[:10] not in tab.html
    assert fingerprint in tab.press("fairness").text
    assert "sealed" not in tab.html
    result = finished("target=61", seed="sealed")
    assert "sealed" not in result.text
    assert "The seedsealed" in result.press("fairness").dialog


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_link_in_fair_deals_gives_the_same_cards_whoever_dealt(dealer):
    tab = finished(f"target=61&dealer={dealer}")
    hand = [str(card) for card in tab.table.restarted().view(0).hand]
    link = next(each.text for each in tab.press("fairness").elements if each["tag"] == "code")
    assert "Ann" not in link
    again = Driver(link).press("start").settle()
    assert (cards(again), again.table.options["target"]) == (hand, 61)


def test_the_loser_deals_the_next_game():
    tab = finished("target=61")
    assert tab.table.outcome().winners == (1,)
    assert "Pick two cards for your crib" in tab.press("again").settle().text


def test_each_bot_has_a_face_and_a_name_that_nobody_else_has():
    tab = start(players="sage,bot:expert,bot:expert,bot:easy")
    assert [each["data-animal"] for each in tab.find("data-animal")] == ["fox", "wolf", "chick"]
    assert "Rufus expert bot" in tab.text


def test_the_same_deals_can_be_played_from_the_other_seat():
    tab = finished("target=61")
    theirs = tab.table.restarted().view(1).hand
    assert "Replay with Barnaby's cards" in tab.text
    assert cards(tab.press("other-seat")) == [str(card) for card in theirs]


def test_a_skunk_is_called():
    assert "Ann is skunked." in finished(seed="1").text


def test_a_name_stays_text_everywhere():
    tab = finished("target=61", players="%3Cb%3E%26%22 5H,bot:easy")
    for action in ("log", "statistics"):
        tab.press(action).settle()
        assert '<b>&" 5H' not in tab.html
        assert '<b>&" 5H' in tab.dialog
        tab.press("close")


@pytest.mark.parametrize(
    ("query", "seats"),
    [("", []), ("counting=hand", [0, 2]), ("muggins=1", [0, 2]), ("by_hand=2", [2])],
)
def test_a_link_says_who_counts_by_hand(query, seats):
    assert start(query, players="Ann,bot:easy,Cy").table.options["by_hand"] == seats


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("players=A", "Cribbage is for 2 to 4 players, not 1."),
        ("players=A,B,C,D,E,F,G", "Cribbage is for 2 to 4 players, not 7."),
        ("target=100", "The target must be 121 or 61"),
        ("dealer=3", "There is no seat 3"),
        ("by_hand=x", "Name the seats that count by hand"),
        ("counting=x", "Counting must be auto or hand"),
    ],
)
def test_a_bad_link_is_explained(query, sentence):
    tab = Driver(f"#/cribbage?{query}").press("start")
    assert sentence in tab.text
    assert (tab.is_setting_up, tab.table) == (True, None)


@pytest.mark.parametrize("target", [61, 121])
@pytest.mark.parametrize("lanes", [2, 3])
def test_the_holes_run_on_within_the_board_and_never_touch(target, lanes):
    tab = start(f"target={target}", players=",".join("ABC"[:lanes]))
    if tab.find("data-cover"):
        tab.settle().press("continue")
    board = tab.find("data-hole")[0].closest("viewbox")
    left, top, width, height = map(float, board["viewbox"].split())
    dots = re.findall(r"M(\S+) ([^\sM]+)h\.01", "".join(each.get("d", "") for each in board.inside))
    [game_hole] = [(each["cx"], each["cy"]) for each in board.inside if "game-hole" in each.get("class", "")]
    in_a_lane = target + 1  # Two to start from, and none for the last point.
    assert len(dots) == lanes * in_a_lane
    for first in range(0, len(dots), in_a_lane):
        holes = [(float(x), float(y)) for x, y in [*dots[first : first + in_a_lane], game_hole]]
        assert all(left < x < left + width and top < y < top + height for x, y in holes)
        assert all(8 < dist(*pair) < 50 for pair in pairwise(holes))


def test_a_screen_reader_calls_a_bot_what_the_table_calls_it():
    assert "Barnaby deals" in start("dealer=1").announcement
