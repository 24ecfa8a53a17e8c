"""What the players say: aloud, in speech bubbles, and looking back."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cards import rank_plural
from engine.gofish.decks import PLAYING_CARDS
from engine.gofish.events import Asked, Booked, Denied, Drew, Ended, Gave, TurnPassed
from engine.gofish.position import Exchange
from engine.words import counted, listed
from ui.gofish.pieces import creature, short_name, tile

_RECAP_ROWS = 4


def question(rank: int) -> str:
    """What follows the target's name in an ask."""
    return f", got any {rank_plural(rank)}?"


def answer(rank: int, caught: int) -> str:
    """What the target says."""
    return f"Yes, {PLAYING_CARDS.some(rank, caught)}!" if caught else "Go fish!"


def spoken(event: Event, names: Sequence[str]) -> str:
    """What the whole room may hear of an event, if anything. A secret draw is never said."""
    match event:
        case Asked():
            return names[event.target] + question(event.rank)
        case Gave():
            return answer(event.rank, len(event.cards))
        case Denied():
            return answer(event.rank, 0)
        case Drew(lucky=True):
            return "Lucky catch!"
        case Booked() | TurnPassed() | Ended():
            return event.describe(names)
    return ""


def bubbles(exchange: Exchange, number: int, names: Sequence[str]) -> Node:
    """An ask and its answer, each with a picture for those who can't read. `number` makes them pop afresh."""
    rank, caught = exchange.rank, exchange.caught
    asking = [h.span[short_name(names[exchange.target]), question(rank)], tile(rank)]
    shown = [_bubble(f"ask-{number}", "asking", exchange.asker, names, asking)]
    if caught is not None:
        picture = h.span(".tiles")[[tile(rank)] * caught] if caught else h.span(".hook")
        reply = [picture, h.span[answer(rank, caught)]]
        shown.append(_bubble(f"answer-{number}", "answering", exchange.target, names, reply))
    return shown


def _bubble(key: str, kind: str, seat: int, names: Sequence[str], words: Node) -> Element:
    speaker = h.span(".visually-hidden")[names[seat], ": "]
    return h.div(id=key, class_=f"speech {kind}", data_seat=seat)[creature(seat), h.p(".bubble")[speaker, words]]


def recap(missed: Sequence[Exchange], names: Sequence[str], word: str) -> Node:
    """The last few exchanges that a player has missed."""
    if not missed:
        return None
    earlier = len(missed) - _RECAP_ROWS
    return h.div("#recap.recap.paper")[
        h.h3["While you waited"],
        h.p(".soft")[f"{counted(earlier, 'earlier ask')} in the log, then:"] if earlier > 0 else None,
        exchange_list(missed[-_RECAP_ROWS:], names, word),
    ]


def exchange_list(exchanges: Sequence[Exchange], names: Sequence[str], word: str) -> Element:
    """Exchanges in pictures and words, with nothing secret in them. `word` is what a book is called."""
    return h.ol(".exchanges")[[_exchange_row(exchange, names, word) for exchange in exchanges]]


def _exchange_row(exchange: Exchange, names: Sequence[str], word: str) -> Element:
    asker, target = short_name(names[exchange.asker]), short_name(names[exchange.target])
    return h.li[
        h.span(".pictured")[creature(exchange.asker), tile(exchange.rank), creature(exchange.target)],
        h.span[asker, " asked ", target, f" for {rank_plural(exchange.rank)}. ", h.b[_result(exchange, word)]],
    ]


def _result(exchange: Exchange, word: str) -> str:
    if exchange.caught is None:
        return ""
    lucky = exchange.drew is not None and exchange.drew.lucky
    result = f"Got {exchange.caught}." if exchange.caught else "Fished one up!" if lucky else "Go fish."
    return f"{result} A {word} of {listed(map(rank_plural, exchange.books))}!" if exchange.books else result
