"""`parlor arena`: a bot of one's own against ours, or against another."""

import shlex
import sys
import traceback
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.arena import USUAL_GAMES, USUAL_SEED, Arena, BotFault, Choose, has_arena
from engine.bot_files import load_bot
from engine.catalog import GAMES, rules_of
from engine.cli.arguments import Commands, Refusal, add_options, options_in
from engine.errors import quoted
from engine.options import number
from engine.seating import bot_level, levels_of
from engine.words import counted, listed

_GAMES = number("The number of games", 1, 1_000_000, default=USUAL_GAMES)
_STEPS_IN_A_LOG = 10


def register(commands: Commands) -> None:
    """Add `parlor arena`, with a subcommand for each game that seats bots."""
    games = Commands(commands.add("arena", "Play bots against each other, your own too."), "GAME")
    for game in filter(has_arena, GAMES):
        parser = games.add(game, f"{rules_of(game).title} between bots, with duplicate deals.", _compare)
        parser.set_defaults(game=game)
        levels = listed(levels_of(rules_of(game)), "or")
        parser.add_argument("bots", nargs="+", metavar="BOT", help=f"{levels}; or a file with choose(view, moves)")
        parser.add_argument("--games", default=_GAMES.default, metavar="N", help=f"default: {_GAMES.default}")
        add_options(parser, game)


def _compare(chosen: Namespace) -> None:
    try:
        games = _GAMES.read(chosen.games)
    except ValueError as error:
        raise Refusal(str(error)) from None
    arena = Arena(chosen.game, [_bot(name, chosen.game) for name in chosen.bots], options_in(chosen, chosen.game))
    seeds = arena.seeds(games, chosen.seed or USUAL_SEED)
    try:
        shares = arena.shares(map(arena.play_round, _with_progress(seeds, len(arena.bots))))
    except BotFault as fault:
        again = shlex.join(["--seed", fault.seed, "--games", str(len(arena.bots))])
        where = _place_of(fault.__cause__)
        raise Refusal(f"{chosen.bots[fault.bot]} {fault.what}{where}\nTo see it again, add: {again}") from None
    played = counted(len(seeds) * len(arena.bots), "game")
    print(f"{rules_of(chosen.game).title}, {played}: each bot's share of the wins, with its 95% interval")
    for name, share in zip(chosen.bots, shares, strict=True):
        print(f"  {name:<{max(map(len, chosen.bots))}}  {share}")


def _bot(name: str, game: str) -> str | Choose:
    levels, path = levels_of(rules_of(game)), Path(name)
    if (level := bot_level(name) or name.lower()) in levels:
        return level
    if not path.is_file():
        raise Refusal(f"There is no file or bot called {quoted(name)}. Name a Python file, {listed(levels, 'or')}.")
    sys.path.insert(0, str(path.resolve().parent))  # As for any script, so that it can import its neighbours.
    try:
        choose = load_bot(path.read_bytes(), name)
    except (Exception, SystemExit) as error:
        raise Refusal(f"{name} didn't load: {error!r}.{_place_of(error)}") from None
    if not choose:
        raise Refusal(f"{name} must define a function choose(view, moves).")
    return choose


def _place_of(error: BaseException | None) -> str:
    """The lines of the bot's own code that led to an error."""
    frames = traceback.extract_tb(error.__traceback__) if error else []
    own = [frame for frame in frames if not frame.filename.startswith(("<frozen", str(Path(__file__).parents[1])))]
    return "".join(["\n", *traceback.format_list(own)]).rstrip()


def _with_progress(seeds: list[str], games_a_round: int) -> Iterator[str]:
    """Count the games on standard error: in place on a terminal, and by tenths in a log."""
    on_terminal, total = sys.stderr.isatty(), len(seeds) * games_a_round
    try:
        for played, seed in enumerate(seeds, 1):
            yield seed
            line = f"Played {played * games_a_round:,} of {total:,}"
            if on_terminal:
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            elif played % max(1, len(seeds) // _STEPS_IN_A_LOG) == 0:
                print(line, file=sys.stderr)
    finally:
        if on_terminal:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
