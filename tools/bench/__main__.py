"""Runs the benchmarks that are named in full, or else a short run of each, one after another."""

import os
import subprocess
import sys

from tools.bench.effort import SHORT_RUN

USUAL = ("start", "returning", "clicks", "thinking", "bingo", "editor", "gofish", "cribbage", "study", "workshop")
BENCHMARKS = (*USUAL, "patches")  # That one builds the site five times, so it runs only when it is named.

named = sys.argv[1:]
if unknown := set(named) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark called {min(unknown)}. They are: {', '.join(BENCHMARKS)}.")
if not named:
    os.environ[SHORT_RUN] = "1"
    print("These are short runs. For the figures of the manual, name a benchmark, as in: make bench ONLY=clicks")
for name in named or USUAL:
    print(f"\n== {name} ==", flush=True)
    if subprocess.run([sys.executable, "-m", f"tools.bench.{name}"], check=False).returncode:
        sys.exit(f"The benchmark {name} failed.")
