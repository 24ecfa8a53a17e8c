"""How long each route takes to start, as a share of a stock PyScript page timed in turn with it."""

import argparse
import gzip
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tools.bench.browser import SITE
from tools.bench.effort import effort
from tools.bench.stock import build_stock_page
from tools.browsers import launch_options
from tools.links import ROUTES
from tools.serving import serving

_ROUTES_TO_A_STOCK_VISIT = 5
_A_FEW_ROUTES = ("/", "/bingo/caller", "/bingo/card", "/cribbage", "/gofish")
_NOTE_WHEN_READY = """new MutationObserver((_, observer) => {
    observer.disconnect();
    const fetched = performance.getEntriesByType("resource").map(entry => entry.name);
    console.log("ready", JSON.stringify([performance.now(), fetched]));
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""


class Start(NamedTuple):
    """Milliseconds until `data-ready`, and the URLs that a first visit had fetched by then."""

    first: float
    again: float
    fetched: list[str]


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser with an empty cache on disk, whose tabs are ready for `timed_visit`."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **launch_options()) as browser,
    ):
        browser.add_init_script(_NOTE_WHEN_READY)
        browser.pages[0].wait_for_timeout(1500)  # A browser that has just opened is still busy.
        yield browser


def timed_visit(page: Page, url: str) -> tuple[float, list[str]]:
    """Milliseconds until `data-ready`, and the URLs that had been fetched by then."""
    # The page reports by itself: a locator would load Playwright's own script into it while it starts.
    with page.expect_console_message(lambda message: message.text.startswith("ready "), timeout=120_000) as report:
        page.goto(url, wait_until="commit")
    milliseconds, fetched = json.loads(report.value.text.removeprefix("ready "))
    return milliseconds, fetched


def measure(playwright: Playwright, url: str, *, works_offline: bool) -> Start:
    """A first visit in a new profile on disk, and then a return visit in a new tab."""
    with new_profile(playwright) as browser:
        page = browser.pages[0]
        first, fetched = timed_visit(page, url)
        if works_offline:
            page.locator("html[data-offline-ready]").wait_for(state="attached")
        page.wait_for_timeout(1000)
        later = browser.new_page()
        page.close()
        later.wait_for_timeout(500)
        return Start(first, timed_visit(later, url)[0], fetched)


def _gzipped_megabytes(fetched: list[str], url: str) -> float:
    files = {SITE / "index.html", *(SITE / name.removeprefix(url).partition("?")[0] for name in fetched)}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def main(rounds: int, paths: tuple[str, ...]) -> None:
    """Print each route's median times, and their ratios to the stock page's."""
    ours, stocks = ({path: list[Start]() for path in paths} for _ in range(2))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_stock_page(Path(folder))
        with serving(Path(folder)) as stock_server, serving(SITE) as server:
            for turn, path in enumerate(paths * rounds):
                if turn % _ROUTES_TO_A_STOCK_VISIT == 0:
                    stock = measure(playwright, stock_server.url, works_offline=False)
                stocks[path].append(stock)
                ours[path].append(measure(playwright, f"{server.url}#{path}", works_offline=True))
    print(f"Start-up until data-ready: medians of {rounds}, each as a share of the stock page's visit before it")
    print(f"{'':23} {'first visit':>16} {'return':>16}  MB gzipped")
    shares = []
    for path in paths:
        pairs = list(zip(ours[path], stocks[path], strict=True))
        first = median(own.first for own, _ in pairs), median(own.first / stock.first for own, stock in pairs)
        again = median(own.again for own, _ in pairs), median(own.again / stock.again for own, stock in pairs)
        shares.append((first[1], again[1]))
        size = _gzipped_megabytes(ours[path][0].fetched, server.url)
        print(f"#{path:22} {first[0]:6.0f} ms = {first[1]:.2f} {again[0]:6.0f} ms = {again[1]:.2f}  {size:.2f}")
    first_share, return_share = map(median, zip(*shares, strict=True))
    every_stock = {(stock.first, stock.again) for each in stocks.values() for stock in each}
    print("The stock page: {:.0f} ms, and {:.0f} ms on a return".format(*map(median, zip(*every_stock, strict=True))))
    print(f"The median route: {first_share:.2f} on a first visit (target 0.40), {return_share:.2f} on a return (0.30)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=effort(5, short=1))
    parser.add_argument(
        "paths", nargs="*", default=effort(ROUTES, short=_A_FEW_ROUTES), help="routes, such as /gofish (default: all)"
    )
    chosen = parser.parse_args()
    main(chosen.rounds, tuple(chosen.paths))
