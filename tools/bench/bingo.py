"""The caller, the display and the print pages in the browser: `python -m tools.bench.bingo`."""

import statistics

from playwright.sync_api import Page

from engine.bingo import CardSet, SeventyFive, Words
from engine.bingo.cards.varieties import Variety
from engine.bingo.ready_made import times_tables
from tools.bench.browser import p95, site_in_browser, timed_click, visit
from tools.bench.effort import effort
from tools.links import CALLER, DISPLAY, PRINT, PRINT_PROGRAMME, PROGRAMME, cards_link, link_to

_ANIMALS_AND_FOOD = [*map(chr, range(ord("🐀"), ord("🐽"))), *map(chr, range(ord("🍅"), ord("🍭")))]
VARIETIES = {
    "75 balls": SeventyFive(),
    "words": Words(times_tables(1, 20)),
    "pictures": Words(_ANIMALS_AND_FOOD, show="both"),
    "maths": Words([(f"{top}/101", f"sqrt({top**2})/101") for top in range(1, 101)], maths=True),
}
CALLS = 70
REPEATS = effort(5, short=1)

_UNTIL_SHOWN = """([link, selector]) => new Promise(done => {
    const start = performance.now();
    location.hash = link;
    const look = () => document.querySelector(selector)
        ? setTimeout(() => done(performance.now() - start))
        : requestAnimationFrame(look);
    look();
})"""
_NOTE_FIRST_ZIPS = """new MutationObserver(() => {
    window.firstZips ??= performance.getEntriesByType("resource")
        .filter(({name}) => name.includes("/app/") && name.endsWith(".zip"))
        .map(({name, decodedBodySize}) => [name.split("/").pop(), decodedBodySize]);
}).observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""
_NOTE_CALLS = """window.seenAt = {};
new MutationObserver(() => {
    const call = document.querySelector("[data-call]");
    if (call) seenAt[call.id] ??= Date.now();
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def link(path: str, variety: Variety, count: int, seed: int = 0) -> str:
    """The link to a screen with a set of cards."""
    return cards_link(path, CardSet.of(variety, count, seed), "Bench")


def call_time(page: Page, url: str, variety: Variety, pattern: str) -> float:
    """The 95th percentile of the milliseconds from a press on the big button to the painted call."""
    times = []
    for seed in range(REPEATS):
        visit(page, f"{url}{link(CALLER, variety, 500, seed)}&pattern={pattern}")
        times += [timed_click(page, "#next") for _ in range(CALLS)]
    return p95(times)


def print_time(page: Page, url: str, variety: Variety, count: int) -> float:
    """The median milliseconds from following a link until every page is ready, with Python already running."""
    times = []
    for seed in range(REPEATS):
        visit(page, f"{url}#{CALLER}")
        times.append(float(page.evaluate(_UNTIL_SHOWN, [link(PRINT, variety, count, seed), "[data-printable]"])))
    return statistics.median(times)


def books_time(page: Page, url: str, books: int, games: int) -> float:
    """Like `print_time`, for the books of a programme of 75-ball games."""
    times = []
    for _ in range(REPEATS):
        visit(page, f"{url}#{PROGRAMME}")
        page.fill("#field-books", str(books))
        for _ in range(games - 1):
            page.click("#add-game")
        link = f"#{PRINT_PROGRAMME}?{page.url.partition('?')[2]}"
        visit(page, f"{url}#{CALLER}")
        times.append(float(page.evaluate(_UNTIL_SHOWN, [link, "[data-printable]"])))
    return statistics.median(times)


def display_delays(page: Page, url: str) -> list[float]:
    """For each call, the milliseconds from its showing on the caller to its showing on a display."""
    visit(page, url + link(CALLER, SeventyFive(), 200))
    visit(display := page.context.new_page(), f"{url}#{DISPLAY}")
    display.wait_for_selector(".display")
    for window in (page, display):
        window.evaluate(_NOTE_CALLS)
    for turn in range(1, CALLS + 1):
        page.click("#next")
        display.wait_for_selector(f"#call-{turn}")
    called, shown = (window.evaluate("Object.values(seenAt)") for window in (page, display))
    display.close()
    return [after - before for before, after in zip(called, shown, strict=True)]


def opening_time(page: Page, url: str, calls: int) -> float:
    """The median milliseconds from following a link that has called all of that many words until the last shows."""
    balls = [str(ball) for ball in range(1, calls + 1)]
    options = {"words": ",".join(f"{ball}w" for ball in balls), "calls": ",".join(balls)}
    times = []
    for seed in range(REPEATS):
        visit(page, url + link_to(CALLER, words="a,b,c,d,e,f,g,h", size="3"))  # So that importing is not timed.
        long_link = link_to(CALLER, seed=str(seed), **options)
        times.append(float(page.evaluate(_UNTIL_SHOWN, [long_link, f'[data-call="{calls}w"]'])))
    return statistics.median(times)


def first_zips(page: Page, url: str, variety: Variety) -> dict[str, int]:
    """The bytes of each zip of the app that a caller's first screen has waited for."""
    visit(page, url + link(CALLER, variety, 30))
    return dict(page.evaluate("firstZips"))


def main() -> None:
    """Print each figure beside its target."""
    with site_in_browser() as (page, url):
        page.add_init_script(_NOTE_FIRST_ZIPS)
        for name, variety in VARIETIES.items():
            zips = first_zips(page, url, variety)
            print(f"Zips before data-ready ({name}): {sum(zips.values()) / 1000:,.0f} KB in {', '.join(sorted(zips))}")
            for pattern in ("line", "three-lines"):
                took = call_time(page, url, variety, pattern)
                print(f"A call with 500 cards tracked ({name}, {pattern}): {took:.0f} ms at p95 (target 50)")
            times = {count: print_time(page, url, variety, count) for count in (200, 500, 2000)}
            print(f"500 cards ready to print ({name}): {times[500]:.0f} ms (target 2,000)")
            print(
                f"Ten times the cards ({name}): {times[200]:.0f} ms for 200, {times[2000]:.0f} ms for 2,000,",
                f"{times[2000] / times[200]:.1f} times as long (target 12)",
            )
        cards, books = print_time(page, url, SeventyFive(), 200), books_time(page, url, 200, 8)
        print(f"200 books of 8: {books:.0f} ms, {books / cards:.1f} times the {cards:.0f} ms of 200 cards (target 10)")
        delays = display_delays(page, url)
        print(f"A display follows after {statistics.median(delays):.0f} ms, and {p95(delays):.0f} at p95 (target 33)")
        few, many = (opening_time(page, url, calls) for calls in (100, 1000))
        print(
            f"A link with ten times the calls: {few:.0f} ms for 100, {many:.0f} ms for 1,000,",
            f"{many / few:.1f} times as long (target 10)",
        )


if __name__ == "__main__":
    main()
