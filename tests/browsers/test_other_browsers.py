"""`make test-browsers`: each game is started, played, reloaded and finished in Firefox and in WebKit."""

import json

import pytest

from tests.e2e.players import GAMES
from tools.playing import NEXT_CONTROL


def moves_in(saves):
    return json.loads(saves[-1][1])["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_reloaded_and_finished(tab, url, game):
    tab.open(url + GAMES[game])
    tab.find("#start").click()
    tab.play_on(presses=4)
    tab.wait(f"return ({NEXT_CONTROL})(0)")
    before = moves_in(tab.saves())
    tab.reload()
    assert tab.find("#screen").get_attribute("data-surface") != "paper"
    assert moves_in(tab.saves())[: len(before)] == before != []
    tab.play_on()
    assert tab.find("[data-outcome]").text


def test_the_caller_calls_and_comes_back(tab, url):
    tab.open(f"{url}#/bingo/caller")
    for _ in range(5):
        tab.find('[data-action="call"]').click()
    call = tab.find("[data-call]").get_attribute("data-call")
    tab.reload()
    assert tab.find("[data-call]").get_attribute("data-call") == call


def test_hanoi_is_solved_across_a_reload(tab, url):
    tab.open(f"{url}#/hanoi?disks=3")
    tab.find("#start").click()
    for move in range(7):
        if move == 3:
            tab.reload()
        tab.find("#hint").click()
        tab.find(".hinted").click()
    assert "Solved in 7 moves" in tab.find("[data-outcome]").text
