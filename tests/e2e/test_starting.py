"""Before Python is up, and when it doesn't come up."""

import gzip
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from engine.bingo import CardSet, Words
from tests.e2e.harness import PHONE, WASM, go, held_back, hold, press, ready, visit
from tests.e2e.players import GAMES, play_on
from tools.links import CARD, cards_link

COUNT_LAYOUT_SHIFTS = """window.shifted = 0;
    new PerformanceObserver(list => list.getEntries().forEach(entry => shifted += entry.value))
        .observe({type: "layout-shift", buffered: true});"""
# So that a busy machine can't be taken for a database that never answers.
NO_TIME_LIMITS = """const later = setTimeout;
    window.setTimeout = (step, ms, ...rest) => later(step, ms < 1000 || !ms ? ms : 1e8, ...rest);"""
INDEXED_DB_FAULTS = {
    "none": NO_TIME_LIMITS,
    "fails later": f"""{NO_TIME_LIMITS} indexedDB.open = () => {{
        const request = {{}};
        later(() => request.onerror(new Event("error")));
        return request;
    }}""",
    "never answers": "indexedDB.open = () => ({})",
}
"""Where it throws at once, test_never_lose_a_game.py and test_caller_frames.py play."""


def test_a_form_takes_typing_and_one_start_before_python_is_up(page, url):
    release = held_back(page, f"{url}#/bingo/hall")
    page.fill("[name=name-0]", '<b>&"')
    page.locator("#start").click(click_count=3)
    expect(page.locator("#loader progress")).to_be_visible()
    page.wait_for_function("document.querySelector('#loader progress').value > 0")
    assert page.locator("#loader progress").evaluate("bar => bar.value") < 0.9
    expect(release().locator("#status")).to_contain_text('<b>&": how many cards')
    expect(page.locator("dialog[open], #loader")).to_have_count(0)


def test_a_link_fills_the_form_before_python_is_up(page, url):
    def shown():
        return page.locator("[name]:visible").evaluate_all(
            "controls => controls.map(each => [each.name, each.value, each.checked])"
        )

    release = held_back(page, f"{url}#/gofish?players=bot:expert,C&rules=full")
    expect(page.locator("[name=name-1]")).to_have_value("C")
    early = shown()
    release()
    assert shown() == early


@pytest.mark.parametrize("then", [[], ["Space", "PageDown", "Shift", "x"]], ids=["click", "keys"])
def test_an_early_next_ball_is_carried_out_once(page, url, then):
    release = held_back(page, f"{url}#/bingo/caller?embed=1")
    page.locator("#menu" if then else "#next").click(click_count=3)
    for key in then:  # Space means the shortcut, though a clicked button has the focus.
        page.keyboard.press(key)
        expect(page.locator("[aria-busy=true]")).to_have_id("next")
    expect(release().locator("[data-call]")).to_have_count(1)
    saves = page.evaluate(
        "Object.keys(localStorage).filter(key => key.includes('game/')).map(key => localStorage[key])"
    )
    assert [save.count('"call') for save in saves] == [2]  # The game's name, "caller", and one move.
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.parametrize(("option", "previews"), [("speed=5", 1), ("fbclid=x", 0)])
def test_an_empty_caller_never_stands_in_for_the_game_under_way(page, url, option, previews):
    page.add_init_script("localStorage['parlor/game/caller'] = '{}'")
    held_back(page, f"{url}#/bingo/caller?{option}")
    assert page.locator("[data-drawn-ahead]").count() == previews


def test_home_says_continue_before_python_is_up_and_only_of_a_game_under_way(page, url):
    visit(page, f"{url}#/gofish?play=bot")
    page.evaluate("localStorage['parlor/game/hanoi'] = '{}', localStorage['parlor/finished/hanoi'] = '1'")
    page.goto("about:blank")
    release = held_back(page, url)
    expect(page.get_by_text("Continue")).to_have_accessible_name("Go Fish: Continue")
    early = page.locator(".tile-ways").evaluate_all("all => all.map(each => each.outerHTML)")
    assert release().locator(".tile-ways").evaluate_all("all => all.map(each => each.outerHTML)") == early


@pytest.mark.parametrize("link", ["#/gofish?players=A,B,C", "#/gofish?play=bot", "#/bingo/caller?embed=1&balls=90"])
def test_no_preview_stands_in_for_a_screen_that_will_look_different(page, url, link):
    held_back(page, url + link)
    expect(page.get_by_text("Getting the games out")).to_be_visible()


@pytest.mark.parametrize("link", ["#/", "#/gofish?players=A,bot:easy", "#/cribbage", "#/bingo/caller"])
def test_nothing_jumps_when_python_takes_over(new_tab, url, link):
    page = new_tab(viewport=PHONE)
    page.add_init_script(COUNT_LAYOUT_SHIFTS)
    release = held_back(page, url + link)
    expect(page.locator("#screen")).to_be_visible()
    if typing := page.locator("[name=name-0]").count():
        page.fill("[name=name-0]", "Typed early")
    release().evaluate("new Promise(painted => requestAnimationFrame(() => setTimeout(painted)))")
    assert page.evaluate("shifted") < 0.01
    if typing:
        expect(page.locator("[name=name-0]")).to_have_value("Typed early")
        expect(page.locator("[name=name-0]")).to_be_focused()


