"""The command line's subcommands, and the flags that every game shares."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable

from engine import Table
from engine.catalog import rules_of
from engine.cli.prompts import ask_players
from engine.options import Option, read_options
from engine.words import listed

__all__: list[str] = []

Run = Callable[[Namespace], None]

_SEED_HELP = "the same seed deals the same game"


class Refusal(Exception):
    """A reason why a command can't run, as a sentence."""


class Commands:
    """The subcommands of a parser."""

    def __init__(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", help=_SEED_HELP)
        parser.set_defaults(run=lambda _: parser.print_help())
        self._parsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def __contains__(self, name: str) -> bool:
        return name in self._parsers.choices

    def add(self, name: str, summary: str, run: Run, *, seeded: bool = True) -> ArgumentParser:
        """A new subcommand. `--seed` may come before it or after it."""
        parser = self._parsers.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run)
        if seeded:
            parser.add_argument("--seed", default=SUPPRESS, help=_SEED_HELP)
        return parser

    def add_game(self, game: str, summary: str, run: Run) -> None:
        """A subcommand with a flag for each of the game's options."""
        parser, rules = self.add(game, summary, run), rules_of(game)
        if rules.seats[-1] > 1:
            bots = "; bot:expert and the like are bots" if rules.bots else ""
            parser.add_argument("--players", type=lambda text: text.split(","), metavar="A,B", help=f"who plays{bots}")
        for name, option in rules.options.items():
            flag = f"--{name.replace('_', '-')}"
            if option.default is False:
                parser.add_argument(flag, action="store_true", help="default: off")
            else:
                parser.add_argument(flag, help=_help_for(option))


def _help_for(option: Option) -> str:
    usual = option.default[0] if isinstance(option.default, list) and option.default else option.default
    words = [example for example in option.examples if isinstance(example, str) and example.isalpha()]
    return f"{listed(words, 'or')}; default: {usual}" if len(words) > 1 else f"default: {usual}"


def start(game: str, chosen: Namespace, *, asking: bool = False) -> Table:
    """The table that the flags ask for. `asking` asks who plays, if no flag says."""
    options = {name: value for name in rules_of(game).options if (value := getattr(chosen, name)) is not None}
    read_options(rules_of(game).options, options)  # A wrong flag is refused before anyone has typed the names.
    players = getattr(chosen, "players", None) or (ask_players(game) if asking else None)
    return Table(game, players, chosen.seed, options)
