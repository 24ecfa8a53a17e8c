"""Measures cribbage: the scorer's speed, the expert's strength, and the honesty of its chances.

    python -m tools.bench.cribbage [--games N] [--parts]

The seeds begin "trial", and serve for nothing else: training has random numbers of its own.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from cribbage_scorer.cribbage_scorer import show_calc_score

from engine import Table
from engine.cards import ALL_CARDS
from engine.cribbage import CribbageHand
from engine.cribbage.board import side_of
from engine.cribbage.bots import two_player
from engine.cribbage.bots.expert import move_with
from engine.cribbage.bots.win_chances import before_deal
from engine.cribbage.discards import analyse_discards
from engine.cribbage.match import Statistics, statistics
from engine.cribbage.view import Phase

GAMES = 10_000
SEEDS = "trial"


class Mind(NamedTuple):
    """Who throws and who plays for one side: a bot's level, or "points" for the expert blind to the board."""

    throws: str
    plays: str


EXPERT, STEADY = Mind("expert", "expert"), Mind("steady", "steady")
PARTS = {
    "its throws for points, with steady's play": Mind("points", "steady"),
    "its play for points, with steady's throws": Mind("steady", "points"),
    "both, blind to the board": Mind("points", "points"),
}


class Result(NamedTuple):
    """One game, for the side on trial and for the seat after it."""

    won: bool
    own: Statistics
    other: Statistics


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
    """Time the discard analysis and the expert's decisions, the first of each included."""
    analyses, moves = [], []
    for number in range(10):
        table = Table.start("cribbage", seed=f"{SEEDS} time {number}")
        while due := table.to_act():
            if (view := table.view(due[0])).phase is Phase.DISCARD:
                analyses.append(_seconds(partial(analyse_discards, view.hand, view.own_crib)))
            moves.append(_seconds(partial(table.suggest, due[0])))
            table.play(due[0], table.suggest(due[0]))
    for name, times in (("Discard analysis", analyses), ("Expert's move", moves)):
        print(f"{name}: {1000 * quantiles(times, n=20)[-1]:.1f} ms at p95, {1000 * max(times):.1f} ms at worst")


def _move(table: Table, seat: int, mind: Mind) -> str:
    if len(moves := table.moves(seat)) == 1:
        return moves[0]
    level = mind.throws if moves[0].startswith("discard") else mind.plays
    if level != "points":
        return table.suggest(seat, level)
    worths = two_player.worths(view := table.view(seat), in_points=True)
    return move_with(view, max(worths, key=worths.__getitem__))


def duplicate(mind: Mind, players: int, seed: str) -> list[Result]:
    """The games of one seed against steady, with `mind` on each side in turn."""
    results = []
    for side in sorted({side_of(seat, players) for seat in range(players)}):
        table = Table.start("cribbage", list("ABCD"[:players]), seed)
        while due := table.to_act():
            table.play(due[0], _move(table, due[0], mind if due[0] in side else STEADY))
        totals = statistics(table.events(None))
        results.append(Result(totals[side[0]].wins > 0, totals[side[0]], totals[(side[0] + 1) % players]))
    return results


def _share(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.1%} ± {196 * stdev(samples) / len(samples) ** 0.5:.1f}"


def _seeds(purpose: str, count: int) -> list[str]:
    return [f"{SEEDS} {purpose} {number}" for number in range(max(count, 2))]


def against_steady(pool: ProcessPoolExecutor, title: str, mind: Mind, players: int, games: int) -> list[Result]:
    """Print the share won. A seed's games are not independent, so the 95% interval is taken over seeds."""
    seeds = _seeds("match", games // (3 if players == 3 else 2))
    by_seed = list(pool.map(partial(duplicate, mind, players), seeds, chunksize=20))
    results = [result for games_of_seed in by_seed for result in games_of_seed]
    share = _share([fmean(result.won for result in games_of_seed) for games_of_seed in by_seed])
    print(f"{title}: {share} of {len(results):,} duplicate games", flush=True)
    return results


def points_a_deal(name: str, games: Sequence[Statistics]) -> None:
    """Print the mean pegging, hand and crib."""
    total = Statistics(*map(sum, zip(*games, strict=True)))
    pegging, hand = total.pegging_points / total.deals, total.hand_points / total.hands
    print(f"  {name}: pegging {pegging:.2f} a deal, hand {hand:.2f}, crib {total.crib_points / total.cribs:.2f}")


def self_play(seed: str) -> tuple[bool, list[tuple[float, bool]]]:
    """Whether the first dealer won; and before each move, the mover's rated chance and whether they won."""
    table, rated = Table.start("cribbage", seed=seed), []
    while due := table.to_act():
        worths = two_player.worths(view := table.view(due[0]))
        rated.append((due[0], min(max(*worths.values(), 0.0), 1.0)))
        table.play(due[0], move_with(view, max(worths, key=worths.__getitem__)))
    end = table.view(None)
    return end.first_dealer in end.winners, [(chance, seat in end.winners) for seat, chance in rated]


def calibration(pool: ProcessPoolExecutor, games: int) -> None:
    """Print how often the positions of each rating were won."""
    played = list(pool.map(self_play, _seeds("self", games), chunksize=20))
    first = _share([won for won, _ in played])
    print(f"Self-play, {len(played):,} games: the first dealer wins {first}, rated {before_deal(121, 121, True):.1%}")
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
    parser.add_argument("--games", type=int, default=GAMES, help="two-player games; the other trials scale with it")
    parser.add_argument("--parts", action="store_true", help="also measure each source of the expert's strength")
    options = parser.parse_args(arguments)
    scorer_speed()
    thinking_time()
    with ProcessPoolExecutor() as pool:
        results = against_steady(pool, "Expert against steady", EXPERT, 2, options.games)
        points_a_deal("expert", [result.own for result in results])
        points_a_deal("steady", [result.other for result in results])
        against_steady(pool, "Expert against two steady (a third is even)", EXPERT, 3, options.games * 3 // 10)
        against_steady(pool, "Expert partners against steady partners", EXPERT, 4, options.games // 5)
        calibration(pool, options.games * 2 // 5)
        for title, mind in PARTS.items() if options.parts else ():
            against_steady(pool, f"With {title}", mind, 2, options.games * 2 // 5)


if __name__ == "__main__":
    main()
