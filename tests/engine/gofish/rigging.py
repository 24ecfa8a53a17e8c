"""Games of Go Fish set up at a chosen position."""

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
