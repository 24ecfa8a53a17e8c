"""Speech, the chime, the wake lock and storage, against a stand-in that follows Safari's rules."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import assert_fits, go, held_back, press, ready, reload, visit

IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
ALOUD = "#/bingo/caller?speak=1&chime=1&speed=1"


@pytest.fixture
def ipad(new_tab):
    """As on a real one, Pyodide takes the way that avoids WebAssembly's garbage collector."""
    page = new_tab(user_agent=IPAD)
    page.add_init_script(path=Path(__file__).with_name("safari.js"))
    page.add_init_script(
        "Object.defineProperties(navigator, {platform: {value: 'MacIntel'}, maxTouchPoints: {value: 5}})"
    )
    return page


def until(page, condition):
    page.wait_for_function(f"() => {condition}", timeout=30_000)


def test_auto_call_speaks_chimes_and_stays_awake_though_only_timers_ask(ipad, url):
    release = held_back(ipad, url + ALOUD)
    press(ipad, "auto")  # The only tap comes before Python is up.
    release()
    until(ipad, "ipad.spoken.length >= 2 && ipad.tones >= 2 && ipad.held() === 1")

    reload(ipad)  # A game under way wants the lock at once, with no tap, and is refused.
    assert ipad.evaluate("[ipad.held(), ipad.spoken]") == [0, []]
    press(ipad, "auto")
    until(ipad, "ipad.spoken.length >= 1 && ipad.tones >= 1 && ipad.held() === 1")

    ipad.evaluate("ipad.locks.forEach(lock => lock.release())")  # The system takes it back.
    press(ipad, "auto")
    until(ipad, "ipad.held() === 1")
    number = ipad.locator("[data-call]").get_attribute("data-call")
    assert number in ipad.evaluate("ipad.spoken.at(-1)")
    go(ipad, "#/")
    until(ipad, "ipad.held() === 0")


def test_the_home_screen_app_and_a_frame_say_what_safari_does_with_their_storage(ipad, url):
    ipad.add_init_script("navigator.standalone = window === top")
    visit(ipad, url).get_by_role("link", name="Bring them over").click()
    expect(ipad.locator("[data-storage-advice]")).to_contain_text("Import that file here")

    ipad.goto(f"{url}classroom.html")
    frame = ready(ipad.frames[1])
    expect(frame.get_by_text("Safari forgets what is saved here")).to_be_visible()
    expect(frame.get_by_role("link", name="Open in its own tab")).to_be_visible()
    assert_fits(frame)
