"""The command line's subcommands, and the flags that every game shares."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable

from engine import Table
from engine.catalog import rules_of
from engine.cli.prompts import ask_players
from engine.options import Option, read_options
from engine.words import listed

Run = Callable[[Namespace], None]

SEED_HELP = "the same seed deals the same game"


class Refusal(Exception):
    """A reason why a command can't run, as a sentence."""


class Commands:
    """The subcommands of a parser."""

    def __init__(self, parser: ArgumentParser, metavar: str = "COMMAND") -> None:
        self._parsers = parser.add_subparsers(title="commands", metavar=metavar)

    def __contains__(self, name: str) -> bool:
        return name in self._parsers.choices

    def add(self, name: str, summary: str, run: Run | None = None, *, seeded: bool = True) -> ArgumentParser:
        """A new subcommand, which prints its help if it has no `run`. `--seed` may come before it or after it."""
        parser = self._parsers.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run or (lambda _: parser.print_help()))
        if seeded:
            parser.add_argument("--seed", default=SUPPRESS, help=SEED_HELP)
        return parser

    def add_game(self, game: str, summary: str, run: Run, *, name: str = "") -> None:
        """A subcommand with a flag for each of the game's options."""
        parser, rules = self.add(name or game, summary, run), rules_of(game)
        if rules.seats[-1] > 1:
            bots = "; bot:expert and the like are bots" if rules.bots else ""
            parser.add_argument("--players", type=lambda text: text.split(","), metavar="A,B", help=f"who plays{bots}")
        add_options(parser, game)


def add_options(parser: ArgumentParser, game: str) -> None:
    """Add a flag for each of a game's options."""
    for name, option in rules_of(game).options.items():
        flag = f"--{name.replace('_', '-')}"
        if option.default is False:
            parser.add_argument(flag, action="store_true", help="default: off")
        else:
            parser.add_argument(flag, help=_help_for(option))


def options_in(chosen: Namespace, game: str) -> dict[str, object]:
    """The options that the flags give, or `BadSetup`."""
    options = {name: value for name in rules_of(game).options if (value := getattr(chosen, name)) is not None}
    read_options(rules_of(game).options, options)
    return options


def _help_for(option: Option) -> str:
    usual = option.default[0] if isinstance(option.default, list) and option.default else option.default
    words = [example for example in option.examples if isinstance(example, str) and example.isalpha()]
    usual = "none" if usual == [] else usual
    return f"{listed(words, 'or')}; default: {usual}" if len(words) > 1 else f"default: {usual}"


def start(game: str, chosen: Namespace, *, asking: bool = False) -> Table:
    """The table that the flags ask for. `asking` asks who plays, if no flag says."""
    options = options_in(chosen, game)  # A wrong flag is refused before anyone has typed the names.
    players = getattr(chosen, "players", None) or (ask_players(game) if asking else None)
    return Table(game, players, chosen.seed, options)
