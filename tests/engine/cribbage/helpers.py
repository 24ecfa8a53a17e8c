"""Ways to put chosen cards on the table, and to get a game played and judged."""

from functools import cache
from unittest.mock import patch

from engine import Table, chance
from engine.cards import ALL_CARDS, PlayingCard, parse_cards
from engine.cribbage import CribbageHand


def cards(text):
    return tuple(parse_cards(text))


def hand_of(text, starter, is_crib=False):
    return CribbageHand(PlayingCard.parse(starter), cards(text), is_crib)


def dealt(*hands, starter, to_crib="", scores=None, **options):
    """A table where these hands were dealt, by seat. The last seat deals."""
    top = [card for turn in zip(*map(cards, hands), strict=True) for card in turn] + [*cards(f"{to_crib} {starter}")]
    order = top + [card for card in ALL_CARDS if card not in top]
    with patch.object(chance, "shuffled", return_value=order):
        table = Table.start("cribbage", list("ABCD"[: len(hands)]), "rigged", dealer=len(hands) - 1, **options)
    if scores:
        table._state.board.scores = scores
    return table


def in_play(*hands, **setting):
    """As `dealt`, once each seat has kept its first four cards."""
    table = dealt(*hands, **setting)
    for seat, hand in enumerate(hands):
        table.play(seat, " ".join(["discard", *hand.split()[4:]]))
    return table


def play(table, text):
    """Play these cards, each by whoever is to act, and return the events."""
    return [event for card in text.split() for event in table.play(table.to_act()[0], f"play {card}")]


def of_type(kind, events):
    return [event for event in events if type(event) is kind]


def finished(*levels, seed, **options):
    """A whole game between bots of these levels."""
    return played_out(Table.start("cribbage", list("ABCD"[: len(levels)]), seed, **options), *levels)


def played_out(table, *levels):
    """The table, once each seat has played to the end as a bot of its level would."""
    while due := table.to_act():
        table.play(due[0], table.suggest(due[0], levels[due[0]]))
    return table


@cache
def short_game(players="Ann,bot:steady", seed="demo"):
    """A finished game to 61, in which the first seat played and counted at random. Don't change it."""
    table = Table.start("cribbage", players.split(","), seed, target=61, by_hand=[0])
    return played_out(table, "easy", "steady", "steady", "steady")


def run_out(judging):
    """Let a judging's timer ring until it is done."""
    while timer := judging.timer():
        timer.run()
    return judging
