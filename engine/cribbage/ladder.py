"""Cribbage in the workshop. The sources are for beginners to read, in an editor of 72 columns."""

from engine.cards import PlayingCard
from engine.cribbage.deal import Play
from engine.cribbage.discards import Throw
from engine.cribbage.links import review_link
from engine.cribbage.packing import pack_game
from engine.cribbage.scoring import Score
from engine.cribbage.view import CribbageView
from engine.workshop.ladder import Ladder, Step

_STARTER = '''\
"""A cribbage bot. Press Run to see how it does, then improve it."""

import random


def choose(view, moves):
    # moves is a list of the legal moves, such as "discard 2C 9S".
    # view is all that you may know: try print(view.hand), and Watch.
    return random.choice(moves)
'''

_PEGGING = '''\
"""A cribbage bot that pegs what it can."""

import random


def pegged(view, card):
    return sum(score.points for score in view.scores_for(card))


def choose(view, moves):
    if view.phase == "discard":
        return random.choice(moves)
    card = max(view.playable, key=lambda card: pegged(view, card))
    return f"play {card}"
'''

_THROWING = '''\
"""A cribbage bot that {does}."""

{imports}


def best_throw(view):
    throws = analyse_discards(view.hand, view.own_crib)
    first, second = max(throws, key=lambda throw: throw.net).thrown
    return f"discard {{first}} {{second}}"


def pegged(view, card):
    return sum(score.points for score in view.scores_for(card))
{more}

def choose(view, moves):
    if view.phase == "discard":
        return best_throw(view)

    def worth(card):
        return {worth}

    return f"play {{max(view.playable, key=worth)}}"
'''

_DISCARDS = "from engine.cribbage.discards import analyse_discards"

_RISK = '''

def risk(view, card):
    """Roughly what the other player would peg in reply."""
    pile = [play.card for play in view.pile] + [card]
    room = 31 - view.count - card.value
    seen = [other.rank for other in view.seen]
    points = 0
    for reply in ALL_CARDS[:13]:  # One card of each rank.
        if reply.value <= room:
            unseen = 4 - seen.count(reply.rank)
            points += unseen * total(play_scores(pile + [reply]))
    their_cards = view.held[1 - view.seat]
    return their_cards * points / (52 - len(seen))
'''

CRIBBAGE = Ladder(
    "cribbage",
    _STARTER,
    (
        Step(
            "peg",
            "Take the points that are there",
            "The starter makes any legal move. Play the card that pegs most: a fifteen, a pair or a run.",
            'When `view.phase` is "play", try each card of `view.playable` in `view.scores_for(card)`, and add up '
            'the `points`. The move is `f"play {card}"`.',
            level="easy",
            games=200,
            answer=_PEGGING,
        ),
        Step(
            "throw",
            "Throw well",
            "Most points come from the hand and the crib. Keep the best four, and mind whose crib gets the rest.",
            "Write `from engine.cribbage.discards import analyse_discards`. Given `view.hand` and `view.own_crib`, it "
            "returns a `Throw` for each choice. The best has the highest `net`: the hand's `mean`, plus the `crib` if "
            'it is yours, or else minus it. With `a, b = throw.thrown`, the move is `f"discard {a} {b}"`.',
            level="",
            games=100,
            answer=_THROWING.format(does="throws well", imports=_DISCARDS, more="", worth="pegged(view, card)"),
        ),
        Step(
            "high-first",
            "Keep low cards for last",
            "Near 31 only a low card fits, and the last card pegs. When cards peg the same, play the highest.",
            "Add a little to each card's worth for its `rank`, too little to outweigh a point.",
            level="",
            games=800,
            answer=_THROWING.format(
                does="keeps its low cards for last",
                imports=_DISCARDS,
                more="",
                worth="pegged(view, card) + card.rank / 100",
            ),
        ),
        Step(
            "reply",
            "Think of the reply",
            "Each card that you play offers points to the other player. Weigh them against your own.",
            "`play_scores(cards)`, from `engine.cribbage.scoring`, scores the last card of a list. Put your card on "
            "`view.pile`, and then in turn each of `engine.cards.ALL_CARDS` that is not in `view.seen`; one that "
            "passes 31 scores 0. Take the mean of those scores off your card's worth, once for each card they hold.",
            level="steady",
            games=800,
            answer=_THROWING.format(
                does="thinks of the reply",
                imports=f"from engine.cards import ALL_CARDS\n{_DISCARDS}\n"
                "from engine.cribbage.scoring import play_scores, total",
                more=_RISK,
                worth="pegged(view, card) - risk(view, card) + card.rank / 100",
            ),
        ),
    ),
    CribbageView,
    (PlayingCard, Play, Score, Throw),
    at_a_glance=("seat", "scores", "own_crib", "starter", "count"),
    signs=("crib", "discard"),
    review=lambda table, seat: review_link(pack_game(table), seat),
)
