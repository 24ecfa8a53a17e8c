"""What each of the start's patches gains: the site is built without it, and timed in turn with the whole site."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import BrowserContext, sync_playwright

from tools.bench.browser import SITE
from tools.bench.start import Start, measure, new_profile, timed_visit
from tools.build.files import CACHE, PACKAGES, ROOT
from tools.serving import serving

_LISTS = ("tools/build/patches.py", "assets/boot/patches.js", "assets/sw.js")
_WHOLE = "whole"
_RESAMPLES = 4000
_NOT_FOR_TIME = ("standInForDeniedIndexedDb", "hideStackSwitching")
_ROUTE = "#/bingo/caller"
_IMPORTS_WITHOUT = {
    "put_off_unused_imports": """asyncio compression concurrent fnmatch glob ipaddress locale logging pathlib pyodide
        selectors shutil signal socket subprocess tempfile zipfile""",
    "skip_the_pyscript_package": "fnmatch glob html pathlib pyodide.ffi",
}
"""The modules that the library must hold as well, without a patch."""


def patches() -> dict[str, str]:
    """The file that holds each patch, by its name."""
    sources = {file: (ROOT / file).read_text("utf-8") for file in _LISTS}
    lists = {file: source.rpartition("PATCHES = ")[2] for file, source in sources.items()}
    return {name: file for file, names in lists.items() for name in re.findall(r"^ +(\w+),$", names, re.M)}


def build_without(patch: str, folder: Path) -> Path:
    """Build a copy of the project that lacks one patch, and return its site."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "dist", PACKAGES.name, "tests"))
    for shared in (PACKAGES, CACHE):
        (folder / shared.name).symlink_to(shared)
    source = folder / patches()[patch]
    source.write_text(re.sub(rf"(?m)^ +{patch},\n", "", source.read_text("utf-8")), "utf-8")
    if patch in _IMPORTS_WITHOUT:
        with (folder / "tools/build/stdlib.py").open("a", encoding="utf-8") as library:
            library.write(f"KEPT += {tuple(_IMPORTS_WITHOUT[patch].split())}\n")
    subprocess.run([sys.executable, "-m", "tools.build"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "dist"


class Visit(NamedTuple):
    """Milliseconds until `data-ready`: by the clock, and of the page's own thread, which other work disturbs less."""

    clock: float
    thread: float


Visits = dict[str, list[Visit]]
"""Each site's, one for each round."""


def _visit(browser: BrowserContext, url: str, *, installs: bool = False) -> Visit:
    with browser.new_page() as page:
        protocol = browser.new_cdp_session(page)
        protocol.send("ServiceWorker.enable")
        protocol.send("ServiceWorker.stopAllWorkers")  # Or one keeps a process alive, with the last tab's machine code.
        protocol.send("Performance.enable")
        page.wait_for_timeout(300)  # The last tab is still closing.
        clock, _ = timed_visit(page, url)
        metrics = {each["name"]: each["value"] for each in protocol.send("Performance.getMetrics")["metrics"]}
        if installs:
            page.locator("html[data-offline-ready]").wait_for(state="attached")
            page.wait_for_timeout(1000)  # The browser is filing the machine code.
        return Visit(clock, 1000 * metrics["ThreadTime"])


def time_in_turn(sites: Mapping[str, Path], rounds: int) -> tuple[Visits, Visits]:
    """The first visits and the returns. Each round has one of each to every site, in shuffled order.

    One browser serves for all. It takes each name under .localhost for another site, so a new name is a first visit.
    """
    first, again = ({name: list[Visit]() for name in sites} for _ in range(2))
    with ExitStack() as servers, sync_playwright() as playwright, new_profile(playwright) as browser:
        ports = {name: servers.enter_context(serving(site)).server_port for name, site in sites.items()}

        def url(name: str, visitor: object) -> str:
            return f"http://site-{ports[name]}-{visitor}.localhost:{ports[name]}/{_ROUTE}"

        for name in sites:
            _visit(browser, url(name, "returning"), installs=True)
        for number in range(rounds):
            for visits, visitor in ((first, number), (again, "returning")):
                for name in Random(number).sample(list(sites), len(sites)):
                    visits[name].append(_visit(browser, url(name, visitor)))
    return first, again


def difference(times: Sequence[float], usual: Sequence[float]) -> str:
    """The median of the rounds' differences as a share of the usual time, and its bootstrap 95% interval."""
    shares = [(time - own) / median(usual) for time, own in zip(times, usual, strict=True)]
    chance = Random(0)
    low, *_, high = quantiles((median(chance.choices(shares, k=len(shares))) for _ in range(_RESAMPLES)), n=40)
    return f"{median(shares):+.1%} ({low:+.1%} to {high:+.1%})"


def report(title: str, visits: Visits) -> None:
    """Print how much longer each site takes to start than the whole one."""
    times = {name: list(zip(*each, strict=True)) for name, each in visits.items()}
    whole = times.pop(_WHOLE)
    print(f"{title:40}{'by the clock':30}on the page's thread")
    print(f"{'the whole site':40}" + "".join(f"{median(each):.0f} ms".ljust(30) for each in whole))
    for name, other in times.items():
        print(f"{name:40}" + "".join(difference(*pair).ljust(30) for pair in zip(other, whole, strict=True)))


def compare_with(other_site: Path, rounds: int) -> None:
    """Print how much longer the site takes to start than another build. Each start has a new profile."""
    ours, others = list[Start](), list[Start]()
    with serving(SITE) as own, serving(other_site) as other, sync_playwright() as playwright:
        turns = [(others, other.url), (ours, own.url)]
        for _ in range(rounds):
            for starts, url in turns:
                starts.append(measure(playwright, url + _ROUTE, works_offline=True))
            turns.reverse()
    print("A first visit:", difference([start.first for start in ours], [start.first for start in others]))
    print("A return:", difference([start.again for start in ours], [start.again for start in others]))


def main(rounds: int, only: Sequence[str]) -> None:
    """Print how much longer the start takes without each patch."""
    with tempfile.TemporaryDirectory() as scratch:
        chosen = only or [patch for patch in patches() if patch not in _NOT_FOR_TIME]
        others = {f"without {patch}": build_without(patch, Path(scratch, patch)) for patch in chosen}
        first, again = time_in_turn({_WHOLE: SITE} | others, rounds)
    print(f"How much longer {_ROUTE} takes to start: medians of {rounds} paired differences, with 95% intervals")
    report("A first visit", first)
    report("A return", again)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="compare with this built site instead")
    parser.add_argument("patches", nargs="*", help="names from the lists called PATCHES (default: all that save time)")
    chosen = parser.parse_args()
    if chosen.against:
        compare_with(chosen.against, chosen.rounds)
    else:
        main(chosen.rounds, chosen.patches)
