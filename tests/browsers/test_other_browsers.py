"""`make test-browsers`: each game is started, played, reloaded and finished in Firefox and in WebKit."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait

from engine.arena import Arena
from engine.bingo import CardSet, Words
from tests.e2e.players import GAMES
from tools.links import CARD, cards_link
from tools.playing import NEXT_CONTROL
from tools.serving import serving

MARKED = "return document.querySelectorAll('[data-action=mark][aria-pressed=true]').length === arguments[0]"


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


@pytest.mark.parametrize("title", ["Go Fish", "Cribbage"])
def test_one_press_on_home_starts_a_game_against_a_bot(tab, site, title):
    """At the usual pace, so the cards fly. A server of its own is an origin that has no saved game."""
    with serving(site) as server:
        tab.open(server.url)
        tab.find(f'[aria-label="{title}: Play a bot"]').click()
        tab.play_on(presses=3)
        tab.wait(f"return ({NEXT_CONTROL})(0)")
        assert moves_in(tab.saves())


def test_the_board_for_real_cards_is_pegged_across_a_reload(tab, url):
    def scores_are(*scores):
        shown = "[...document.querySelectorAll('.peg-score')].map(each => each.textContent).join()"
        return tab.wait(f"return {shown} === arguments[0]", ",".join(map(str, scores)))

    tab.open(f"{url}#/cribbage/board")
    tab.find('[data-move="peg 0 2"]').click()
    assert scores_are(2, 0)
    tab.reload()
    tab.find('[data-move="peg 1 2"]').click()
    assert scores_are(2, 2)


def test_practice_is_played_to_its_end(tab, url):
    tab.open(f"{url}#/bingo/practice?words=ant,bee,cat,dog,eel,fox,gnu,hen,owl&size=3&free=0")
    for marked in range(9):
        tab.wait(MARKED, marked)
        call = tab.find("[data-call]").get_attribute("data-call")
        square = (
            "[...document.querySelectorAll('[data-action=mark]')].find(it => it.textContent.includes(arguments[0]))"
        )
        tab.wait(f"return {square}", call).click()
    assert tab.find("[data-outcome]").text


def test_the_display_follows_the_caller(tab, site):
    driver = tab.driver
    with serving(site) as server:
        tab.open(f"{server.url}#/bingo/caller")
        caller = driver.current_window_handle
        tab.find('[data-action="open-menu"]').click()
        tab.find('[data-action="open-display"]').click()
        [display] = WebDriverWait(driver, 120).until(lambda _: set(driver.window_handles) - {caller})
        try:
            driver.switch_to.window(display)
            tab.find("html[data-ready] .display")
            tab.ready()
            driver.switch_to.window(caller)
            tab.find('[data-action="call"]').click()
            call = tab.find("[data-call]").get_attribute("data-call")
            driver.switch_to.window(display)
            tab.find(f'[data-call="{call}"]')
            tab.assert_no_faults()
        finally:
            driver.switch_to.window(display)
            driver.close()
            driver.switch_to.window(caller)


def test_a_pupils_card_keeps_its_own_files_and_reopens_with_the_server_stopped(tab, site):
    cards = CardSet.of(Words("🐸 🐶 🐱 🐷 🐮 🐔 🦊 🐻 🐼".split(), size=3), 30, "s")
    kept = """return caches.keys().then(names => Promise.all(names.map(async name => (await caches.open(name)).keys())))
        .then(requests => requests.flat().map(request => request.url).join(" "))"""
    with serving(site) as server:
        tab.open(address := server.url + cards_link(CARD, cards) + "&card=1")
        tab.find("[data-action=mark]").click()
        tab.wait(MARKED, 1)
        tab.find("html[data-offline-ready]")
        files = tab.driver.execute_script(kept)
    assert "bingo-pictures.zip" in files
    assert "gofish.zip" not in files
    tab.assert_no_faults()
    tab.open(address)  # The reload of Firefox's driver is a forced one, which passes by the service worker.
    assert tab.driver.execute_script("return navigator.serviceWorker.controller !== null")
    tab.find("[data-action=mark][aria-pressed=false]").click()
    tab.wait(MARKED, 2)
