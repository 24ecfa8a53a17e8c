"""`make test-browsers`: each game is started, played, reloaded and finished in Firefox and in WebKit."""

import json

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browsers import drivers
from tests.e2e.players import GAMES
from tools.playing import NEXT_CONTROL

NOTE_ERRORS = """window.faults ??= [];
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    console.error = (...words) => faults.push(words.join(" "));"""


def moves_in(saves):
    return json.loads(saves[-1][1])["moves"]


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, script, *arguments):
        return WebDriverWait(self.driver, 120, 0.05).until(lambda driver: driver.execute_script(script, *arguments))

    def find(self, selector):
        return self.wait("return document.querySelector(arguments[0])", selector)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self._ready()

    def reload(self):
        self.assert_no_faults()
        self.driver.refresh()
        self._ready()

    def _ready(self):
        self.driver.execute_script(NOTE_ERRORS)
        assert self.find("html[data-ready], .loader.failed").tag_name == "html", self.find("body").text

    def assert_no_faults(self):
        assert self.driver.execute_script("return faults") == []
        assert not self.driver.find_elements(By.CSS_SELECTOR, "[data-crash]")

    def saves(self):
        return self.driver.execute_script("return Object.entries(localStorage).filter(([key]) => /game\\//.test(key))")

    def play_on(self, presses=2000):
        for step in range(presses):
            control = self.wait(f"return ({NEXT_CONTROL})(arguments[0])", step)
            if control.tag_name == "body":
                return
            self.wait("return document.getAnimations().every(each => each.id !== 'flight')")
            corner = (10 - control.size["width"] // 2, 14 - control.size["height"] // 2)
            ActionChains(self.driver, 0).move_to_element_with_offset(control, *corner).click().perform()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def tab(request):
    with getattr(drivers, request.param)() as driver:
        driver.set_window_size(1024, 900)
        print(request.param, driver.capabilities["browserVersion"])
        yield Tab(driver)


@pytest.fixture(autouse=True)
def no_faults(tab):
    yield
    tab.assert_no_faults()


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
