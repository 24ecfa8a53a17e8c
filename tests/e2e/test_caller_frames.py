"""The caller in frames on another site's page, under the sandboxes that school platforms use."""

import json
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import htpy as h
import pytest
from playwright.sync_api import expect

from engine.bingo import CardSet
from tests.e2e.harness import assert_fits, press, ready
from tools.browsers import launch_options

GOOGLE_SITES = "allow-scripts allow-popups allow-forms allow-same-origin allow-popups-to-escape-sandbox allow-downloads"
SANDBOXES = {
    "none": None,
    "sites": GOOGLE_SITES,
    "sites-modals": f"{GOOGLE_SITES} allow-modals",
    "strict": "allow-scripts",
}
CODE = CardSet.create(30, "demo").code


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def class_page(url, tmp_path):
    """A page on localhost, which is another site than 127.0.0.1, with a smallest frame for each sandbox."""
    frames = [
        h.iframe(
            name=name, sandbox=sandbox, width=480, height=320, src=f"{url}#/bingo/caller?embed=1&cards={CODE}&speed={n}"
        )
        for n, (name, sandbox) in enumerate(SANDBOXES.items(), 1)
    ]
    cards = f"{url}#/bingo/print?cards={CODE}&design=garden"
    printer = h.iframe(name="sites", sandbox=GOOGLE_SITES, width=800, height=600, src=cards)
    for name, content in {"index": frames, "print": printer}.items():
        (tmp_path / f"{name}.html").write_text(str(h.html[h.link(rel="icon", href="data:,"), content]))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def tab_where(browser_type, tmp_path_factory, watch):
    """Opens a tab in a profile that does or doesn't let another site's frames have storage."""
    with ExitStack() as opened:

        def tab_where(*, frames_may_save):
            profile = tmp_path_factory.mktemp("profile")
            (profile / "Default").mkdir()
            preferences = {"profile": {"cookie_controls_mode": 0 if frames_may_save else 1}}
            (profile / "Default/Preferences").write_text(json.dumps(preferences))
            context = browser_type.launch_persistent_context(profile, service_workers="block", **launch_options())
            context.set_default_timeout(90_000)
            watch.over(opened.enter_context(context))
            return context.new_page()

        yield tab_where


def play_in_each_frame(page, address):
    """Each frame gets a different number of calls. Returns the frames, by name."""
    page.goto(address)
    frames = {name: ready(page.frame(name)) for name in SANDBOXES}
    for times, frame in enumerate(frames.values(), 1):
        for _ in range(times):
            press(frame, "call")
        assert_fits(frame)
        frame.click("#check")
        frame.get_by_label("Card number").fill("7")
        frame.get_by_label("Card number").press("Enter")
        expect(frame.locator("[data-verdict]")).to_be_in_viewport(ratio=1)
        expect(frame.locator(".handout")).to_be_in_viewport(ratio=1)
        press(frame, "close")
    assert [frame.inner_text("#fact-history") for frame in frames.values()] == [f"{n} of 75" for n in (1, 2, 3, 4)]
    return frames


@pytest.fixture(autouse=True)
def no_service_worker_in_a_sandbox(watch):
    """Playwright's own script for blocking service workers trips over a frame that has none."""
    watch.expect("Service worker is disabled")


def test_frames_that_may_save_keep_their_own_games(tab_where, class_page):
    trusting_page = tab_where(frames_may_save=True)
    frames = play_in_each_frame(trusting_page, class_page)
    assert [name for name, frame in frames.items() if frame.locator("#storage-notice").count()] == ["strict"]
    trusting_page.reload()
    kept = [ready(trusting_page.frame(name)).inner_text("#fact-history") for name in SANDBOXES]
    assert kept == ["1 of 75", "2 of 75", "3 of 75", "75 to call"]


def test_frames_that_may_not_save_say_so_and_offer_their_own_tab(tab_where, class_page):
    page = tab_where(frames_may_save=False)
    frames = play_in_each_frame(page, class_page)
    for frame in frames.values():
        expect(frame.locator("#storage-notice")).to_contain_text("Saving isn't allowed here")
    frame = frames["sites"]
    frame.click("#menu")
    press(frame, "full-screen")
    expect(frame.locator("dialog")).to_contain_text("doesn't allow full screen")
    with page.context.expect_page() as opened:
        frame.locator("dialog").get_by_role("link", name="Open in its own tab").click()
    own_tab = ready(opened.value)
    expect(own_tab.locator("[data-call]")).to_have_text(frame.locator("[data-call]").text_content())
    expect(own_tab.locator("#fact-history")).to_have_text("2 of 75")


def test_a_frame_that_may_not_print_offers_a_tab_that_can(page, class_page, watch):
    watch.expect("Ignored call to 'print")
    page.goto(class_page + "print.html")
    frame = ready(page.frame("sites"))
    frame.click("#print")
    with page.context.expect_page() as opened:
        frame.locator("dialog").get_by_role("link", name="Open in its own tab").click()
    own_tab = ready(opened.value)
    expect(own_tab.locator("[data-design=garden]")).to_contain_text(CODE)
    own_tab.evaluate("addEventListener('beforeprint', () => document.body.dataset.printed = 'yes')")
    own_tab.click("#print")
    expect(own_tab.locator("body")).to_have_attribute("data-printed", "yes")
