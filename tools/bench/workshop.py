"""A run in the workshop against the same games in a terminal, turn and turn about."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from engine.workshop.ladders import LADDERS
from tools.bench.browser import site_in_browser, visit
from tools.bench.effort import effort
from tools.build.files import ROOT
from tools.links import link_to

ROUNDS = effort(5, short=1)
GAMES = "200"
_SECONDS_TO_READ = 3
_MATCHES = (
    ("gofish", "starter", "easy"),
    ("gofish", "last answer", "steady"),
    ("gofish", "starter", "expert"),
    ("cribbage", "starter", "easy"),
    ("cribbage", "last answer", "steady"),
)
_TIMED_RUN = """() => new Promise(ended => {
    const start = performance.now();
    document.querySelector("[data-action=run]").click();
    new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-outcome]")) return;
        observer.disconnect();
        ended((performance.now() - start) / 1000);
    }).observe(document.body, {childList: true, subtree: true});
})"""


def in_terminal(game: str, bot: Path, rival: str) -> tuple[float, str]:
    """The seconds that the command takes, and the bot's share as it prints it."""
    command = [sys.executable, "-m", "engine", "arena", game, str(bot), rival, "--games", GAMES]
    start = time.perf_counter()
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, printed.splitlines()[1].removeprefix(f"  {bot}").strip()


def one_round(page: Page, game: str, bot: Path, rival: str) -> tuple[float, float, float]:
    """Seconds in the terminal; in the page; and in the page again at once, while its next Python is still starting."""
    time.sleep(_SECONDS_TO_READ)
    terminal, share = in_terminal(game, bot, rival)
    seconds = terminal, page.evaluate(_TIMED_RUN), page.evaluate(_TIMED_RUN)
    assert share in page.locator("[data-outcome]").inner_text(), f"The page doesn't say {share}."
    return seconds


def main() -> None:
    """Print the median of each match."""
    print(f"{f'{GAMES} games, median of {ROUNDS} (target 3)':40} terminal, s   page, s   ratio   at once")
    with site_in_browser() as (page, url), tempfile.TemporaryDirectory() as scratch:
        for game, which, rival in effort(_MATCHES, short=_MATCHES[1::3]):
            ladder, bot = LADDERS[game], Path(scratch, "bot.py")
            bot.write_text(ladder.starter if which == "starter" else ladder.steps[-1].answer, encoding="utf-8")
            visit(page, url + link_to("/workshop", game=game, rival=rival, games=GAMES))
            page.set_input_files("[name=bot-file]", bot)
            page.get_by_text("Read it before you run it").wait_for()
            rounds = [one_round(page, game, bot, rival) for _ in range(ROUNDS)]
            terminal, rested, _ = map(median, zip(*rounds, strict=True))
            ratios = [median(each[column] / each[0] for each in rounds) for column in (1, 2)]
            label = f"{game}: {which} against {rival}"
            print(f"{label:40} {terminal:11.2f} {rested:9.2f} {ratios[0]:7.2f} {ratios[1]:9.2f}", flush=True)


if __name__ == "__main__":
    main()
