"""Ways to set up and play any game, for tests that don't care which."""

from engine import Table
from engine.catalog import rules_of


def random_table(game, dice):
    """A new table with a random number of players and random options."""
    rules = rules_of(game)
    players = [f"P{seat}" for seat in range(dice.choice(rules.seats[:5]))]
    options = {name: dice.choice(option.examples) for name, option in rules.options.items() if option.examples}
    return Table.start(game, players, seed=dice.getrandbits(64), **options)


def play_on(table, dice, moves):
    """Make up to `moves` moves: random ones, mixed with a bot's so that a puzzle gets solved."""
    has_bot = "steady" in rules_of(table.game).bots
    for _ in range(moves):
        if not table.to_act():
            return
        seat = dice.choice(table.to_act())
        thoughtful = has_bot and dice.random() < 0.5
        table.play(seat, table.suggest(seat, "steady") if thoughtful else dice.choice(table.moves(seat)))
