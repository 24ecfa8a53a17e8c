"""Measures cribbage: the scorer's speed, the expert's strength, and the honesty of its chances.

    python -m tools.bench.cribbage [TRIAL ...] [--games N] [--jobs N]

With no arguments it runs `speed` and a short match against `steady`, as a quick check.
The seeds begin "trial", and serve for nothing else: training has random numbers of its own.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles

from cribbage_scorer.cribbage_scorer import show_calc_score

from engine import Table
from engine.arena import Arena, Share
from engine.cards import ALL_CARDS
from engine.cribbage import CribbageHand
from engine.cribbage.bots.expert import best_rating
from engine.cribbage.bots.win_chances import before_deal
from engine.cribbage.judgement import judge_throws
from engine.cribbage.view import CribbageView, Phase
from tools.bench.cribbage_bots import hurry

SEEDS = "trial"
MATCHES = {
    "easy": Arena("cribbage", ["expert", "easy"]),
    "steady": Arena("cribbage", ["expert", "steady"]),
    "three": Arena("cribbage", ["expert", "steady", "steady"]),
    "four": Arena("cribbage", ["expert", "steady"], seats=4),
}
TRIALS = ("speed", *MATCHES, "chances")
USUAL_TRIALS, QUICK_CHECK = ("speed", "steady"), 200


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def scorer_speed() -> None:
    """Build and score the same hands with both scorers, in turn, and keep each one's best of five."""
    dice = random.Random(0)
    deals = [dice.sample(ALL_CARDS, 5) for _ in range(10_000)]
    ours = [(starter, cards) for starter, *cards in deals]
    plain = {card: (card.rank, card.suit.value) for card in ALL_CARDS}
    theirs = [(plain[starter], [plain[card] for card in cards]) for starter, cards in ours]
    rounds = [
        (
            _seconds(lambda: [CribbageHand(starter, cards).tally() for starter, cards in ours]),
            _seconds(lambda: [show_calc_score(starter, cards) for starter, cards in theirs]),
        )
        for _ in range(5)
    ]
    fast, slow = (len(deals) / min(times) for times in zip(*rounds, strict=True))
    print(f"Scoring: {fast:,.0f} hands a second, cribbage-scorer {slow:,.0f}: {fast / slow:.1f} times as fast")


def thinking_time() -> None:
    """Time the judgement of a deal and the expert's decisions, the first of each included."""
    analyses, moves = [], []
    for number in range(10):
        table = Table.start("cribbage", seed=f"{SEEDS} time {number}")
        while due := table.to_act():
            if (view := table.view(due[0])).phase is Phase.DISCARD:
                analyses.append(_seconds(partial(judge_throws, view.hand, view.own_crib)))
            moves.append(_seconds(partial(table.suggest, due[0])))
            table.play(due[0], table.suggest(due[0]))
    for name, times in (("Judging a deal's throws", analyses), ("Expert's move", moves)):
        print(f"{name}: {1000 * quantiles(times, n=20)[-1]:.1f} ms at p95, {1000 * max(times):.1f} ms at worst")


def match(pool: Executor, name: str, games: int) -> None:
    """Print the expert's share of a match."""
    arena = MATCHES[name]
    seeds = arena.seeds(games, f"{SEEDS} {name}")
    share, *_ = arena.shares(pool.map(arena.play_round, seeds, chunksize=20))
    print(f"{name}: the expert wins {share} of {len(seeds) * len(arena.bots):,} duplicate games", flush=True)


def self_play(seed: str) -> tuple[bool, list[tuple[float, bool]]]:
    """Whether the first dealer won; and before each choice, the mover's rated chance and whether they won."""
    rated: list[tuple[int | None, float]] = []

    def noting(view: CribbageView, moves: list[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        best = best_rating(view)
        rated.append((view.seat, best.chance))
        return best.move

    table, _ = next(Arena("cribbage", [noting, noting]).tables(seed))
    end = table.view(None)
    return end.first_dealer in end.winners, [(chance, seat in end.winners) for seat, chance in rated]


def calibration(pool: Executor, games: int) -> None:
    """Print how often the positions of each rating were won."""
    played = list(pool.map(self_play, [f"{SEEDS} self {number}" for number in range(games)], chunksize=20))
    first = Share.of([won for won, _ in played])
    print(f"chances: in {games:,} games the first dealer wins {first}, rated {before_deal(121, 121, True):.1%}")
    tenths = defaultdict(list)
    for _, positions in played:
        for chance, won in positions:
            tenths[round(10 * chance)].append((chance, won))
    for tenth, positions in sorted(tenths.items()):
        rated, share = map(fmean, zip(*positions, strict=True))
        print(f"  near {tenth / 10:4.0%}: rated {rated:5.1%}, won {share:5.1%} of {len(positions):,} positions")


def main(arguments: Sequence[str] | None = None) -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description="Measure cribbage's scorer and bots.")
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}")
    parser.add_argument("--games", type=int, default=QUICK_CHECK, help=f"games in each trial; default: {QUICK_CHECK}")
    parser.add_argument("--jobs", type=int, help="processes to use; one for each core unless given")
    options = parser.parse_args(arguments)
    if unknown := set(options.trials) - set(TRIALS):
        parser.error(f"there is no trial called {min(unknown)}")
    if any(number is not None and number < 1 for number in (options.games, options.jobs)):
        parser.error("--games and --jobs must be at least 1")
    with ProcessPoolExecutor(options.jobs, initializer=hurry) as pool:
        for name in options.trials or USUAL_TRIALS:
            if name == "speed":
                scorer_speed()
                thinking_time()
            elif name == "chances":
                calibration(pool, options.games)
            else:
                match(pool, name, options.games)


if __name__ == "__main__":
    main()
