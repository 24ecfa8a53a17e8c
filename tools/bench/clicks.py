"""From a click to the changed screen, beside Hanoi's; memory over 5,000 moves; and reopening a long evening."""

from collections.abc import Iterator
from itertools import islice
from statistics import median

from playwright.sync_api import Page

from engine import Table
from tools.bench.browser import p95, run_python, site_in_browser, timed_click, visit, wait_for_every_zip
from tools.bench.effort import effort
from tools.playing import NEXT_CONTROL

_YARDSTICK = "Tower of Hanoi"
LINKS = {
    "Bingo hall, 8 cards": "#/bingo/hall?players=A,B,C,D&dollars=1000",
    "Bingo caller": "#/bingo/caller",
    "Go Fish": "#/gofish?players=A,bot:steady,bot:steady&rules=full&pace=instant",
    "Go Fish, little": "#/gofish?players=A,bot:easy&rules=little&pace=instant",
    "Cribbage": "#/cribbage?players=A,bot:steady&pace=instant",
    _YARDSTICK: "#/hanoi?disks=10",
}
_FAVOURED = '#buy-2, #draw, [data-action="call"], .hinted, .hinted > .player, #hint:not(.crib-actions *)'
_ROUNDS, _CLICKS_A_ROUND = effort((3, 100), short=(1, 40))
_SLOWDOWNS = (1, 4)
_MOVES, _SAMPLES = 5000, 5

_TIME_NEXT_CLICK = f"""async step => {{
    const frame = () => new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
    const next = () => document.querySelector(':is({_FAVOURED}):enabled') ?? ({NEXT_CONTROL})(step);
    let control;
    do await frame(); while (!(control = next()));
    if (control === document.body) return null;
    const start = performance.now();
    control.click();
    await frame();
    return performance.now() - start;
}}"""


def _open(page: Page, link: str) -> None:
    page.evaluate("location.hash = '#/'")
    page.locator(".home").wait_for()
    page.evaluate("link => { localStorage.clear(); location.hash = link }", link)
    page.locator('#start, [data-action="call"]').click()


def clicks(page: Page, link: str) -> Iterator[float]:
    """Play game after game, and yield each click's milliseconds until the screen is painted."""
    while True:
        _open(page, link)
        for step in range(74 if "caller" in link else _MOVES):
            if (milliseconds := page.evaluate(_TIME_NEXT_CLICK, step)) is None:
                break
            yield milliseconds


def report_clicks(page: Page, url: str, slowdown: int) -> None:
    """Print each game's time from a click to the changed screen. They take turns, so that all meet the same noise."""
    visit(page, url)
    wait_for_every_zip(page)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times: dict[str, list[float]] = {label: [] for label in LINKS}
    for _ in range(_ROUNDS):
        for label, link in LINKS.items():
            times[label] += islice(clicks(page, link), _CLICKS_A_ROUND)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    processor = f"slowed {slowdown} times" if slowdown > 1 else "at full speed"
    print(f"Click to painted screen, ms, over {_ROUNDS * _CLICKS_A_ROUND} clicks, with the processor {processor}")
    print(f"  {'':22}{'median':>8}{'p95':>8}   p95 over Hanoi's (at most 2)")
    for label, each in times.items():
        print(f"  {label:22}{median(each):8.1f}{p95(each):8.1f}{p95(each) / p95(times[_YARDSTICK]):8.2f}", flush=True)


def report_memory(page: Page, url: str) -> None:
    """Print the sizes of the heaps and the DOM as every game is played, turn about, in one page."""
    # The browser keeps each SVG card face that it has shown as a document, and counts its nodes too.
    columns = ("Clicks", "Python objects", "wasm MB", "JS MB", "on the page", "documents", "all nodes", "listeners")
    print(*(f"{column:>14}" for column in columns))
    visit(page, url)
    tools = page.context.new_cdp_session(page)
    for sample in range(1, _SAMPLES + 1):
        for link in LINKS.values():
            for _ in islice(clicks(page, link), _MOVES // _SAMPLES // len(LINKS)):
                pass
        objects, wasm = run_python(
            page,
            "import gc, pyodide_js\ngc.collect()\n"
            "result = f'{len(gc.get_objects())} {pyodide_js._module.HEAP8.length / 1e6:.1f}'",
        ).split()
        tools.send("HeapProfiler.collectGarbage")
        heap, dom = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, tools.send("Memory.getDOMCounters")
        row = (sample * _MOVES // _SAMPLES, objects, wasm, f"{heap:.1f}", page.locator("*").count())
        print(*(f"{cell:>14}" for cell in (*row, dom["documents"], dom["nodes"], dom["jsEventListeners"])), flush=True)


def long_evening() -> Table:
    """A hundred rounds in which four players buy four cards each and the balls are drawn singly."""
    table = Table.start("bingo", list("ABCD"), "a long evening", dollars=1000)
    while (view := table.view(None)).round <= 100:
        table.play(seat := table.to_act()[0], "buy 4" if view.players[seat].deciding else table.moves(seat)[0])
    return table


def report_reopening(page: Page, url: str) -> None:
    """Print how long the hall takes to come back from its save."""
    table, times = long_evening(), []
    for _ in range(5):
        visit(page, url)
        page.evaluate("save => localStorage.setItem('parlor/game/bingo', save)", table.dumps())
        times.append(
            page.evaluate(
                """() => new Promise(painted => {
                    const start = performance.now();
                    const look = () => document.querySelector(".hall")
                        ? setTimeout(() => painted(performance.now() - start)) : requestAnimationFrame(look);
                    location.hash = "#/bingo/hall";
                    look();
                })"""
            )
        )
    print(
        f"A hall evening of 100 rounds ({len(table.history):,} moves) is back in {median(times):.0f} ms (at most 500)"
    )


def report_full_hall(page: Page, url: str) -> None:
    """Print the times of the two clicks that touch every player, in a hall of 200 with four cards each."""
    table = Table.start("bingo", [f"Player {n}" for n in range(1, 201)], "a full hall", dollars=1000)
    while table.view(None).round == 1:
        table.play(seat := table.to_act()[0], "buy 4" if "buy 4" in table.moves(seat) else table.moves(seat)[-1])
    visit(page, url)
    page.evaluate("save => localStorage.setItem('parlor/game/bingo', save)", table.dumps())
    visit(page, f"{url}#/bingo/hall")
    repeats, draws = [], []
    for _ in range(5):
        repeats.append(timed_click(page, "#repeat"))
        while page.locator("#draw").count():
            draws.append(timed_click(page, "#draw"))
        timed_click(page, "#pay")
    print(f"With 200 players, the same again takes {median(repeats):.0f} ms at the median (at most 300),", end=" ")
    print(f"and a draw {median(draws):.0f} ms, or {p95(draws):.0f} at the 95th percentile (at most 100)")


def main() -> None:
    """Print them all."""
    with site_in_browser() as (page, url):
        for slowdown in _SLOWDOWNS:
            report_clicks(page, url, slowdown)
        report_reopening(page, url)
        report_full_hall(page, url)
        if effort(True, short=False):
            report_memory(page, url)


if __name__ == "__main__":
    main()
