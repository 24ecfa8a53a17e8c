"""`make test-browsers`: each game is started, played, reloaded and finished in Firefox and in WebKit."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from engine.arena import Arena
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


def test_a_bot_is_typed_run_and_stopped_in_the_workshop(tab, url):
    def type_and_run(*lines):
        tab.find(".cm-content").click()
        keys = ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(Keys.ENTER.join(lines)).perform()
        tab.find("#run").click()

    tab.open(f"{url}#/workshop?games=20")
    type_and_run("while True: pass")
    tab.wait("return document.body.textContent.includes('Played 0 of 20')")
    tab.find("#stop").click()
    type_and_run("import js, statistics;", "assert not hasattr(js, 'caches');", "choose = lambda _, moves: moves[-1]")
    share, _ = Arena("gofish", [lambda _, moves: moves[-1], "easy"]).run(20)
    assert str(share) in tab.find("[data-outcome]").text


def test_a_list_is_typed_and_pasted_in_the_editor(tab, url):
    def rows_are(*answers):
        cells = "[...document.querySelectorAll('.editor-answer textarea')].map(each => each.value).join()"
        return tab.wait(f"return {cells} === arguments[0]", ",".join([*answers, ""]))

    def press_with_control(key):
        ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    tab.open(f"{url}#/bingo/edit")
    tab.find('[data-action="open-import"]').click()
    tab.find("[name=words]").send_keys("owl", Keys.ENTER, "hen")
    for key in "ax":
        press_with_control(key)
    tab.find('[data-action="cancel-import"]').click()
    tab.find("[name=answer-0]").click()
    ActionChains(tab.driver).send_keys("cat", Keys.ENTER, "dog", Keys.ENTER).perform()
    assert rows_are("cat", "dog")
    press_with_control("v")
    assert rows_are("cat", "dog", "owl", "hen")
    press_with_control("z")
    assert rows_are("cat", "dog")
