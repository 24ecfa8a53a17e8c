"""How long a game of cribbage takes to review in the browser, and a long list of past games to open."""

import json
from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Page

from engine import Table
from engine.cribbage.packing import pack_game
from tools.bench.browser import site_in_browser, visit, wait_for_every_zip
from tools.bench.effort import effort
from tools.links import link_to

ROUNDS = effort(9, short=2)
KEPT_GAMES = 500

_STAGES = {"first figures": ".crib-tiles", "one seat judged": ".crib-decision", "every seat judged": ".crib-swing"}

# A tap waits for whatever is running, so the longest gap between two short timers is the longest that it could wait.
_TIME_LINK = """async ([link, goals]) => {
    const start = performance.now(), times = [];
    let longestGap = 0, last = 0;
    const ticking = setInterval(() => {
        if (times.length && last) longestGap = Math.max(longestGap, performance.now() - last);
        last = performance.now();
    });
    location.hash = link;
    for (const goal of goals) {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(goal));
        await new Promise(setTimeout);
        times.push(performance.now() - start);
    }
    clearInterval(ticking);
    return [...times, longestGap];
}"""


def _game(players: int, seed: int) -> Table:
    """A game to 121 with the longest kind of review: the person counts by hand."""
    table = Table.start("cribbage", ["Ann", *["bot:expert"] * (players - 1)], f"review {seed}", by_hand=[0])
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], table.bots[due[0]] or "steady"))
    return table


def _kept(games: list[Table]) -> dict[str, str]:
    """The records of judged games, as docs/formats.md gives them. The figures in them only fill the list."""
    records = [
        {"format": 1, "code": pack_game(game), "players": game.players, "scores": end.scores, "deals": end.deal}
        | {"given": [[40, 25, 0], [0, 0, 0]], "slips": [[number, 0, 10, 0] for number in range(4)]}
        for game in games
        for end in [game.view(None)]
    ]
    days = (f"{2020 + n // 336}-{n // 28 % 12 + 1:02}-{n % 28 + 1:02}" for n in range(KEPT_GAMES))
    keys = (f"parlor/history/cribbage/{day}T12:00:00/{n}" for n, day in enumerate(days))
    return {key: json.dumps(records[n % len(records)]) for n, key in enumerate(keys)}


def _time(page: Page, url: str, link: str, *goals: str) -> list[float]:
    """Follow a link from a fresh set-up page: the ms until each goal is painted, then the longest wait of a tap."""
    visit(page, f"{url}#/cribbage")
    wait_for_every_zip(page)
    milliseconds: list[float] = page.evaluate(_TIME_LINK, [link, goals])
    return milliseconds


def _report(label: str, times: Sequence[float]) -> None:
    print(f"{label:46} {median(times):7.0f} {max(times):7.0f}", flush=True)


def main() -> None:
    """Print the median and the worst of each."""
    games = {players: [_game(players, seed) for seed in range(ROUNDS)] for players in (2, 4)}
    print(f"{'In the browser, ms':46} {'median':>7} {'worst':>7}")
    with site_in_browser() as (page, url):
        for players, tables in games.items():
            links = [link_to("/cribbage/review", game=pack_game(table)) for table in tables]
            runs = [_time(page, url, link, *_STAGES.values()) for link in links]
            for label, times in zip((*_STAGES, "longest wait of a tap"), zip(*runs, strict=True), strict=True):
                _report(f"Review for {players} players, {label}", times)
        page.evaluate("items => Object.assign(localStorage, items) && null", _kept(games[2]))
        openings = [_time(page, url, "#/cribbage/games", ".crib-games li")[0] for _ in range(ROUNDS)]
        page.get_by_role("heading", name=f"{KEPT_GAMES} games").wait_for()
        _report(f"Open a list of {KEPT_GAMES} games", openings)


if __name__ == "__main__":
    main()
