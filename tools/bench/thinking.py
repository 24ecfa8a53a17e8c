"""How long the bots and the discard analysis take in the browser."""

import json
from statistics import median

from tools.bench.browser import p95, run_python, site_in_browser, visit

_TIME_BOTS = """
import json, time
from engine import Table

def decisions(game, players, games, options):
    for seed in range(games):
        table = Table.start(game, ["bot:expert"] * players, f"timing {seed}", **options)
        while table.to_act():
            seat, start = table.to_act()[0], time.perf_counter()
            move = table.suggest(seat, "expert")
            yield 1000 * (time.perf_counter() - start)
            table.play(seat, move)

result = json.dumps(list(decisions(%r, %r, %r, %r)))
"""
_TIME_ANALYSIS = """
import json, time
from engine import chance
from engine.cards import ALL_CARDS
from engine.cribbage.judgement import judge_throws

def analyses():
    for number in range(300):
        cards, start = chance.sample(ALL_CARDS, 6, chance.stream("timing", number)), time.perf_counter()
        judge_throws(cards, own_crib=number % 2 == 0)
        yield 1000 * (time.perf_counter() - start)

result = json.dumps(list(analyses()))
"""
_TRIALS = (
    ("Go Fish expert, 2 players (p95 50)", _TIME_BOTS % ("gofish", 2, 10, {})),
    ("Go Fish expert, 6 players, full", _TIME_BOTS % ("gofish", 6, 5, {"rules": "full"})),
    ("Cribbage expert (p95 150, worst 400)", _TIME_BOTS % ("cribbage", 2, 10, {})),
    ("Cribbage expert, 4 players", _TIME_BOTS % ("cribbage", 4, 3, {})),
    ("Discard analysis (p95 50)", _TIME_ANALYSIS),
)


def main() -> None:
    """Print each trial's times. Each runs in a fresh page, so its first call reads the tables."""
    print(f"{'In the browser, ms (target)':38} {'calls':>6} {'median':>7} {'p95':>7} {'worst':>7}")
    with site_in_browser() as (page, url):
        for label, script in _TRIALS:
            visit(page, f"{url}#/settings")
            page.locator('[data-offline="unavailable"]').wait_for()  # By then it has fetched every zip.
            times = json.loads(run_python(page, script))
            print(f"{label:38} {len(times):6} {median(times):7.1f} {p95(times):7.1f} {max(times):7.1f}", flush=True)


if __name__ == "__main__":
    main()
