"""What the browser tests share."""

import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tools.build.files import PACKAGES

expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}
LAPTOP = {"width": 1366, "height": 768}
WASM = "**/pyodide.asm.wasm"

_OURS = ("127.0.0.1", "localhost", "parlor.test", None)  # The tests' own servers, and data: or blob: URLs.
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class Watch:
    """Collects console errors, uncaught exceptions and requests to anywhere but our own servers."""

    def __init__(self):
        self._seen, self._expected = [], []

    def over(self, context):
        context.on("console", lambda message: message.type == "error" and self._seen.append(message.text))
        context.on("weberror", lambda error: self._seen.append(str(error.error)))
        context.on("request", lambda request: urlsplit(request.url).hostname in _OURS or self._seen.append(request.url))

    def expect(self, pattern):
        """For a test that breaks something on purpose."""
        self._expected.append(pattern)

    @property
    def faults(self):
        return [text for text in self._seen if not any(re.search(pattern, text) for pattern in self._expected)]


def ready(page):
    """Wait until Python has the page, or the frame."""
    page.locator("html[data-ready]").wait_for(state="attached")
    assert not page.locator("[data-crash]").count(), page.locator("[data-crash] pre").text_content()
    return page


def kept_offline(page):
    page.locator("html[data-offline-ready]").wait_for(state="attached")


def visit(page, url):
    page.goto(url)
    return ready(page)


def hold(page, pattern):
    """Keep a file from arriving, and return a function that lets it, once it has been asked for."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        deadline = time.monotonic() + 30
        while not held and time.monotonic() < deadline:
            page.evaluate("0")  # Playwright hands a request over only during a call.
        held.pop().continue_()
        page.unroute(pattern)

    return release


def held_back(page, url):
    """Open a page while Python can't arrive, and return a function that lets it."""
    let_through = hold(page, WASM)
    with page.expect_request(WASM):
        page.goto(url)

    def release():
        let_through()
        return ready(page)

    return release


def reload(page):
    page.reload()
    return ready(page)


def go(page, link):
    """Follow a link within the site, and wait until its screen is drawn."""
    page.evaluate(
        """link => new Promise(drawn => {
            if (location.hash === link) history.replaceState(null, "", "#/elsewhere");
            new MutationObserver((_, observer) => {
                if (document.documentElement.hasAttribute("data-ready")) drawn(observer.disconnect());
            }).observe(document.documentElement, {attributeFilter: ["data-ready"]});
            location.hash = link;
        })""",
        link,
    )
    return ready(page)


def press(page, action):
    page.locator(f'[data-action="{action}"]:visible').first.click()


def at_rest(page):
    """Wait until every animation that ends has ended."""
    page.wait_for_function(
        """() => document.getAnimations().every(
            each => each.playState !== "running" || each.effect.getComputedTiming().endTime > 1500)"""
    )


def assert_fits(page):
    """Nothing scrolls: neither the page nor the table."""
    at_rest(page)
    overflow = page.evaluate(
        """() => [document.documentElement, document.querySelector("main")].flatMap(
            box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
    )
    assert max(overflow) <= 1, overflow


def assert_accessible(page):
    """axe-core finds no WCAG 2.2 AA violation, light or dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((PACKAGES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    for scheme, rules in (("dark", ["color-contrast"]), ("light", _WCAG)):  # Only the colours differ.
        page.emulate_media(color_scheme=scheme)
        at_rest(page)
        found = page.evaluate(
            "only => axe.run({runOnly: only, preload: false, resultTypes: ['violations']}).then(r => r.violations)",
            rules,
        )
        faults = [(rule["id"], node["html"][:150], node["failureSummary"]) for rule in found for node in rule["nodes"]]
        assert not faults, f"{scheme}: {faults}"
