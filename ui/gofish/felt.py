"""The table in play: the other players, the pond, and the hand of whoever holds the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from engine import Event
from engine.cards import RANK_SYMBOLS, PlayingCard, rank_plural
from engine.gofish.decks import PLAYING_CARDS
from engine.gofish.events import Booked, Dealt, Drew, Gave
from engine.gofish.position import Position
from engine.gofish.view import Ask
from engine.words import counted
from ui.app.actions import action, move, pressing
from ui.gofish.pieces import book_key, books, creature, short_name
from ui.widgets.cards import back, face
from ui.widgets.controls import pressed

_MOST_FANNED = 7
_MOST_AFLOAT = 12


class Choice(NamedTuple):
    """The asks on offer, the rank picked so far, and the seat that a hint points to, with what a press does."""

    asks: Sequence[Ask]
    rank: int | None
    hinted: int | None
    select: Callable[[int], None]
    play: Callable[[str], None]


@dataclass
class Felt:
    """Draws a position for the seat `viewer`, with the event on `stage` in motion. `word` is what a book is called."""

    position: Position
    names: Sequence[str]
    viewer: int | None
    stage: Event | None
    choice: Choice
    word: str

    @property
    def turn(self) -> int | None:
        """Who asks next. The last event may linger, but play need not wait for it."""
        return self.viewer if self.choice.asks else self.position.turn

    def others(self, *, open_hands: bool) -> Element:
        """Everyone but the viewer, in the order of play."""
        count, start = len(self.names), 0 if self.viewer is None else self.viewer + 1
        seats = [seat for step in range(count) if (seat := (start + step) % count) != self.viewer]
        places = [self._other(seat, open_hand=open_hands) for seat in seats]
        return h.ul("#others.others", aria_label="Players", style=f"--seats:{len(seats)}")[places]

    def pond(self) -> Element:
        """The stock, afloat, and a new book held up over it."""
        stock = self.position.stock
        afloat = [back(style=f"--n:{n}") for n in range(min(stock, _MOST_AFLOAT))]
        label = f"{counted(stock, 'card')} in the pond" if stock else "The pond is empty"
        return h.div("#pond.pond")[h.div(".afloat")[afloat], h.p(".pond-count")[label], self._new_book()]

    def own_place(self, seat: int) -> Element:
        """The viewer's name, books and hand."""
        place = self.position.places[seat]
        stacks = [self._stack(seat, rank, list(cards)) for rank, cards in groupby(place.cards, lambda card: card.rank)]
        rows = f"--stacks:{max(len(stacks), 1)};--half:{(len(stacks) + 1) // 2}"
        return h.section(id=f"own-{seat}", class_=["own", {"to-ask": self.turn == seat}], data_seat=seat)[
            h.div(".own-row", id=f"seat-{seat}")[
                creature(seat), h.h2[short_name(self.names[seat])], self._books(seat), self._score(seat)
            ],
            h.div(class_=["hand", {"many": len(stacks) > 6}], role="group", aria_label="Your hand", style=rows)[stacks],
        ]

    def _other(self, seat: int, *, open_hand: bool) -> Element:
        place, choice = self.position.places[seat], self.choice
        ask = next((ask for ask in choice.asks if ask == (seat, choice.rank)), None)
        press = pressing(move(choice.play, str(ask))) if ask else {"disabled": True}
        looks = {"to-ask": self.turn == seat, "hinted": choice.hinted == seat, "out": not place.size}
        return h.li(id=f"place-{seat}", class_=["place", looks], data_seat=seat, style=f"--cards:{place.size}")[
            h.button(".player", id=f"ask-seat-{seat}", **press)[
                h.span(".portrait", id=f"seat-{seat}")[self._fan(place.size), creature(seat), self._arriving(seat)],
                h.span(".visually-hidden")["Ask "] if ask else None,
                h.bdi(".player-name")[self.names[seat]],
                h.span(".visually-hidden")[f" for {rank_plural(ask.rank)}"] if ask else None,
            ],
            h.p(".counts")[_count("cards", place.size, "card"), self._score(seat)],
            h.div(".open-hand")[map(face, place.cards)] if open_hand else None,
            self._books(seat),
        ]

    @staticmethod
    def _fan(size: int) -> Element:
        fanned = min(size, _MOST_FANNED)
        return h.span(".fan")[[back(style=f"--n:{n - (fanned - 1) / 2}") for n in range(fanned)]]

    def _stack(self, seat: int, rank: int, cards: Sequence[PlayingCard]) -> Element:
        newest, choice = self.position.places[seat].newest, self.choice
        faces = [
            face(card, "new" if card in newest else "", id=f"held-{card}", data_fly=str(card), data_from=self._source())
            for card in sorted(cards, key=lambda card: card in newest)  # A new card lies on top.
        ]
        return h.button(
            ".stack-of",
            id=f"stack-{rank}",
            data_focus=True,
            aria_label=f"{PLAYING_CARDS.some(rank, len(cards))}: {', '.join(card.suit.name.lower() for card in cards)}",
            aria_pressed=pressed(rank == choice.rank),
            data_count=len(cards) if len(cards) > 1 else None,
            **pressing(action(choice.select, rank).spelled(RANK_SYMBOLS[rank]), disabled=not choice.asks),
        )[faces]

    def _source(self) -> str | None:
        """Where the cards that are moving now come from."""
        if isinstance(self.stage, Gave | Booked):
            return f"seat-{self.stage.seat}"
        return "pond" if isinstance(self.stage, Dealt | Drew) else None

    def _arriving(self, seat: int) -> Node:
        """The cards on their way to another player's hand: face up only if the whole table sees them."""
        key = f"arriving-{len(self.position.exchanges)}-{seat}"
        match self.stage:
            case Gave(asker=to, cards=cards) if to == seat:
                flying = self._in_flight(cards)
            case Drew(seat=to, card=card, lucky=True) if to == seat and card:
                flying = self._in_flight([card])
            case Drew(seat=to) | Dealt(seat=to) if to == seat:
                flying = [back(data_fly=key, data_from="pond")]
            case _:
                return None
        return h.span(".arriving", id=key, aria_hidden="true")[flying]

    def _in_flight(self, cards: Sequence[PlayingCard]) -> list[Element]:
        return [face(card, data_fly=str(card), data_from=self._source()) for card in cards]

    def _new_book(self) -> Node:
        if not isinstance(book := self.stage, Booked):
            return None
        key = book_key(book.seat, len(self.position.places[book.seat].books) - 1)
        return h.div(".new-book", id=key, data_fly=key)[
            h.div(".spread")[self._in_flight(book.cards)],
            h.p[creature(book.seat), f"A {self.word} of {rank_plural(book.rank)}!"],
        ]

    def _books(self, seat: int) -> Element:
        ranks = self.position.places[seat].books
        held_up = isinstance(self.stage, Booked) and self.stage.seat == seat
        return books(seat, ranks[:-1] if held_up else ranks, self.word)

    def _score(self, seat: int) -> Element:
        return _count("score", len(self.position.places[seat].books), self.word)


def _count(kind: str, number: int, noun: str) -> Element:
    """A number after its picture. The noun shows where there is room, and is always there for a screen reader."""
    return h.span(class_=f"count {kind}")[number, h.span(".noun")[counted(number, noun).removeprefix(str(number))]]