@pytest.mark.parametrize("lost", [WASM, "**/core.zip", "**/pyscript/core.js"])
def test_a_failed_download_gives_a_message_and_retry(page, url, watch, lost):
    watch.expect(".")
    page.route(lost, lambda route: route.abort())
    page.goto(url)
    expect(page.get_by_role("alert").get_by_text("couldn't start")).to_be_visible()
    page.unroute(lost)
    page.get_by_role("button", name="Retry").click()
    expect(ready(page).locator("#loader")).to_have_count(0)


def test_even_a_lost_loader_gives_a_message(page, url, watch):
    watch.expect("Failed to load resource")
    page.route("**/boot.js", lambda route: route.abort())
    page.goto(url)
    expect(page.locator("#stalled")).to_be_hidden()
    page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    expect(page.get_by_role("link", name="retry")).to_be_visible()


def test_a_start_that_hangs_is_noticed(page, url, watch):
    watch.expect(".")
    page.clock.install()
    empty_module = b"\0asm\1\0\0\0"  # It compiles, and then Pyodide only logs and waits.
    page.route(WASM, lambda route: route.fulfill(body=empty_module, content_type="application/wasm"))
    with page.expect_console_message(lambda message: "wasm instantiation failed" in message.text):
        page.goto(url)
    retry = page.get_by_role("button", name="Retry")
    for _ in range(100):  # Each byte that is still arriving starts the wait anew.
        page.clock.fast_forward("01:00")
        if retry.is_visible():
            break
    assert retry.is_visible()


@pytest.mark.parametrize("fault", INDEXED_DB_FAULTS)
def test_indexed_db_has_a_stand_in_only_where_it_does_not_open(page, url, fault):
    page.add_init_script(INDEXED_DB_FAULTS[fault])
    fetched = visit(page, url).evaluate("performance.getEntriesByType('resource').map(each => each.name).join()")
    assert ("fake-indexeddb.js" in fetched) == (fault != "none")


def test_the_downloads_are_within_their_budgets(page, url, site):
    def gzipped(paths):
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)

    assert gzipped([site / "index.html", *site.glob("app/*/*.[cj]s*"), *site.glob("app/*/art/*.svg")]) <= 60_000
    page.add_init_script(
        """new MutationObserver(() => window.needed ??= performance.getEntriesByType("resource").map(each => each.name))
            .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
    )
    cards = CardSet.of(Words([f"word {n}" for n in range(30)]), 30, "s")
    needed = visit(page, f"{url}{cards_link(CARD, cards)}&card=1").evaluate("needed")
    files = {site / "index.html", *(site / name.removeprefix(url).partition("?")[0] for name in needed)}
    assert {path.name for path in files if path.match("app/*/*.zip")} == {"core.zip", "bingo.zip"}
    assert gzipped(files) <= 5_100_000


def test_it_plays_from_a_plain_server_under_a_sub_path_on_plain_http(new_tab, site, tmp_path):
    shutil.copytree(site, tmp_path / "games/parlor")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            port = server.stdout.readline().split(" port ")[1].split()[0]
            page = visit(new_tab(service_workers="allow"), f"http://parlor.test:{port}/games/parlor/")
            assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
            page.evaluate("window.sameDocument = true")
            for link in GAMES.values():
                press(go(page, link), "start")
                play_on(page, presses=4)
            assert ready(page).evaluate("window.sameDocument")
            expect(go(page, "#/settings").locator('[data-offline="unavailable"]')).to_contain_text("https")
            assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('game/')).length") == len(GAMES)
        finally:
            server.terminate()


def test_a_dialog_waits_for_its_code_and_says_if_that_is_lost(new_tab, url, watch):
    watch.expect("Failed to load resource")
    page = new_tab(service_workers="block")
    page.route("**/bingo-panels.zip", lambda route: route.abort())
    visit(page, f"{url}#/bingo/caller")
    press(page, "open-share")
    expect(page.locator("#storage-notice")).to_contain_text("a download failed")
    page.unroute("**/bingo-panels.zip")
    page.locator('[data-action="open-share"]').first.dispatch_event("click")
    expect(page.locator("dialog[open]")).to_be_visible()


def test_a_cribbage_table_shows_before_the_experts_tables_come(page, url):
    release = hold(page, "**/cribbage-expert.zip")
    press(visit(page, f"{url}#/cribbage?players=bot:expert,A&seed=s&dealer=1&pace=instant"), "start")
    expect(page.locator("#toast")).to_contain_text("One moment")
    expect(page.locator("[data-card]").first).to_be_visible()
    release()
    page.wait_for_function("localStorage['parlor/game/cribbage'].includes('discard')")
