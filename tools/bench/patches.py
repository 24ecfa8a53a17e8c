"""What each of the start's patches gains: the site is built without it, and timed in turn with the whole site."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tools.bench.browser import SITE
from tools.bench.start import Start, measure
from tools.build.files import CACHE, PACKAGES, ROOT
from tools.serving import serving

_LISTS = ("tools/build/patches.py", "assets/boot/patches.js")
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


def main(rounds: int = 7, only: tuple[str, ...] = ()) -> None:
    """Print how much longer the start takes without each patch."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as servers, sync_playwright() as playwright:
        sites = {"": SITE} | {patch: build_without(patch, Path(scratch, patch)) for patch in only or patches()}
        urls = {patch: servers.enter_context(serving(site)).url + _ROUTE for patch, site in sites.items()}
        starts: dict[str, list[Start]] = {patch: [] for patch in sites}
        for _ in range(rounds):
            for patch, url in urls.items():
                starts[patch].append(measure(playwright, url, works_offline=True))
    whole = starts.pop("")
    first, again = median(start.first for start in whole), median(start.again for start in whole)
    print(f"{_ROUTE} starts in {first:.0f} ms, and in {again:.0f} on a return. Medians of {rounds}, without one patch:")
    for patch, without in starts.items():
        lost = median(start.first for start in without) - first, median(start.again for start in without) - again
        print(f"  {patch:28}{lost[0]:+6.0f} ms first{lost[1]:+6.0f} ms return")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("patches", nargs="*", help="names from the lists called PATCHES (default: all)")
    chosen = parser.parse_args()
    main(chosen.rounds, tuple(chosen.patches))
