"""How soon a game under way is on the screen at a return visit, as a share of the time until `data-ready`."""

import json
import tempfile
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from engine.bingo import CardSet, Words
from engine.bingo.cards.packed_lists import pack_list
from tools.bench.browser import SITE
from tools.bench.effort import effort
from tools.browsers import launch_options
from tools.links import CALLER, CARD, cards_link, link_to
from tools.serving import serving

ROUNDS = effort(9, short=1)
_WORDS = [f"word {number}" for number in range(40)]
GAMES = {
    "Cribbage": ("#/cribbage?players=A,bot:expert", "start", "[data-card]"),
    "Go Fish": ("#/gofish?players=A,bot:expert", "start", "[data-card]"),
    "An embedded caller": (link_to(CALLER, embed="1", list=pack_list(_WORDS)), "call", "[data-call]"),
    "A pupil's card": (cards_link(CARD, CardSet.of(Words(_WORDS), 30, "s")) + "&card=1", "mark", "[aria-pressed]"),
}
"""Each one's link, the action that gets it under way, and the hook that shows it."""

_REPORT = """selector => {
    let shown;
    new MutationObserver((_, observer) => {
        if (document.querySelector(selector)) shown ??= new Promise(
            painted => requestAnimationFrame(() => {
                const {port1, port2} = new MessageChannel();
                port1.onmessage = () => painted(performance.now());
                port2.postMessage(0);
            }));
        if (!document.documentElement.hasAttribute("data-ready")) return;
        const ready = performance.now();
        observer.disconnect();
        shown.then(time => console.log("times", JSON.stringify([time, ready])));
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ready"]});
}"""


def _come_back(browser: BrowserContext, address: str, hook: str) -> tuple[float, float]:
    """Milliseconds until the hook is painted in a new tab, and until the tab is ready."""
    with browser.new_page() as page:
        page.add_init_script(f"({_REPORT})({json.dumps(hook)})")
        page.wait_for_timeout(1000)  # A tab that has just opened is still busy.
        with page.expect_console_message(lambda message: message.text.startswith("times ")) as report:
            page.goto(address, wait_until="commit")
        page.locator("html[data-offline-ready]").wait_for(state="attached")
        page.wait_for_timeout(1000)
    shown, ready = json.loads(report.value.text.removeprefix("times "))
    return shown, ready


def main() -> None:
    """Print each game's median times."""
    print(f"A return to a game under way: shown / ready (at most 0.25), medians of {ROUNDS}")
    with (
        serving(SITE) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **launch_options()) as browser,
    ):
        for title, (link, action, hook) in GAMES.items():
            with browser.new_page() as page:
                page.goto(server.url + link)
                page.locator("html[data-offline-ready]").wait_for(state="attached")
                page.locator(f'[data-action="{action}"]').first.click()
                page.wait_for_timeout(5000)  # For the deal to be told, and a bot to move.
                address = page.url
            shown, ready = map(median, zip(*(_come_back(browser, address, hook) for _ in range(ROUNDS)), strict=True))
            print(f"  {title:20}{shown:5.0f} / {ready:.0f} ms = {shown / ready:.2f}", flush=True)


if __name__ == "__main__":
    main()
