"""What the players say: aloud, in speech bubbles, and looking back."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.gofish.decks import Naming
from engine.gofish.events import Asked, Booked, Denied, Drew, Ended, Gave, TurnPassed, WentOut, described
from engine.gofish.position import Exchange
from engine.words import YOU, counted, listed, mid_sentence
from ui.gofish.pieces import Pieces
from ui.widgets.controls import short_name

_RECAP_ROWS = 4


def question(target: str, rank: int, deck: Naming) -> tuple[str, str]:
    """An ask: the name to call the target by, if they have one, and the rest. Small children hear a whole sentence."""
    words = f"{'got' if deck.suits else 'do you have'} any {deck.several[rank]}?"
    return ("", words[0].upper() + words[1:]) if target == YOU else (target, f", {words}")


def answer(rank: int, caught: int, deck: Naming) -> str:
    """What the target says."""
    return f"Yes, {deck.some(rank, caught)}!" if caught else "Go fish!"


def spoken(event: Event, names: Sequence[str], deck: Naming) -> str:
    """What the whole room may hear of an event, if anything. A secret draw is never said."""
    match event:
        case Asked():
            return "".join(question(names[event.target], event.rank, deck))
        case Gave():
            return answer(event.rank, len(event.cards), deck)
        case Denied():
            return answer(event.rank, 0, deck)
        case Drew(lucky=True):
            return "Lucky catch!"
        case Booked() | WentOut() | TurnPassed() | Ended():
            return described(event, names, deck)
    return ""


def bubbles(exchange: Exchange, number: int, pieces: Pieces) -> Node:
    """An ask and its answer, each with a picture for those who can't read. `number` makes them pop afresh."""
    rank, caught = exchange.rank, exchange.caught
    called, words = question(pieces.names[exchange.target], rank, pieces.deck)
    asking = [h.span[called and short_name(called), words], pieces.tile(rank)]
    shown = [_bubble(f"ask-{number}", "asking", exchange.asker, pieces, asking)]
    if caught is not None:
        picture = h.span(".tiles")[[pieces.tile(rank)] * caught] if caught else h.span(".hook")
        reply = [picture, h.span[answer(rank, caught, pieces.deck)]]
        shown.append(_bubble(f"answer-{number}", "answering", exchange.target, pieces, reply))
    return shown


def _bubble(key: str, kind: str, seat: int, pieces: Pieces, words: Node) -> Element:
    bubble = h.p(".bubble")[h.span(".visually-hidden")[pieces.names[seat], ": "], words]
    return h.div(id=key, class_=f"speech {kind}", data_seat=seat)[pieces.creature(seat), bubble]


def recap(missed: Sequence[Exchange], pieces: Pieces) -> Node:
    """The last few exchanges that a player has missed."""
    if not missed:
        return None
    earlier = len(missed) - _RECAP_ROWS
    return h.div("#recap.recap.paper")[
        h.h3["While you waited"],
        h.p(".soft")[f"{counted(earlier, 'earlier ask')} in the log, then:"] if earlier > 0 else None,
        exchange_list(missed[-_RECAP_ROWS:], pieces),
    ]


def exchange_list(exchanges: Sequence[Exchange], pieces: Pieces) -> Element:
    """Exchanges in pictures and words, with nothing secret in them."""
    return h.ol(".exchanges")[[_exchange_row(exchange, pieces) for exchange in exchanges]]


def _exchange_row(exchange: Exchange, pieces: Pieces) -> Element:
    asker, target, ranks = exchange.asker, exchange.target, pieces.deck.several[exchange.rank]
    whom = short_name(mid_sentence(pieces.names[target]))
    return h.li[
        h.span(".who-asked")[pieces.creature(asker), pieces.tile(exchange.rank), pieces.creature(target)],
        h.span[pieces.name(asker), " asked ", whom, f" for {ranks}. ", h.b[_result(exchange, pieces)]],
    ]


def _result(exchange: Exchange, pieces: Pieces) -> str:
    if exchange.caught is None:
        return ""
    lucky = exchange.drew is not None and exchange.drew.lucky
    result = f"Got {exchange.caught}." if exchange.caught else "Fished one up!" if lucky else "Go fish."
    books = listed(pieces.deck.several[rank] for rank in exchange.books)
    return f"{result} A {pieces.word} of {books}!" if books else result
