"""Games of Go Fish set up at a chosen position."""

from engine import Table
from engine.cards import Deck, parse_cards
from engine.gofish import GoFish

NAMES = "ABCDEF"


def dealt(*hands, stock, **options):
    """A new game from a deck stacked to deal these hands and leave this stock."""
    rounds = zip(*map(parse_cards, hands), strict=True)
    deck = Deck([*(card for cards in rounds for card in cards), *parse_cards(stock)])
    return GoFish(NAMES[: len(hands)], deck, **options)


def position(*hands, stock="", **options):
    """A game under way, with A to ask and hands of any size."""
    game = GoFish(NAMES[: len(hands)], Deck(), **options)
    for player, cards in zip(game.players, hands, strict=True):
        player.hand.take(tuple(player.hand))
        player.books.clear()
        for card in parse_cards(cards):
            player.add_card(card)
    game.deck = Deck(parse_cards(stock))
    return game


def story(events):
    return [event.describe(NAMES) for event in events]


def play_out(table, level="steady"):
    while table.to_act():
        (seat,) = table.to_act()
        table.play(seat, table.suggest(seat, level))
    return table


def hoarding(players):
    """A table of six at which seat 0 is to ask, and by peeking has gathered 31 cards."""
    table = Table.start("gofish", players, seed="hoard 503")

    def held(seat, rank):
        return sum(card.rank == rank for card in table.view(seat).hand)

    def gain(seat, ask):
        caught = held(ask.target, ask.rank)
        if seat == 0:
            harmless = caught + held(0, ask.rank) < 4 and caught < len(table.view(ask.target).hand)
            return caught if harmless else -1
        return (ask.target == 0) - 2 * caught

    while table.to_act() != (0,) or len(table.view(0).hand) < 31:
        (seat,) = table.to_act()
        table.play(seat, str(max(table.view(seat).asks(), key=lambda ask: gain(seat, ask))))
    return table
