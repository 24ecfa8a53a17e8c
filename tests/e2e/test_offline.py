"""The service worker: one visit is enough, and versions never mix."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.bingo import CardSet, Words
from tests.e2e.harness import go, kept_offline, press, ready, reload, visit
from tests.e2e.hosts import Host
from tests.e2e.players import GAMES, play_on
from tools.build.site import write_service_worker
from tools.links import CARD, ROUTES, cards_link
from tools.serving import serving


def test_after_one_visit_every_game_is_played_to_its_end_with_the_server_stopped(new_tab, site):
    """The host edits each page, as Netlify does."""
    page = new_tab(service_workers="allow")
    with serving(site, handler=Host(edits_pages=True).handler) as server:
        expect(visit(page, server.url).get_by_text("Ready to play offline")).to_be_visible()
        cdp = page.context.new_cdp_session(page)
        refusals = {error["errorId"] for error in cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]}
        assert refusals <= {"in-incognito"}
        cdp.send("Network.clearBrowserCache")
    reload(page)
    for path in (path for path in ROUTES if path != "/workshop"):  # That is kept once it has been opened.
        expect(go(page, f"#{path}").locator(f'#screen[data-route="{path}"]')).to_be_visible()
    for link in GAMES.values():
        press(go(page, link), "start")
        play_on(page)
        expect(page.locator("[data-outcome]")).to_be_visible()
    go(page, "#/bingo/caller")
    calls = set()
    for _ in range(75):
        press(page, "call")
        calls.add(int(page.locator("[data-call]").get_attribute("data-call")))
    assert calls == set(range(1, 76))


PICTURES = CardSet.of(Words("🐸 🐶 🐱 🐷 🐮 🐔 🦊 🐻 🐼".split(), size=3), 30, "s")
OF_A_CLASS = {
    "card": (cards_link(CARD, PICTURES) + "&card=1&language=es", "mark", {"pictures", "languages"}),
    "practice": ("#/bingo/practice?balls=75", "mark", {"practice"}),
    "embed": ("#/bingo/caller?embed=1", "open-check", {"panels"}),
}


def zips_asked_of(host):
    return {Path(path).stem for path in host.requested if "/app/" in path and path.endswith(".zip")}


@pytest.mark.parametrize("screen", OF_A_CLASS)
def test_a_screen_that_a_class_opens_at_once_fetches_only_its_own_files_and_reopens_offline(new_tab, site, screen):
    link, action, own = OF_A_CLASS[screen]
    host, page = Host(), new_tab(service_workers="allow")
    with serving(site, handler=host.handler) as server:
        kept_offline(visit(page, server.url + link))
        assert zips_asked_of(host) == {"core", "bingo", *(f"bingo-{each}" for each in own)}
        assert not [path for path in host.requested if "/cards/" in path or "guide" in path]
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    press(reload(page), action)
    expect(page.locator('[aria-pressed="true"], dialog[open], [data-call]').first).to_be_visible()
    expect(page.locator(".strip")).to_have_count(0)


@pytest.mark.parametrize("moves_on", ["by waiting", "to Home"])
def test_a_pupils_device_gets_the_whole_site_later_and_that_is_no_update(new_tab, site, moves_on):
    host, page = Host(), new_tab(service_workers="allow")
    page.clock.install()
    with serving(site, handler=host.handler) as server:
        kept_offline(visit(page, server.url + OF_A_CLASS["card"][0]))
        if moves_on == "by waiting":
            page.clock.fast_forward("01:30")
            press(page, "mark")
            assert "gofish" not in zips_asked_of(host)
            page.clock.fast_forward("02:31")
            page.wait_for_function("navigator.serviceWorker.controller.scriptURL.endsWith('sw.js')")
        expect(go(page, "#/").get_by_text("Ready to play offline")).to_be_visible()
        expect(page.locator("#update")).to_have_count(0)
        kept_offline(visit(page.context.new_page(), server.url + OF_A_CLASS["embed"][0]))
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    press(go(reload(page), GAMES["gofish"]), "start")
    expect(page.locator("[data-card]").first).to_be_visible()


def test_a_device_that_kept_one_screen_gets_a_new_version_whole(new_tab, own_site):
    page = new_tab(service_workers="allow")
    with serving(own_site) as server:
        kept_offline(visit(page, server.url + OF_A_CLASS["card"][0]))
        publish_next_version(own_site)
        assert look_for_update(page) == "installed"
        with page.expect_navigation():
            press(page, "update")
        kept_offline(ready(page))
        expect(go(page, "#/").get_by_text("Ready to play offline")).to_be_visible()
        expect(page.locator("#update")).to_have_count(0)
    assert app_folders_in_use(go(reload(page), GAMES["gofish"])) == {"next"}


def publish_next_version(site):
    """Change the site as a build of changed code would: a new app folder, page and service worker."""
    (old,) = (site / "app").iterdir()
    old.rename(old.with_name("next"))
    for path in (site / "index.html", site / "pyscript.toml"):
        path.write_bytes(path.read_bytes().replace(old.name.encode(), b"next"))
    write_service_worker(site)


def look_for_update(page):
    """The state in which the new version's worker ends up."""
    return page.evaluate(
        """async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            return new Promise(settled => installing.addEventListener("statechange", () => settled(installing.state)));
        }"""
    )


