"""How often the Go Fish expert wins, that games between bots end, and how long a little game is.

    python -m tools.bench.gofish [TRIAL ...] [--games N] [--jobs N]

Without `--games` it is a quick check, with wide margins. The matches have the seeds that `parlor arena` has.
"""

import argparse
import random
import statistics
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product

from engine.arena import ENDLESS, USUAL_SEED, Arena
from engine.gofish.rules import SEATS

TRIALS = ("strength", "little", "endings")
QUICK_CHECK = 400
MATCHES = (
    ("quick", ["easy"]),
    ("quick", ["steady"]),
    ("quick", ["steady"] * 3),
    ("full", ["steady"]),
    ("full", ["steady"] * 3),
    ("little", ["steady"]),
)
"""The rules, and the expert's opponents."""
LEVELS = ("easy", "steady", "expert")
TABLES = list(product(("quick", "full"), (False, True), SEATS))


def mixed_game(number: int) -> int:
    """The asks in one game between random bots. The number picks the rules and table size."""
    rules, pairs, seats = TABLES[number % len(TABLES)]
    arena = Arena("gofish", random.Random(number).choices(LEVELS, k=seats), {"rules": rules, "pairs": pairs})
    table, _ = next(arena.tables(f"bench ending {number}"))
    return len(table.history)


def little_game(seats: int, number: int) -> tuple[int, bool]:
    """The asks in one game between easy bots under the little rules, and whether everybody made one."""
    table, _ = next(Arena("gofish", ["easy"] * seats, {"rules": "little"}).tables(f"bench little {number}"))
    return len(table.history), len({seat for seat, _ in table.history}) == seats


def report_strength(pool: Executor, games: int) -> None:
    """Print each match's win share with its 95% interval."""
    print(f"Go Fish: the expert's share of {games:,} duplicate games, with ties split")
    for rules, opponents in MATCHES:
        arena = Arena("gofish", ["expert", *opponents], {"rules": rules})
        share, *_ = arena.shares(pool.map(arena.play_round, arena.seeds(games, USUAL_SEED), chunksize=25))
        match = f"{rules} rules, against {len(opponents)} {opponents[0]}"
        print(f"  {match:32}{share}", flush=True)


def report_endings(pool: Executor, games: int) -> bool:
    """Print how many mixed games ended, and return whether all did."""
    lengths = list(pool.map(mixed_game, range(games), chunksize=50))
    ended = sum(asks < ENDLESS for asks in lengths)
    print(f"Go Fish: {ended:,} of {games:,} games between mixed bots ended; the longest took {max(lengths)} asks")
    return ended == games


def report_little(pool: Executor, games: int) -> None:
    """Print how long the little game is at each size of table, and how often nobody is left out."""
    print(f"Go Fish, little rules: {games:,} games between easy bots")
    for seats in SEATS:
        lengths, all_asked = zip(*pool.map(partial(little_game, seats), range(games), chunksize=50), strict=True)
        length = f"median {statistics.median(lengths):g} asks, longest {max(lengths)}"
        print(f"  {seats} players: {length}; everybody asked in {statistics.mean(all_asked):.2%}", flush=True)


def main() -> None:
    """Run the benchmark, and fail if a game doesn't end."""
    parser = argparse.ArgumentParser(description="Measure the Go Fish bots.")
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; all unless given")
    parser.add_argument("--games", type=int, default=QUICK_CHECK, help=f"games for each figure; default: {QUICK_CHECK}")
    parser.add_argument("--jobs", type=int, help="processes to use; one for each core unless given")
    options = parser.parse_args()
    if unknown := set(options.trials) - set(TRIALS):
        parser.error(f"there is no trial called {min(unknown)}")
    if options.games < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--games and --jobs must be at least 1")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.trials or TRIALS:
            if name == "strength":
                report_strength(pool, options.games)
            elif name == "little":
                report_little(pool, options.games)
            elif not report_endings(pool, options.games):
                raise SystemExit("Some games did not end.")


if __name__ == "__main__":
    main()
