"""A key press in the editor, showing My games, and opening a workbook: `python -m tools.bench.editor`."""

import json
import statistics
import time
from io import BytesIO

from openpyxl import Workbook
from playwright.sync_api import Page

from engine.bingo import CardSet, Entry
from engine.bingo.library.game import BingoGame
from engine.bingo.library.records import KeptGame, write_record
from tools.bench.browser import site_in_browser, visit
from tools.bench.effort import effort
from tools.links import EDITOR, GAMES, link_to

SHORT, LONG = 30, 1000
GAMES_IN_A_YEAR = 200
KEY_PRESSES = 40
ROUNDS = effort(5, short=1)
CELLS = {"a clue": "clue-3-0", "an answer": "answer-3"}

_STOCK = """records => {
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    records.forEach((record, n) => localStorage.setItem(`parlor/shelf/${n}`, record));
}"""
_KEY_PRESS = """name => new Promise(painted => {
    document.querySelector(`[name=${name}]`).focus();
    const start = performance.now();
    document.execCommand("insertText", false, "a");
    requestAnimationFrame(() => setTimeout(() => painted(performance.now() - start)));
})"""
_SHOW = """link => new Promise(painted => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-action=more]")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => painted(performance.now() - start)));
    }).observe(document.body, {childList: true, subtree: true});
    location.hash = link;
})"""


def record(number: int, rows: int) -> str:
    """A game with clues and a set of cards, as it is stored."""
    game = BingoGame(
        f"Week {number}", tuple(Entry(f"word {number}.{n}", f"the clue for word {n}") for n in range(rows))
    )
    game = game.with_cards(CardSet.of(game.variety, 30, number))
    return json.dumps({"format": 1, **write_record(KeptGame("", game, changed=number))})


def key_presses(page: Page, url: str, rows: int, cell: str) -> list[float]:
    """The milliseconds from each key in a cell until the page has been painted."""
    page.evaluate(_STOCK, [record(0, rows)])
    visit(page, url + link_to(EDITOR, id="0"))
    times = [float(page.evaluate(_KEY_PRESS, cell)) for _ in range(KEY_PRESSES)]
    assert "a" * KEY_PRESSES in page.evaluate("localStorage['parlor/shelf/0']"), "the typing was not stored"
    return times


def showing(page: Page, url: str) -> float:
    """The milliseconds from Home until a year's games show."""
    page.evaluate(_STOCK, [record(number, SHORT) for number in range(GAMES_IN_A_YEAR)])
    visit(page, url)
    return float(page.evaluate(_SHOW, link_to(GAMES)))


def start_and_workbook(page: Page, url: str) -> tuple[float, float]:
    """The milliseconds of a start with all in the cache; and from choosing its first workbook until the rows show."""
    book = Workbook()
    for number in range(LONG):
        book.active.append([f"word {number}", f"the clue for word {number}"])
    book.save(file := BytesIO())
    page.evaluate(_STOCK, [])
    visit(page, url + link_to(EDITOR))
    start = float(page.evaluate("performance.now()"))
    page.wait_for_function("performance.getEntriesByType('resource').some(({name}) => name.endsWith('hanoi.zip'))")
    chosen = time.perf_counter()
    page.set_input_files("[name=file]", {"name": "list.xlsx", "mimeType": "", "buffer": file.getvalue()})
    page.get_by_role("button", name=f"Add {LONG:,} rows").wait_for()
    return start, 1000 * (time.perf_counter() - chosen)


def main() -> None:
    """Print each figure beside its target."""
    with site_in_browser() as (page, url):
        visit(page, url)
        for what, cell in CELLS.items():
            runs = [(rows, key_presses(page, url, rows, cell)) for _ in range(ROUNDS) for rows in (SHORT, LONG)]
            short, long = (
                statistics.median(ms for n, times in runs if n == rows for ms in times) for rows in (SHORT, LONG)
            )
            print(
                f"A key in {what}: {short:.0f} ms in {SHORT} rows, {long:.0f} ms in {LONG:,}, "
                f"{long / short:.2f} times (target 2)"
            )
        opening = statistics.median(showing(page, url) for _ in range(ROUNDS))
        start, workbook = map(
            statistics.median, zip(*(start_and_workbook(page, url) for _ in range(ROUNDS)), strict=True)
        )
    print(f"From Home to My games, with {GAMES_IN_A_YEAR} games: {opening:.0f} ms")
    print(
        f"A workbook of {LONG:,} rows: {workbook:.0f} ms, {workbook / start:.2f} of a start, {start:.0f} ms (target 1)"
    )


if __name__ == "__main__":
    main()
