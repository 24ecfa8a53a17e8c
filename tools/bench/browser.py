"""What the benchmarks that run in a browser share."""

import os
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browsers import launch_options
from tools.build.files import ROOT
from tools.serving import serving

SITE = Path(os.environ.get("PARLOR_SITE", ROOT / "dist"))


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@contextmanager
def site_in_browser() -> Iterator[tuple[Page, str]]:
    """A laptop-sized tab, and the URL of the built site."""
    with serving(SITE) as server, chromium() as browser:
        yield (
            browser.new_context(viewport={"width": 1366, "height": 768}, service_workers="block").new_page(),
            server.url,
        )


def visit(page: Page, url: str) -> None:
    """Load a page afresh, and wait until Python has it."""
    page.goto("about:blank")
    page.goto(url)
    page.locator("html[data-ready]").wait_for(state="attached", timeout=120_000)


def wait_for_every_zip(page: Page) -> None:
    """Wait until the rest of the site has come, so that no download is timed by mistake."""
    page.wait_for_function(
        """() => parlor.everyBundle.every(
            zip => performance.getEntriesByType("resource").some(each => each.name.endsWith(`/${zip}.zip`)))"""
    )


def timed_click(page: Page, selector: str) -> float:
    """Milliseconds from a click on the first match until the changed screen has been painted."""
    milliseconds: float = page.evaluate(
        """selector => new Promise(painted => {
            const control = document.querySelector(selector), start = performance.now();
            control.click();
            requestAnimationFrame(() => setTimeout(() => painted(performance.now() - start)));
        })""",
        selector,
    )
    return milliseconds


def p95(values: Sequence[float]) -> float:
    """The 95th percentile."""
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def run_python(page: Page, source: str) -> str:
    """Run code in the page's own interpreter, and return the text that it leaves in `result`."""
    answer: str = page.evaluate(
        """async source => {
            const {runtime} = JSON.parse(document.getElementById("site").textContent);
            const {whenDefined} = await import(new URL(`${runtime}/pyscript/core.js`, document.baseURI));
            return (await whenDefined("py")).interpreter.runPythonAsync(source);
        }""",
        f"result = ''\n{source}\nresult",
    )
    return answer
