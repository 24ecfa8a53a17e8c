"""How often the Go Fish expert wins, and that games between bots end.

python -m tools.bench.gofish [--games N] [--jobs N]
"""

import argparse
import math
import random
import statistics
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product

from engine import Table
from engine.gofish.rules import SEATS

MATCHES = (("easy",), ("steady",), ("steady",) * 3)
LEVELS = ("easy", "steady", "expert")
TABLES = list(product(("quick", "full"), (False, True), SEATS))
ENDLESS = 2_000
"""A game that reaches this many asks counts as one that doesn't end."""


def play_out(table: Table) -> None:
    """Let the bots play to the end."""
    while table.to_act() and len(table.history) < ENDLESS:
        (seat,) = table.to_act()
        table.play(seat, table.suggest(seat, str(table.bots[seat])))


def win_share(rules: str, opponents: tuple[str, ...], number: int) -> float:
    """The expert's share of the win in one game. The game's number gives the seed and the expert's seat."""
    levels = list(opponents)
    levels.insert(seat := number % (len(opponents) + 1), "expert")
    table = Table.start("gofish", [f"bot:{level}" for level in levels], f"bench {number}", rules=rules)
    play_out(table)
    outcome = table.outcome()
    return 1 / len(outcome.winners) if outcome and seat in outcome.winners else 0


def mixed_game(number: int) -> int:
    """The asks in one game between random bots. The number picks the rules and table size."""
    rules, pairs, seats = TABLES[number % len(TABLES)]
    players = [f"bot:{level}" for level in random.Random(number).choices(LEVELS, k=seats)]
    table = Table.start("gofish", players, f"bench ending {number}", rules=rules, pairs=pairs)
    play_out(table)
    return len(table.history)


def report_strength(pool: Executor, games: int) -> None:
    """Print each match's win share with its 95% interval."""
    print(f"Go Fish: the expert's share of {games:,} games, seats rotated and ties split")
    for rules, opponents in product(("quick", "full"), MATCHES):
        shares = list(pool.map(partial(win_share, rules, opponents), range(games), chunksize=50))
        interval = 1.96 * statistics.stdev(shares) / math.sqrt(games)
        match = f"{rules} rules, against {len(opponents)} {opponents[0]}"
        print(f"  {match:32}{statistics.mean(shares):6.1%} ± {100 * interval:.1f}", flush=True)


def report_endings(pool: Executor, games: int) -> bool:
    """Print how many mixed games ended, and return whether all did."""
    lengths = list(pool.map(mixed_game, range(games), chunksize=50))
    ended = sum(asks < ENDLESS for asks in lengths)
    print(f"  {ended:,} of {games:,} games over all rules and table sizes ended; the longest took {max(lengths)} asks")
    return ended == games


def main() -> None:
    """Run the benchmark, and fail if a game doesn't end."""
    parser = argparse.ArgumentParser(description="Measure the Go Fish bots.")
    parser.add_argument("--games", type=int, default=4000, help="games a match; 2.5 times as many test the ending")
    parser.add_argument("--jobs", type=int, help="processes to use; one for each core unless given")
    arguments = parser.parse_args()
    if arguments.games < 10 or (arguments.jobs is not None and arguments.jobs < 1):
        parser.error("--games must be at least 10, and --jobs at least 1")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        report_strength(pool, arguments.games)
        if not report_endings(pool, arguments.games * 5 // 2):
            raise SystemExit("Some games did not end.")


if __name__ == "__main__":
    main()
