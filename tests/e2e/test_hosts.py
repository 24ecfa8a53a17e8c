"""Filters, old browsers, files and sealed frames: each is named, with what to do about it."""

import re

import htpy as h
import pytest
from playwright.sync_api import expect

from tests.e2e.harness import go, kept_offline, press, ready, reload, visit
from tests.e2e.hosts import Host
from tools.browsers import launch_options
from tools.serving import serving

HTML = "text/html"


@pytest.fixture
def host(site):
    with serving(site, handler=(host := Host()).handler) as server:
        host.url = server.url
        yield host


@pytest.fixture
def caching_tab(browser_type, tmp_path, watch):
    """A tab with a cache on disk, as a person's has. A private one won't hold a file as large as the WebAssembly."""
    context = browser_type.launch_persistent_context(tmp_path, **launch_options())
    context.set_default_timeout(60_000)
    watch.over(context)
    yield context.new_page()
    context.close()


def failure(page):
    return page.get_by_role("alert").filter(has_text="couldn't start")


def retry(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()


@pytest.mark.parametrize(
    "blocked",
    [{"pyodide.asm.wasm": HTML}, {"python_stdlib.zip": "application/zip"}, {"pyodide.asm.mjs": HTML}],
    ids=lambda blocked: next(iter(blocked)),
)
def test_a_filter_is_named_and_retry_gets_past_its_cached_page(page, host, watch, blocked):
    watch.expect(".*")
    host.blocked = blocked
    page.goto(f"{host.url}#/gofish")
    expect(failure(page)).to_contain_text(f"a filter seems to have blocked {next(iter(blocked))}")
    host.blocked = {}
    retry(page)
    expect(ready(page).locator('[data-action="start"]')).to_be_visible()


def test_a_blocked_loader_is_fetched_afresh(page, host, watch):
    watch.expect("Unexpected token")
    host.blocked = {"boot.js": HTML}
    page.goto(host.url)
    page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    host.blocked = {}
    page.get_by_role("link", name="retry").click()
    expect(ready(page).get_by_text("couldn't start")).to_have_count(0)


def test_a_filter_stops_only_its_own_game_and_settings_says_why_there_is_no_offline_use(new_tab, host, watch):
    watch.expect(".*")
    host.blocked = {"cribbage.zip": HTML, "/KH.svg": HTML}
    page = visit(new_tab(service_workers="allow"), f"{host.url}#/settings")
    why = page.locator('[data-offline="unavailable"]')
    expect(why).to_contain_text("A filter seems to have blocked cribbage.zip")
    expect(go(page, "#/gofish").locator('[data-action="start"]')).to_be_visible()
    expect(go(page, "#/cribbage").locator("main")).to_contain_text("a filter seems to have blocked cribbage.zip")
    host.blocked = {}
    expect(page.locator('[data-action="start"]')).to_be_visible()
    reload(page)
    kept_offline(page)  # Though the browser still holds the filter's page for the king of hearts.
    expect(go(page, "#/settings").locator("[data-offline]")).to_have_text("Ready to play offline.")


def test_a_zip_that_is_cut_short_is_never_mounted_and_the_cache_does_not_keep_it(page, host, watch):
    watch.expect("SyntaxError|Unexpected|Invalid")
    host.cut = {"core.zip", "pyodide.asm.mjs"}
    page.goto(f"{host.url}#/bingo/caller")
    expect(failure(page)).to_contain_text("core.zip arrived cut short")
    host.cut = {"bingo-panels.zip", "hanoi.zip"}
    retry(page)
    press(ready(page), "open-cards")
    expect(page.locator("#storage-notice")).to_contain_text("bingo-panels.zip arrived cut short")
    expect(go(page, "#/gofish").locator('[data-action="start"]')).to_be_visible()
    expect(go(page, "#/hanoi").locator("main")).to_contain_text("hanoi.zip arrived cut short")
    host.cut = set()
    expect(page.locator('[data-action="start"]')).to_be_visible()
    press(go(page, "#/bingo/caller"), "open-cards")
    expect(page.locator('[data-action="make"]')).to_be_visible()


def test_a_screen_that_was_never_fetched_says_why_offline_and_after_a_deploy(page, url, watch):
    watch.expect("Failed to load resource")
    page.route(re.compile(r"/(gofish|hanoi)\.zip"), lambda route: route.abort())
    visit(page, url).context.set_offline(True)
    expect(go(page, "#/gofish").locator("main")).to_contain_text("Check your connection")
    page.unroute_all()
    page.route("**/hanoi.zip", lambda route: route.fulfill(status=404))
    page.route(url, lambda route: route.fulfill(body='<script src="app/next/boot.js"></script><template data-stamp>'))
    page.context.set_offline(False)
    expect(page.locator('[data-action="start"]')).to_be_visible()
    expect(go(page, "#/hanoi").locator("main")).to_contain_text("the site has been updated")
    page.unroute_all()
    with page.expect_navigation():
        press(page, "update")
    expect(ready(page).locator('[data-action="start"]')).to_be_visible()


def test_a_filters_page_in_the_browsers_cache_does_not_disable_an_installed_site(caching_tab, host, site):
    kept_offline(page := visit(caching_tab, host.url))
    wasm = next(site.rglob("*.wasm")).relative_to(site).as_posix()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    for content_type in (HTML, "application/wasm"):
        host.blocked = {".wasm": content_type}
        network.send("Network.setBypassServiceWorker", {"bypass": True})
        assert "Blocked" in page.evaluate("url => fetch(url, {cache: 'reload'}).then(answer => answer.text())", wasm)
        network.send("Network.setBypassServiceWorker", {"bypass": False})
        expect(reload(page).get_by_text("couldn't start")).to_have_count(0)


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.CompressionStream", "too old. Update it, or use another device. Parlor needs at least Safari"),
        ("CSS.supports = (...test) => !String(test).includes(':has')", "too old"),
        ("CSS.supports = (...test) => !String(test).includes('color-mix')", "too old"),
        ("delete window.CSS", "too old"),
        ("delete window.WebAssembly", "WebAssembly is turned off"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_before_python_is_downloaded(page, host, lack, words):
    page.add_init_script(lack)
    page.goto(host.url)
    expect(failure(page)).to_contain_text(words)
    expect(failure(page)).to_be_in_viewport()
    assert page.evaluate("window.parlor") is None
    assert [path for path in host.requested if "/py" in path or path.endswith(".zip")] == []


def test_a_page_opened_as_a_file_says_so(page, site, watch):
    watch.expect("CORS|Failed to load resource")  # The type is preloaded, and files have no origin.
    page.goto((site / "index.html").as_uri())
    expect(failure(page)).to_contain_text("opened as a file")


def test_a_sandboxed_frame_on_a_host_without_cors_names_both_remedies(page, site, watch):
    watch.expect(".*")
    with serving(site, handler=Host(allows_cors=False).handler) as server:
        page.goto(f"{server.url}licences.txt")
        sandboxes = {"sealed": "allow-scripts", "scriptless": "allow-forms"}
        frames = [h.iframe(name=name, sandbox=sandbox, src=server.url) for name, sandbox in sandboxes.items()]
        page.set_content(str(h.body[frames]))
        expect(failure(page.frame("sealed"))).to_contain_text("add allow-same-origin to the frame's sandbox")
        expect(failure(page.frame("sealed"))).to_contain_text("Access-Control-Allow-Origin")
        expect(page.frame("scriptless").locator("noscript p")).to_be_visible()
