"""The `parlor` command: the one part of the engine that prints."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from engine import BadSetup, __version__
from engine.catalog import GAMES
from engine.cli import arena, bingo, cribbage, gofish, plain, serve
from engine.cli.arguments import SEED_HELP, Commands, Refusal

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A terminal that lacks a character is no reason to stop.
    parser = _parser()
    chosen = parser.parse_args(arguments)
    try:
        chosen.run(chosen)
        sys.stdout.flush()
    except (Refusal, BadSetup) as refusal:
        print(f"parlor: {refusal}", file=sys.stderr)
        return 2
    except EOFError:
        print("\nGoodbye.")
    except KeyboardInterrupt:
        print("\nGoodbye.")
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains as it exits.
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="parlor", description="Bingo, Go Fish and Cribbage in a terminal or a browser.")
    parser.add_argument("--version", action="version", version=f"parlor {__version__}")
    parser.add_argument("--seed", help=SEED_HELP)
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = Commands(parser)
    for module in (bingo, gofish, cribbage):
        module.register(commands)
    for game in GAMES:
        if game not in commands:
            plain.register(commands, game)
    arena.register(commands)
    serve.register(commands)
    return parser
