"""Typing in the editor, with one game on the shelf and with many: `python -m tools.bench.shelf`."""

import json
import statistics

from playwright.sync_api import Page

from tools.bench.browser import site_in_browser, timed_click, visit
from tools.links import CALLER

MANY = 500
KEYSTROKES = 40
REPEATS = 3

_STOCK = """records => {
    localStorage.clear();
    records.forEach((record, n) => localStorage.setItem(`parlor/shelf/${n}`, record));
}"""
# The editor draws in a timer of its own, which rings before this one.
_KEYSTROKE = """() => new Promise(painted => {
    const box = document.querySelector("[name=words]"), start = performance.now();
    box.value += "a";
    box.dispatchEvent(new Event("input", {bubbles: true}));
    setTimeout(() => requestAnimationFrame(() => setTimeout(() => painted(performance.now() - start))));
})"""


def words(game: int) -> list[str]:
    """A lesson's list."""
    return [f"word {game}.{n}" for n in range(30)]


def record(game: int) -> str:
    """A game on the shelf, as docs/bingo-formats.md describes it."""
    parts = {"choices": {"title": f"Week {game}"}, "entries": words(game), "typed": {"words": "\n".join(words(game))}}
    return json.dumps({"format": 1, **parts, "sets": [], "changed": game})


def times_with(page: Page, url: str, games: int) -> tuple[float, list[float]]:
    """The milliseconds to show a shelf of that many games, and for each keystroke in one of them."""
    visit(page, f"{url}#{CALLER}")
    page.evaluate(_STOCK, [record(game) for game in range(games)])
    page.click('[data-action="open-new-game"]')
    page.locator("[name=kind]").first.wait_for()
    opening = timed_click(page, "[name=kind][value=shelf]")
    timed_click(page, '[data-action="edit"]')
    page.locator("[name=words]").wait_for()
    keystrokes = [float(page.evaluate(_KEYSTROKE)) for _ in range(KEYSTROKES)]
    assert "a" * KEYSTROKES in page.evaluate(f"localStorage['parlor/shelf/{games - 1}']"), "the typing was not stored"
    return opening, keystrokes


def main() -> None:
    """Print the figure beside its target."""
    with site_in_browser() as (page, url):
        runs = [(games, *times_with(page, url, games)) for _ in range(REPEATS) for games in (1, MANY)]
    one, many = (statistics.median(ms for games, _, times in runs if games == n for ms in times) for n in (1, MANY))
    opening = statistics.median(ms for games, ms, _ in runs if games == MANY)
    print(f"A keystroke: {one:.0f} ms with one game, {many:.0f} ms with {MANY}, {many / one:.2f} times (target 1)")
    print(f"Showing a shelf of {MANY} games: {opening:.0f} ms")


if __name__ == "__main__":
    main()
