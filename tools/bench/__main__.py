"""Runs the benchmarks that are named, or all of them, one after another so that none disturbs another."""

import subprocess
import sys

BENCHMARKS = (
    "start",
    "returning",
    "patches",
    "clicks",
    "thinking",
    "bingo",
    "editor",
    "gofish",
    "cribbage",
    "study",
    "workshop",
)

chosen = sys.argv[1:] or BENCHMARKS
if unknown := set(chosen) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark called {min(unknown)}. They are: {', '.join(BENCHMARKS)}.")
for name in chosen:
    print(f"\n== {name} ==", flush=True)
    if subprocess.run([sys.executable, "-m", f"tools.bench.{name}"], check=False).returncode:
        sys.exit(f"The benchmark {name} failed.")