def app_folders_in_use(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    return {match[1] for name in names if (match := re.search("/app/([^/]+)/", name))}


@pytest.fixture
def own_site(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


def test_a_new_version_installs_whole_or_not_at_all_and_waits_to_be_asked(new_tab, own_site, watch):
    watch.expect("bad-precaching-response")
    host = Host(edits_pages=True)
    page = new_tab(service_workers="allow")
    with serving(own_site, handler=host.handler) as server:
        press(visit(page, server.url + GAMES["hall"]), "start")
        page.click("#buy-1")
        kept_offline(page)
        old_page = (own_site / "index.html").read_bytes()
        publish_next_version(own_site)
        host.requested.clear()

        bundle, index = own_site / "app/next/gofish.zip", own_site / "index.html"
        faults = [(bundle, bundle.read_bytes()[:500]), (index, old_page), (index, index.read_bytes()[:-500])]
        for path, spoilt in faults:
            whole = path.read_bytes()
            path.write_bytes(spoilt)
            assert look_for_update(page) == "redundant"
            path.write_bytes(whole)
        kept_offline(reload(page))
        assert "next" not in app_folders_in_use(page)
        expect(page.locator("#update")).to_have_count(0)

        page.evaluate("navigator.serviceWorker.ready.then(registration => registration.update()).then(() => {})")
        expect(page.locator("#update")).to_be_visible()
        page.click("#buy-2")
        with page.expect_navigation():
            press(page, "update")
        expect(ready(page).locator(".hall-card")).to_have_count(3)
        assert app_folders_in_use(page) == {"next"}
        assert [path for path in host.requested if "/runtime/" in path] == []


def test_a_new_version_brings_the_readers_of_files_to_a_device_that_had_them(new_tab, own_site, watch):
    watch.expect("bad-precaching-response")
    page = new_tab(service_workers="allow")
    with serving(own_site) as server:
        kept_offline(visit(page, f"{server.url}#/bingo/games"))
        go(page, "#/")
        publish_next_version(own_site)
        reader = own_site / "app/next/bingo-files.zip"
        whole = reader.read_bytes()
        reader.write_bytes(whole[:500])
        assert look_for_update(page) == "redundant"
        reader.write_bytes(whole)
        assert look_for_update(page) == "installed"
        with page.expect_navigation():
            press(page, "update")
        kept_offline(ready(page))
        kept = page.evaluate(
            """async () => {
                const cache = await caches.open(`extras ${(await navigator.serviceWorker.ready).scope}`);
                return (await cache.keys()).map(request => request.url);
            }"""
        )
    assert [url.split("/")[-2] for url in kept] == ["next"] * 4
