"""Go Fish in the workshop. The sources are for beginners to read, in an editor of 72 columns."""

from engine.cards import PlayingCard
from engine.gofish.events import Asked, Booked, Dealt, Denied, Drew, Gave, TurnPassed
from engine.gofish.rules import Rules
from engine.gofish.view import Ask, GoFishView
from engine.workshop.ladder import Ladder, Step

_STARTER = '''\
"""A Go Fish bot. Press Run to see how it does, then improve it."""


def choose(view, moves):
    # moves is a list of the legal moves, such as "ask 1 Q".
    # view is all that you may know: try print(view.hand), and Watch.
    return moves[0]
'''

_AT_RANDOM = '''\
"""A Go Fish bot that makes any legal move."""

import random


def choose(view, moves):
    return random.choice(moves)
'''

_REMEMBERING = '''\
"""A Go Fish bot that remembers what has been asked."""

import random

from engine.gofish.events import Asked


def best_ask(view, worth):
    asks = view.asks()
    random.shuffle(asks)  # So that a tie is settled by chance.
    return str(max(asks, key=worth))


def last_asked(view):
    """The rank that we asked for last, or None."""
    for event in reversed(view.history):
        if isinstance(event, Asked) and event.seat == view.seat:
            return event.rank
    return None
'''

_KNOWN_RANKS = '''

def known_ranks(view):
    """The ranks that the other player has asked for, and so holds."""
    known = set()
    for event in view.history:
        if isinstance(event, Asked):
            if event.seat == view.seat:
                known.discard(event.rank)  # We took any they had.
            else:
                known.add(event.rank)
    return known
'''

_MOVING_ON = """

def choose(view, moves):
    last = last_asked(view)

    def worth(ask):
        return ask.rank != last  # True counts as 1, and False as 0.

    return best_ask(view, worth)
"""

_LISTENING = """

def choose(view, moves):
    last = last_asked(view)
    known = known_ranks(view)

    def worth(ask):
        sure = ask.rank in known
        return 4 * sure + (ask.rank != last)

    return best_ask(view, worth)
"""

_FINISHING = """

def choose(view, moves):
    last = last_asked(view)
    known = known_ranks(view)
    ranks = [card.rank for card in view.hand]

    def worth(ask):
        sure = ask.rank in known
        book = ranks.count(ask.rank) == 3
        return 4 * sure + 2 * book + (ask.rank != last)

    return best_ask(view, worth)
"""

GO_FISH = Ladder(
    "gofish",
    _STARTER,
    (
        Step(
            "any-move",
            "Make any legal move",
            "The starter asks for its lowest rank again and again. Even picking a move by chance does better.",
            "Put `import random` at the top. Then `random.choice(moves)` is one of the moves.",
            level="",
            games=200,
            answer=_AT_RANDOM,
        ),
        Step(
            "move-on",
            "Don't ask twice",
            "When you have just asked for a rank, the other player is unlikely to have it. Pick any other, by chance.",
            "`view.history` holds many kinds of event. Write `from engine.gofish.events import Asked`, and go "
            "backwards to the last for which `isinstance(event, Asked)` and `event.seat == view.seat`. Then use "
            "`random.choice` on those of `view.asks()` that have another `rank`, if there are any. `str(ask)` is the "
            "move. Always taking the first would lose.",
            level="easy",
            games=2000,
            answer=_REMEMBERING + _MOVING_ON,
        ),
        Step(
            "listen",
            "Listen",
            "A player may ask only for a rank that they hold. So if you hold that rank too, asking for it can't miss.",
            "Go through the `Asked` events with a set. Add the rank when the other seat asks, and take it out when "
            "you do. If one of `view.asks()` has a rank in the set, make it. If not, go on as in step 2.",
            level="",
            games=400,
            answer=_REMEMBERING + _KNOWN_RANKS + _LISTENING,
        ),
        Step(
            "finish",
            "Finish your books",
            "Only a book scores. With three of a rank, one more card makes it safe for good.",
            "Count the cards of each rank in `view.hand`. Take a sure catch first. Failing that, ask for a rank of "
            "which you hold exactly three, even twice running. Failing that, pick by chance, as in step 2.",
            level="steady",
            games=2000,
            answer=_REMEMBERING + _KNOWN_RANKS + _FINISHING,
        ),
    ),
    GoFishView,
    (PlayingCard, Ask, Asked, Gave, Denied, Drew, Booked, Dealt, TurnPassed, Rules),
    at_a_glance=("seat", "hand_sizes", "stock", "books"),
    signs=("fish", "ask "),
)
